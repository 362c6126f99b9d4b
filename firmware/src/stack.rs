//! Measures the stack, which the start-up code paints.

use core::ops::Range;

use cortex_m_rt::STACK_PAINT_VALUE;

unsafe extern "C" {
    static _stack_end: u32;
    static _stack_start: u32;
}

/// The stack's addresses. It grows down from the last.
pub(crate) fn extent() -> Range<*const u32> {
    &raw const _stack_end..&raw const _stack_start
}

/// The most bytes in use at any time since boot.
pub(crate) fn most_used() -> usize {
    let Range {
        start: mut word,
        end,
    } = extent();
    // SAFETY: the scan stays in the stack's region, and stops at the first word ever used.
    while word < end && unsafe { word.read_volatile() } == STACK_PAINT_VALUE {
        word = word.wrapping_add(1);
    }
    end.addr() - word.addr()
}
