//! Time since boot, from a periodic interrupt that also wakes the main loop.

use core::sync::atomic::{AtomicU32, Ordering::SeqCst};

use cortex_m::{
    asm,
    peripheral::{SYST, syst::SystClkSource},
};

use crate::board::Board;

/// How often a board's timer calls [`tick`].
pub const TICK_MICROS: u32 = 50_000;

static TICKS: AtomicU32 = AtomicU32::new(0);

/// Counts one period. Call it from the timer's interrupt, and nowhere else.
pub fn tick() {
    TICKS.store(TICKS.load(SeqCst).wrapping_add(1), SeqCst);
}

/// Makes SysTick the timer, on a chip where it runs during sleep.
pub fn start_systick<B: Board>(mut timer: SYST) {
    timer.set_clock_source(SystClkSource::Core);
    timer.set_reload(B::CORE_MHZ * TICK_MICROS - 1);
    timer.clear_current();
    timer.enable_interrupt();
    timer.enable_counter();
}

/// Sleeps for `duration` milliseconds, or up to a tick less.
pub fn sleep(duration: u32) {
    let start = millis();
    while millis().wrapping_sub(start) < duration {
        asm::wfi();
    }
}

/// In whole ticks, so that it never steps back, though it wraps.
pub(crate) fn millis() -> u32 {
    TICKS.load(SeqCst).wrapping_mul(TICK_MICROS / 1000)
}

/// It wraps after 71 minutes.
pub(crate) fn micros(board: &impl Board) -> u32 {
    loop {
        let (ticks, micros) = (TICKS.load(SeqCst), board.micros_since_tick());
        if ticks == TICKS.load(SeqCst) {
            return ticks.wrapping_mul(TICK_MICROS).wrapping_add(micros);
        }
    }
}
