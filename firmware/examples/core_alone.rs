//! `wordhoard_core` alone in your own firmware: no console, no heap and no board support.
//!
//! It plays both games through the `play` layer, as firmware with buttons and a display would.
//! Here a script presses the buttons, and the display is a log over RTT.

#![no_std]
#![no_main]

use core::panic::PanicInfo;

use cortex_m_rt::entry;
use defmt_rtt as _;
use nrf51_hal as _; // For the vector table.
use wordhoard_core::{
    boggle::{Board, SolveError},
    dictionary::Packed,
    goblin::GoblinError,
    play::{BoggleMatch, BoggleOptions, GoblinMatch, GoblinOptions, Kit, Winner},
    pool::{Pool, ledger_len},
};

/// Make your own with `wordhoard pack words.txt -o words.pack`.
static WORDS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/words.pack"));

/// Real firmware would take this from its RNG.
const SEED: u32 = 1;

#[entry]
fn main() -> ! {
    // The stack has no room for these beside a deal.
    static mut SLOTS: [u32; 512] = [0; 512];
    static mut LEDGER: [u32; ledger_len(512)] = [0; ledger_len(512)];

    let words = defmt::unwrap!(Packed::open(WORDS));
    let pool = Pool::new(SLOTS, LEDGER);
    let kit = Kit::new(&words, &words, &pool);

    defmt::info!("boggle won by: {}", defmt::unwrap!(play_boggle(&kit)));
    defmt::info!("goblin won by: {}", defmt::unwrap!(play_goblin(&kit)));
    loop {
        cortex_m::asm::wfi();
    }
}

/// A minute against a rival, with a word every twenty seconds.
fn play_boggle(kit: &Kit<'_>) -> Result<Option<Winner>, SolveError> {
    let mut options = BoggleOptions::default();
    options.board = Board::parse(b"qi/te").ok();
    (options.seconds, options.rival) = (Some(60), Some(2));
    let mut game = BoggleMatch::new(kit, &options, SEED)?;
    for (now, word) in [(0, "quiet"), (20_000, "tei"), (40_000, "quite")] {
        game.tick(now);
        let points = game.play(word.as_bytes()).map(|find| find.points);
        defmt::info!(
            "{=str}: {}, with {} s left",
            word,
            points,
            game.seconds_left()
        );
    }
    game.tick(60_000);
    Ok(game.winner())
}

/// The goblin's own hints play him.
fn play_goblin(kit: &Kit<'_>) -> Result<Option<Winner>, GoblinError> {
    let mut options = GoblinOptions::default();
    (options.letters, options.guesses) = (Some(9), Some(12));
    let mut game = GoblinMatch::new(kit, options, SEED)?;
    while let (None, Some(hint)) = (game.winner(), game.hint()) {
        game.guess(hint.letter)?;
    }
    Ok(game.winner())
}

#[panic_handler]
fn panic(_: &PanicInfo<'_>) -> ! {
    cortex_m::asm::udf()
}
