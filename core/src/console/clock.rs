//! The countdown of a timed round.

use core::fmt;

const SECOND: u32 = 1000;

pub(super) struct Clock {
    seconds: u32,
    /// Set by the first tick, so that dealing the board costs the player no time.
    started_at: Option<u32>,
    seconds_left: u32,
}

impl Clock {
    pub(super) fn new(seconds: u32) -> Self {
        Self {
            seconds,
            started_at: None,
            seconds_left: seconds,
        }
    }

    pub(super) fn seconds(&self) -> u32 {
        self.seconds
    }

    pub(super) fn has_run_out(&self) -> bool {
        self.seconds_left == 0
    }

    /// Moves on to `now`, and says whether the face changed.
    pub(super) fn tick(&mut self, now: u32) -> bool {
        let elapsed = now.wrapping_sub(*self.started_at.get_or_insert(now));
        let left = self.seconds.saturating_sub(elapsed / SECOND);
        left != core::mem::replace(&mut self.seconds_left, left)
    }

    pub(super) fn next_tick_in(&self, now: u32) -> u32 {
        let next_change = (self.seconds - self.seconds_left + 1) * SECOND;
        self.started_at.map_or(0, |start| {
            next_change.saturating_sub(now.wrapping_sub(start))
        })
    }
}

/// The width stays the same all round, so that the face can be written over.
impl fmt::Display for Clock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = match self.seconds / 60 {
            ..10 => 1,
            10..100 => 2,
            _ => 4,
        };
        let (minutes, seconds) = (self.seconds_left / 60, self.seconds_left % 60);
        write!(f, "[{minutes:width$}:{seconds:02}] ")
    }
}
