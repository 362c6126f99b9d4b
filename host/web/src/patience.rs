//! How long the game may work on one input. It shares its thread with the page.

use std::cell::Cell;

use crate::browser::{breathe, milliseconds};

/// Between two chances for the browser to paint and listen.
const BREATH_MS: f64 = 30.0;
/// A look at the clock costs as much as a step of the search.
const CALLS_PER_LOOK: u32 = 8;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Work {
    /// Cut short, it would give another board than its seed should.
    Deal,
    /// The goblin's reply, or a hint.
    Move,
    /// Nobody is waiting for it, so it gives way to any input.
    Idle,
}

impl Work {
    /// For a browser that cannot run meanwhile.
    fn longest_ms(self) -> f64 {
        if self == Self::Deal { 3000.0 } else { 110.0 }
    }
}

thread_local! {
    /// With the time that it began.
    static WORK: Cell<(Work, f64)> = const { Cell::new((Work::Deal, 0.0)) };
    static CALLS: Cell<u32> = const { Cell::new(0) };
    static LAST_BREATH: Cell<f64> = const { Cell::new(0.0) };
}

pub(crate) fn begin(work: Work) {
    WORK.set((work, milliseconds()));
    LAST_BREATH.set(milliseconds());
}

pub(crate) fn should_stop() -> bool {
    CALLS.set((CALLS.get() + 1) % CALLS_PER_LOOK);
    if CALLS.get() > 0 || milliseconds() - LAST_BREATH.get() < BREATH_MS {
        return false;
    }
    let ((work, start), waiting) = (WORK.get(), breathe());
    LAST_BREATH.set(milliseconds());
    match waiting {
        ..0 => milliseconds() - start > work.longest_ms(),
        0 => false,
        _ => work == Work::Idle,
    }
}
