//! `wordhoard_core` alone in your own firmware: no console, no heap and no board support.
//!
//! It solves one board, lets the goblin's own hints play him, and logs both over RTT.

#![no_std]
#![no_main]

use core::panic::PanicInfo;

use cortex_m_rt::entry;
use defmt_rtt as _;
use nrf51_hal as _; // For the vector table.
use wordhoard_core::{
    boggle::{Board, Rules, Solver},
    dictionary::Packed,
    goblin::{Ending, Goblin, GoblinError, Settings},
    pool::{Pool, ledger_len},
};

/// Make your own with `wordhoard pack words.txt -o words.pack`.
static WORDS: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/words.pack"));

#[entry]
fn main() -> ! {
    let words = defmt::unwrap!(Packed::open(WORDS));

    let board = defmt::unwrap!(Board::parse(b"qi/te"));
    let score = words.solve(&board, Rules::default(), &mut |word, _path| {
        defmt::info!("found {=str}", word.as_str());
    });
    defmt::info!("{}", defmt::unwrap!(score));

    let has_won = defmt::unwrap!(play_the_goblin(&words));
    defmt::info!("the hints won: {=bool}", has_won);
    loop {
        cortex_m::asm::wfi();
    }
}

fn play_the_goblin(words: &Packed<'_>) -> Result<bool, GoblinError> {
    let (mut slots, mut ledger) = ([0; 512], [0; ledger_len(512)]);
    let pool = Pool::new(&mut slots, &mut ledger);
    let mut goblin = Goblin::new(words, &pool, Settings::new(9, 12))?;
    while let (None, Some(hint)) = (goblin.ending(), goblin.hint()) {
        goblin.guess(hint.letter)?;
    }
    Ok(goblin.ending() == Some(Ending::PlayerWins))
}

#[panic_handler]
fn panic(_: &PanicInfo<'_>) -> ! {
    cortex_m::asm::udf()
}
