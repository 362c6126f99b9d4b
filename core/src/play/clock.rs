//! The countdown of a timed round.

const SECOND: u32 = 1000;

pub(super) struct Clock {
    pub(super) seconds: u32,
    pub(super) millis_left: u32,
    /// Set by the first tick after a start or a pause, so that dealing costs the player no time.
    ticked_at: Option<u32>,
}

impl Clock {
    pub(super) fn new(seconds: u32) -> Self {
        Self {
            seconds,
            millis_left: seconds * SECOND,
            ticked_at: None,
        }
    }

    pub(super) fn seconds_left(&self) -> u32 {
        self.millis_left.div_ceil(SECOND)
    }

    pub(super) fn tick(&mut self, now: u32) {
        let before = self.ticked_at.replace(now).unwrap_or(now);
        self.millis_left = self.millis_left.saturating_sub(now.wrapping_sub(before));
    }

    /// The time until the next tick does not count.
    pub(super) fn pause(&mut self) {
        self.ticked_at = None;
    }

    /// How long until [`seconds_left`](Self::seconds_left) changes.
    pub(super) fn next_tick_in(&self, now: u32) -> u32 {
        let change = self.millis_left.saturating_sub(1) % SECOND + 1;
        let wait = |before: u32| change.saturating_sub(now.wrapping_sub(before));
        self.ticked_at.map_or(0, wait)
    }
}
