//! The BBC micro:bit v1. The console is the USB serial port: UART0, TX P0.24 and RX P0.25.

#![no_std]
#![no_main]

use cortex_m_rt::entry;
use nrf51_hal::{
    Clocks, Rng,
    gpio::{Level, p0},
    pac::{self, interrupt},
};
use wordhoard_core::pool::{Pool, ledger_len};
use wordhoard_firmware::{nrf, run};

type Microbit = nrf::Microbit<16>;

/// Two large blocks for words and their counts, and a tail for the goblin's list of guesses.
const POOL_SLOTS: usize = 1024 + 512 + 128;

#[entry]
fn main() -> ! {
    static mut SLOTS: [u32; POOL_SLOTS] = [0; POOL_SLOTS];
    static mut LEDGER: [u32; ledger_len(POOL_SLOTS)] = [0; ledger_len(POOL_SLOTS)];

    let chip = defmt::unwrap!(pac::Peripherals::take());
    // The internal oscillator is too loose for a UART.
    Clocks::new(chip.CLOCK).enable_ext_hfosc();

    let (pins, uart) = (p0::Parts::new(chip.GPIO), chip.UART0);
    let tx = pins.p0_24.into_push_pull_output(Level::High).degrade();
    let rx = pins.p0_25.into_pullup_input().degrade();
    // SAFETY: the HAL gives each pin's number as these registers want it.
    unsafe {
        uart.pseltxd.write(|pin| pin.bits(tx.psel_bits()));
        uart.pselrxd.write(|pin| pin.bits(rx.psel_bits()));
    }

    // The display's top left LED lights when row 1 is high and column 1 is low.
    pins.p0_04.into_push_pull_output(Level::Low);
    let led = pins.p0_13.into_push_pull_output(Level::Low).degrade();

    let board = Microbit::new(uart, chip.TIMER0, led);
    let seed = Rng::new(chip.RNG).random_u32();
    run(board, &Pool::new(SLOTS, LEDGER), seed, |_| {})
}

#[interrupt]
fn UART0() {
    Microbit::on_uart();
}

#[interrupt]
fn TIMER0() {
    Microbit::on_timer();
}
