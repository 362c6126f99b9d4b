//! Drops the keys that were meant for a game that has just ended.

/// Keys that follow one another this closely are all part of the same typing.
const TYPING_PAUSE_MS: u32 = 700;

/// It lasts from its start until the typing pauses.
pub(crate) struct Hush {
    last_heard_at: Option<u32>,
}

impl Hush {
    pub(crate) const OFF: Self = Self {
        last_heard_at: None,
    };

    /// Starts it, or makes it last longer.
    pub(crate) fn renew(&mut self, now: u32) {
        self.last_heard_at = Some(now);
    }

    pub(crate) fn is_on(&self) -> bool {
        self.last_heard_at.is_some()
    }

    /// How long from `now` it will last, if no key comes.
    pub(crate) fn next_tick_in(&self, now: u32) -> Option<u32> {
        Some(TYPING_PAUSE_MS.saturating_sub(now.wrapping_sub(self.last_heard_at?)))
    }

    /// Whether it ends now.
    pub(crate) fn tick(&mut self, now: u32) -> bool {
        self.next_tick_in(now) == Some(0) && self.end()
    }

    /// Whether it was on.
    pub(crate) fn end(&mut self) -> bool {
        self.last_heard_at.take().is_some()
    }
}
