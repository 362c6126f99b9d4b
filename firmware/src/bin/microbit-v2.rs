//! The BBC micro:bit v2. The console is the USB serial port: UART0, TX P0.06 and RX P1.08.

#![no_std]
#![no_main]

use cortex_m_rt::entry;
use nrf52833_hal::{
    Clocks, Rng,
    gpio::{Level, p0, p1},
    pac::{self, interrupt},
};
use wordhoard_core::{
    console::FullScreen,
    pool::{Pool, ledger_len},
};
use wordhoard_firmware::{history, nrf, run};

type Microbit = nrf::Microbit<64>;

/// Two large blocks for words and the search, and a tail for the goblin's list of guesses.
const POOL_SLOTS: usize = 8192 + 4096 + 128;

#[entry]
fn main() -> ! {
    static mut SLOTS: [u32; POOL_SLOTS] = [0; POOL_SLOTS];
    static mut LEDGER: [u32; ledger_len(POOL_SLOTS)] = [0; ledger_len(POOL_SLOTS)];
    static mut SCREEN: FullScreen = FullScreen::new();

    let chip = defmt::unwrap!(pac::Peripherals::take());
    open_debug_port(&chip);
    // The internal oscillator is too loose for a UART.
    Clocks::new(chip.CLOCK).enable_ext_hfosc();
    chip.NVMC.icachecnf.write(|cache| cache.cacheen().enabled());

    let (p0, p1) = (p0::Parts::new(chip.P0), p1::Parts::new(chip.P1));
    let tx = p0.p0_06.into_push_pull_output(Level::High).degrade();
    let rx = p1.p1_08.into_pullup_input().degrade();
    // SAFETY: the HAL gives each pin's number as these registers want it.
    unsafe {
        chip.UART0.psel.txd.write(|pin| pin.bits(tx.psel_bits()));
        chip.UART0.psel.rxd.write(|pin| pin.bits(rx.psel_bits()));
    }

    // The display's top left LED lights when row 1 is high and column 1 is low.
    p0.p0_28.into_push_pull_output(Level::Low);
    let led = p0.p0_21.into_push_pull_output(Level::Low).degrade();

    let board = Microbit::new(chip.UART0, chip.TIMER0, led);
    let seed = Rng::new(chip.RNG).random_u32();
    let journal = history::open(chip.NVMC);
    run(board, &Pool::new(SLOTS, LEDGER), seed, |console| {
        console.add_play(journal);
        console.add_full_screen(SCREEN);
    })
}

/// From its third revision, the chip locks its debug port at each reset, unless both UICR and the
/// firmware say otherwise. The board's own USB drive flashes it through that port.
fn open_debug_port(chip: &pac::Peripherals) {
    // Nordic's start-up code has these addresses, and the register map lacks them.
    const PART_AND_REVISION: *const [u32; 2] = 0x1000_0130 as _;
    const APPROTECT_DISABLE: *mut u32 = 0x4000_0558 as _;
    const NRF52833: u32 = 0x0d;
    const OPEN: u32 = 0x5a;

    // SAFETY: FICR can always be read.
    if !matches!(
        unsafe { PART_AND_REVISION.read_volatile() },
        [NRF52833, (2..)]
    ) {
        // An earlier chip is open while UICR is erased, and only then.
        return;
    }
    let (nvmc, setting) = (&chip.NVMC, &chip.UICR.approtect);
    // If somebody has set it, their choice stands.
    if setting.read().bits() == u32::MAX {
        nvmc.config.write(|mode| mode.wen().wen());
        // SAFETY: the word is erased, and this is the value that opens the port.
        setting.write(|word| unsafe { word.bits(OPEN) });
        while nvmc.ready.read().ready().is_busy() {}
        nvmc.config.write(|mode| mode.wen().ren());
    }
    // SAFETY: this revision has the register, and any other value than `OPEN` does nothing.
    unsafe { APPROTECT_DISABLE.write_volatile(setting.read().bits()) };
}

#[interrupt]
fn UARTE0_UART0() {
    Microbit::on_uart();
}

#[interrupt]
fn TIMER0() {
    // The chip has just cleared the timer by a shortcut, which Renode lacks.
    // SAFETY: nothing else uses this task, and writing 1 is how it is started.
    unsafe { (*pac::TIMER0::ptr()).tasks_clear.write(|task| task.bits(1)) };
    Microbit::on_timer();
}
