//! What every board shares: the main loop, the key queue, the clock and the crash handlers.
//!
//! A board is one file in `src/bin`. It implements [`Board`], passes its port's interrupt to
//! [`keys::receive`] and its timer's to [`clock::tick`], and calls [`run`].

#![no_std]
#![cfg(target_os = "none")]

mod board;
pub mod clock;
mod crash;
pub mod keys;
#[cfg(any(feature = "microbit", feature = "microbit-v2"))]
pub mod nrf;
mod stack;
mod words;

use defmt_rtt as _;
use wordhoard_core::{
    console::{Console, Input, Setup},
    pool::Pool,
};

pub use self::board::Board;

const BLINK_MS: u32 = 500;
const DAMAGED: &[u8] = b"Wordhoard's word list is damaged. Flash the board again.\r\n";

/// Runs the menu for ever. `seed` may be poor: the timing of keys is stirred in too.
pub fn run<B: Board>(mut board: B, pool: &Pool<'_, u32>, seed: u32) -> ! {
    crash::set_core_speed(B::CORE_MHZ);
    defmt::info!("boot: Wordhoard {=str}", env!("CARGO_PKG_VERSION"));
    let words = &words::open().unwrap_or_else(|error| {
        defmt::error!("list: {}", error);
        complain(&mut board)
    });
    loop {
        serve(&mut board, Setup::new(words, words, pool, seed));
    }
}

/// Greets, and plays until another terminal opens the port.
fn serve<B: Board>(board: &mut B, setup: Setup<'_>) {
    let pool = setup.pool;
    let mut console = Console::menu(setup);
    let Ok(()) = console.greet(board);
    defmt::info!(
        "ready: {=u32} us, stack {=usize}",
        clock::now(board).micros,
        stack::most_used()
    );
    while !board.has_new_terminal() {
        let input = keys::next_or_sleep::<B>();
        let now = clock::now(board);
        board.set_led((now.millis / BLINK_MS).is_multiple_of(2));
        console.stir(now.micros);
        let Ok(event) = console.handle(input, now.millis, board);
        if let Some(event) = event {
            defmt::info!(
                "{}: {=u32} us, stack {=usize}, pool {=usize} lent",
                event,
                clock::now(board).micros.wrapping_sub(now.micros),
                stack::most_used(),
                pool.capacity() - pool.available(),
            );
        }
    }
}

/// Says that there are no words, and again at each key, since nobody may be listening yet.
fn complain<B: Board>(board: &mut B) -> ! {
    loop {
        let Ok(()) = board.write_all(DAMAGED);
        while !board.has_new_terminal() && matches!(keys::next_or_sleep::<B>(), Input::Tick) {}
    }
}
