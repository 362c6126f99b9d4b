//! The stack: its depth, from the paint that the start-up code leaves, and its calls.

use core::{arch::asm, array, ops::Range};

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

/// An address within each call that led here, the latest first, and then zeros.
pub(crate) fn callers<const N: usize>() -> [u32; N] {
    // Every function keeps a record of its caller's record and its return address, at r7.
    let mut record: *const [u32; 2];
    // SAFETY: this only reads a register.
    unsafe { asm!("mov {}, r7", out(reg) record, options(nomem, nostack)) };
    array::from_fn(|_| {
        if !extent().contains(&record.cast()) {
            return 0;
        }
        // SAFETY: the record lies within the stack.
        let [earlier, return_address] = unsafe { record.read() };
        record = earlier as *const _;
        // Back over the Thumb bit, and into the call itself.
        return_address.wrapping_sub(3)
    })
}
