//! Checks `src/intrinsics.rs` against models, and logs the counts. The tests run it in QEMU.

#![no_std]
#![no_main]

use core::{array, hint::black_box, panic::PanicInfo};

use cortex_m_rt::entry;
use defmt_rtt as _;
use nrf51_hal as _; // For the vector table.
use wordhoard_core::random::Random;

#[path = "../src/intrinsics.rs"]
mod intrinsics;

// Their other names, for aligned memory, are the same code.
unsafe extern "C" {
    fn memcpy(to: *mut u8, from: *const u8, len: usize) -> *mut u8;
    fn memmove(to: *mut u8, from: *const u8, len: usize) -> *mut u8;
    fn __aeabi_memset(to: *mut u8, len: usize, value: i32);
    fn __aeabi_memclr(to: *mut u8, len: usize);
    /// The quotient is the low half, and the remainder the high.
    fn __aeabi_uidivmod(dividend: u32, divisor: u32) -> u64;
}

/// No two bytes are alike, so one that is moved or overwritten shows.
#[repr(align(8))]
struct Memory([u8; 128]);

/// Whether `write`, given the start of a [`Memory`], leaves in each byte what `model` says.
fn leaves(write: impl Fn(*mut u8), model: impl Fn(usize) -> usize) -> bool {
    let mut memory = Memory(array::from_fn(|at| at as u8));
    write(black_box(memory.0.as_mut_ptr()));
    (0..)
        .zip(memory.0)
        .all(|(at, byte)| byte == model(at) as u8)
}

/// Every start and length, as far as they could matter, with untouched bytes on both sides.
fn spans() -> impl Iterator<Item = (usize, usize)> {
    (8..16).flat_map(|start| (0..40).map(move |len| (start, len)))
}

type Copier = unsafe extern "C" fn(*mut u8, *const u8, usize) -> *mut u8;

fn copies(copier: Copier, to: usize, from: usize, len: usize) -> bool {
    // Through a pointer, or the compiler would assume what it returns.
    let copier = black_box(copier);
    // SAFETY: both spans lie within the memory, and overlap only for `memmove`.
    let copy = |base: *mut u8| unsafe {
        defmt::assert!(copier(base.add(to), base.add(from), len) == base.add(to));
    };
    let is_copied = |at| (to..to + len).contains(&at);
    leaves(copy, |at| if is_copied(at) { at - to + from } else { at })
}

fn fills(to: usize, len: usize, value: Option<i32>) -> bool {
    // SAFETY: the span lies within the memory.
    let fill = |base: *mut u8| unsafe {
        match value {
            Some(value) => __aeabi_memset(base.add(to), len, value),
            None => __aeabi_memclr(base.add(to), len),
        }
    };
    let (byte, is_filled) = (value.unwrap_or(0), |at| (to..to + len).contains(&at));
    leaves(fill, |at| if is_filled(at) { byte as usize } else { at })
}

fn divides(dividend: u32, divisor: u32) -> bool {
    // SAFETY: the divisor is not zero.
    let both = unsafe { __aeabi_uidivmod(dividend, divisor) };
    let (quotient, remainder) = (u64::from(both as u32), both >> 32);
    let (dividend, divisor) = (u64::from(dividend), u64::from(divisor));
    remainder < divisor && quotient * divisor + remainder == dividend
}

/// Around each power of two, and then a random number of each width.
fn numbers(seed: u32) -> impl Iterator<Item = u32> {
    let mut random = Random::new(seed);
    (0..32).flat_map(move |bits| {
        let noise = random.below(u32::MAX) >> bits;
        [1 << bits, (1 << bits) + 1, u32::MAX >> bits, noise]
    })
}

fn report(what: &str, outcomes: impl Iterator<Item = bool>) {
    let count = |(wrong, all), is_right: bool| (wrong + u32::from(!is_right), all + 1);
    let (wrong, all) = outcomes.fold((0, 0), count);
    defmt::info!("{=str}: {=u32} wrong of {=u32}", what, wrong, all);
}

#[entry]
fn main() -> ! {
    let sources = |(to, len)| (64..72).map(move |from| copies(memcpy, to, from, len));
    report("copies", spans().flat_map(sources));
    let near = |(to, len)| (0..24).map(move |from| copies(memmove, to, from, len));
    report("moves", spans().flat_map(near));
    // Only a value's lowest byte counts.
    let values = [None, Some(0xa5), Some(-1), Some(0x1234_5680)];
    let fillings = |(to, len)| values.map(|value| fills(to, len, value));
    report("fills", spans().flat_map(fillings));
    let divisors = |dividend| numbers(dividend).map(move |by| divides(dividend, by.max(1)));
    report("divisions", numbers(1).chain([0]).flat_map(divisors));
    loop {
        cortex_m::asm::wfi();
    }
}

#[panic_handler]
fn panic(_: &PanicInfo<'_>) -> ! {
    cortex_m::asm::udf()
}
