//! The Raspberry Pi Pico, and the Pico 2. The console is a serial port on its own USB socket.

#![no_std]
#![no_main]

use cortex_m_rt::entry;
use wordhoard_core::{
    console::FullScreen,
    pool::{Pool, ledger_len},
};
use wordhoard_firmware::{
    history,
    rp::{self, POOL_SLOTS, Pico},
    run,
};

#[entry]
fn main() -> ! {
    static mut SLOTS: [u32; POOL_SLOTS] = [0; POOL_SLOTS];
    static mut LEDGER: [u32; ledger_len(POOL_SLOTS)] = [0; ledger_len(POOL_SLOTS)];
    static mut SCREEN: FullScreen = FullScreen::new();

    let board = Pico::new(rp::start().pins.gpio25);
    let journal = history::open();
    run(board, &Pool::new(SLOTS, LEDGER), 0, |console| {
        console.add_play(journal);
        console.add_shelf(history::open_shelf());
        console.add_full_screen(SCREEN);
    })
}
