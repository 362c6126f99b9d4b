//! Drops the keys that were meant for a match that has just ended.

/// Keys that follow one another this closely are all part of the same typing.
const TYPING_PAUSE_MS: u32 = 700;

/// Keys are late from the end of a match until the typing pauses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LateKeys {
    None,
    /// Timed from the next input, since ending a match can itself take a while.
    Expected,
    LastAt(u32),
}

impl LateKeys {
    pub(crate) fn are_dropped(self) -> bool {
        self != Self::None
    }

    /// How long from `now` until it needs a tick.
    pub(crate) fn next_tick_in(self, now: u32) -> Option<u32> {
        match self {
            Self::None => None,
            Self::Expected => Some(0),
            Self::LastAt(then) => Some(TYPING_PAUSE_MS.saturating_sub(now.wrapping_sub(then))),
        }
    }

    /// Whether the typing has paused, just now.
    pub(crate) fn tick(&mut self, now: u32) -> bool {
        if *self == Self::Expected {
            *self = Self::LastAt(now);
        }
        self.next_tick_in(now) == Some(0) && self.end()
    }

    /// Whether keys were being dropped.
    pub(crate) fn end(&mut self) -> bool {
        core::mem::replace(self, Self::None).are_dropped()
    }
}
