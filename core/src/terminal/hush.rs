//! Drops the keys that were meant for a game that has just ended.

/// Keys that follow one another this closely are all part of the same typing.
const TYPING_PAUSE_MS: u32 = 700;

/// It lasts from its start until the typing pauses.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hush {
    Off,
    /// Timed from the next input, since ending a game can itself take a while.
    Starting,
    LastHeardAt(u32),
}

impl Hush {
    pub(crate) fn is_on(self) -> bool {
        self != Self::Off
    }

    /// How long from `now` until it needs a tick.
    pub(crate) fn next_tick_in(self, now: u32) -> Option<u32> {
        match self {
            Self::Off => None,
            Self::Starting => Some(0),
            Self::LastHeardAt(then) => Some(TYPING_PAUSE_MS.saturating_sub(now.wrapping_sub(then))),
        }
    }

    /// Whether it ends now.
    pub(crate) fn tick(&mut self, now: u32) -> bool {
        if *self == Self::Starting {
            *self = Self::LastHeardAt(now);
        }
        self.next_tick_in(now) == Some(0) && self.end()
    }

    /// Whether it was on.
    pub(crate) fn end(&mut self) -> bool {
        core::mem::replace(self, Self::Off).is_on()
    }
}
