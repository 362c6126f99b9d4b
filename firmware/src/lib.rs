//! What every board shares: the main loop, the key queue, the clock and the crash handlers.
//!
//! A board is one file in `src/bin`. It implements [`Board`], passes its UART's interrupt to
//! [`keys::receive`] and its timer's to [`clock::tick`], and calls [`run`].

#![no_std]
#![cfg(target_os = "none")]

pub mod clock;
mod crash;
pub mod keys;
mod stack;

use core::convert::Infallible;

use cortex_m::{interrupt::InterruptNumber, peripheral::NVIC};
use defmt_rtt as _;
use embedded_io::Write;
use wordhoard_core::{
    console::{Console, Input, Setup},
    dictionary::Packed,
    pool::Pool,
};

const BLINK_MS: u32 = 500;

const PACK_BYTES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/words.pack"));
/// An array, so that the symbol table gives its size.
static PACK: [u8; PACK_BYTES.len()] = *PACK_BYTES.first_chunk().unwrap();

/// What the shared loop needs from a board. It writes to the console's UART.
pub trait Board: Write<Error = Infallible> {
    /// The chip's interrupts.
    type Interrupt: InterruptNumber;
    /// The UART's interrupt, which is masked while the key queue is full.
    const UART: Self::Interrupt;

    /// Microseconds since the timer last called [`clock::tick`].
    fn micros_since_tick(&self) -> u32;

    /// Turns the LED that shows life on or off.
    fn set_led(&mut self, is_lit: bool);
}

/// Runs the menu for ever. `seed` may be poor: the timing of keys is stirred in too.
pub fn run<B: Board>(mut board: B, pool: &Pool<'_, u32>, seed: u32) -> ! {
    defmt::info!("boot: Wordhoard {=str}", env!("CARGO_PKG_VERSION"));
    let words = &Packed::open(&PACK).unwrap_or_else(|error| defmt::panic!("list: {}", error));
    defmt::info!(
        "list: {=usize} words in {=usize} bytes",
        words.word_count(),
        PACK.len()
    );

    let mut console = Console::menu(Setup::new(words, words, pool, seed));
    let Ok(()) = console.greet(&mut board);
    defmt::info!(
        "ready: {=u32} us, stack {=usize}",
        clock::now(&board).micros,
        stack::most_used()
    );
    loop {
        // SAFETY: no critical section here relies on this interrupt being masked.
        unsafe { NVIC::unmask(B::UART) };
        let input = keys::next_or_sleep().unwrap_or(Input::Tick);
        let now = clock::now(&board);
        board.set_led((now.millis / BLINK_MS).is_multiple_of(2));
        console.stir(now.micros);
        let Ok(event) = console.handle(input, now.millis, &mut board);
        if let Some(event) = event {
            defmt::info!(
                "{}: {=u32} us, stack {=usize}, pool {=usize} lent",
                event,
                clock::now(&board).micros.wrapping_sub(now.micros),
                stack::most_used(),
                pool.capacity() - pool.available(),
            );
        }
    }
}
