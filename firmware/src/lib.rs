//! What every board shares: the main loop, the key queue, the clock and the crash handlers.
//!
//! A board is one file in `src/bin`. It implements [`Board`], passes its port's interrupt to
//! [`keys::receive`] and its timer's to [`clock::tick`], and calls [`run`].

#![no_std]
#![cfg(target_os = "none")]

mod board;
pub mod clock;
mod crash;
#[cfg(any(feature = "microbit-v2", feature = "rp"))]
pub mod history;
#[cfg(any(feature = "microbit", feature = "microbit-v2"))]
mod intrinsics;
pub mod keys;
#[cfg(any(feature = "microbit", feature = "microbit-v2"))]
pub mod nrf;
#[cfg(feature = "rp")]
pub mod rp;
mod stack;
mod words;

use defmt_rtt as _;
#[cfg(feature = "pico2")]
use rp235x_hal as rp_hal;
#[cfg(feature = "rp2040")]
use rp2040_hal as rp_hal;
use wordhoard_core::{
    console::{Connection, Console, Input},
    play::{Kit, Wordhoard},
    pool::Pool,
};

pub use self::board::Board;

const BLINK_MS: u32 = 500;
const DAMAGED: &str = "Wordhoard's word list is damaged. Flash the board again.\r\n";

/// Runs the menu for ever. `seed` may be poor: the timing of keys is stirred in too.
///
/// `equip` gives the console whatever else there is room for: a history, and a screen or a panel.
#[inline(always)]
pub fn run<B: Board>(
    mut board: B,
    pool: &Pool<'_, u32>,
    seed: u32,
    equip: impl FnOnce(&mut Console<'_>),
) -> ! {
    crash::set_core_speed(B::CORE_MHZ);
    defmt::info!("boot: Wordhoard {=str}", env!("CARGO_PKG_VERSION"));
    // Borrowed where it lies, since a copy would stay on the stack for ever.
    let opened = words::open();
    let words = match &opened {
        Ok(words) => words,
        Err(error) => {
            defmt::error!("list: {}", error);
            complain(&mut board)
        }
    };
    let solver = words;
    #[cfg(feature = "handheld")]
    let solver = &words::recall(solver);
    let (alphabet, mut kit) = (words.alphabet(), Kit::new(words, solver, pool));
    kit.alphabet = &alphabet;
    #[cfg(feature = "translations")]
    {
        kit.locale = alphabet.language().unwrap_or_default();
    }
    kit.is_own_list = !words.is_graded();
    kit.should_stop = &keys::is_interrupt_waiting;
    kit.glossary = words::GLOSSARY;
    #[cfg(feature = "play")]
    let (coarse, sifted);
    #[cfg(feature = "play")]
    {
        coarse = words::coarse(words);
        kit.coarse = coarse.as_ref().map(|coarse| coarse as _);
        sifted = wordhoard_core::play::Sifted::of(&kit);
        (kit.words, kit.solver) = (&sifted, &sifted);
    }
    let mut console = Console::new(Wordhoard::new(kit, seed), Connection::SERIAL);
    equip(&mut console);
    loop {
        let Ok(()) = console.greet(&mut board);
        defmt::info!(
            "ready: {=u32} us, stack {=usize}",
            clock::micros(&board),
            stack::most_used()
        );
        while !board.has_new_terminal() {
            step(&mut board, &mut console, pool);
        }
    }
}

/// Gives the console one key or tick, and logs its events, the last with what they all took.
fn step<B: Board>(board: &mut B, console: &mut Console<'_>, pool: &Pool<'_, u32>) {
    let input = keys::next_or_sleep::<B>();
    let (now, started) = (clock::millis(), clock::micros(board));
    board.set_led((now / BLINK_MS).is_multiple_of(2));
    console.stir(started);
    let mut last = None;
    let Ok(()) = console.handle_with(input, now, board, &mut |event| {
        if let Some(earlier) = last.replace(event) {
            defmt::info!("{}", earlier);
        }
    });
    if let Some(event) = last {
        defmt::info!(
            "{}: {=u32} us, stack {=usize}, pool {=usize} lent",
            event,
            clock::micros(board).wrapping_sub(started),
            stack::most_used(),
            pool.capacity() - pool.available(),
        );
    }
    board.serve(console, input, now);
}

/// Says that there are no words, and again at each key, since nobody may be listening yet.
fn complain<B: Board>(board: &mut B) -> ! {
    board.show_fault(DAMAGED.trim_ascii_end());
    loop {
        let Ok(()) = board.write_all(DAMAGED.as_bytes());
        while !board.has_new_terminal() && matches!(keys::next_or_sleep::<B>(), Input::Tick) {}
    }
}
