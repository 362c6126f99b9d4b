//! Time since boot, from a periodic interrupt that also wakes the main loop.

use core::sync::atomic::{AtomicU32, Ordering::SeqCst};

use crate::Board;

/// How often a board's timer calls [`tick`].
pub const TICK_MICROS: u32 = 50_000;

static TICKS: AtomicU32 = AtomicU32::new(0);

/// Counts one period. Call it from the timer's interrupt, and nowhere else.
pub fn tick() {
    TICKS.store(TICKS.load(SeqCst).wrapping_add(1), SeqCst);
}

/// Both counts wrap, each in its own time.
pub(crate) struct Instant {
    /// In whole ticks, so that it never steps back.
    pub(crate) millis: u32,
    pub(crate) micros: u32,
}

pub(crate) fn now(board: &impl Board) -> Instant {
    loop {
        let (ticks, micros) = (TICKS.load(SeqCst), board.micros_since_tick());
        if ticks == TICKS.load(SeqCst) {
            return Instant {
                millis: ticks.wrapping_mul(TICK_MICROS / 1000),
                micros: ticks.wrapping_mul(TICK_MICROS).wrapping_add(micros),
            };
        }
    }
}
