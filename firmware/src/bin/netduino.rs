//! An STM32F405, as on the Netduino Plus 2. The console is USART2: TX PA2 and RX PA3.

#![no_std]
#![no_main]

use core::{cell::RefCell, convert::Infallible};

use cortex_m_rt::{entry, exception};
use critical_section::Mutex;
use embedded_io::{ErrorType, Write};
use stm32f4xx_hal::{
    gpio::{Output, PA10},
    nb,
    pac::{self, Interrupt, USART2, interrupt},
    prelude::*,
    rcc::Config,
    serial::{Rx, Tx},
};
use wordhoard_core::{
    console::{FullScreen, Input},
    play::MemoryJournal,
    pool::{Pool, ledger_len},
};
use wordhoard_firmware::{Board, clock, keys, run};

/// Two large blocks for words and the search, and a tail for the goblin's list of guesses.
const POOL_SLOTS: usize = 8192 + 4096 + 128;

static RECEIVER: Mutex<RefCell<Option<Rx<USART2>>>> = Mutex::new(RefCell::new(None));

struct Netduino {
    transmitter: Tx<USART2>,
    led: PA10<Output>,
}

#[entry]
fn main() -> ! {
    static mut SLOTS: [u32; POOL_SLOTS] = [0; POOL_SLOTS];
    static mut LEDGER: [u32; ledger_len(POOL_SLOTS)] = [0; ledger_len(POOL_SLOTS)];
    static mut SCREEN: FullScreen = FullScreen::new();
    static mut JOURNAL: MemoryJournal = MemoryJournal::new();

    let chip = defmt::unwrap!(pac::Peripherals::take());
    // A real chip starts on its internal oscillator. Only QEMU shows that as off; its PLL never
    // locks, and its core runs at full speed regardless.
    let is_emulated = chip.RCC.cr().read().hsirdy().is_not_ready();
    let mut rcc = chip.RCC.constrain();
    if !is_emulated {
        // At 16 MHz, a log would hold interrupts off for longer than a byte takes to arrive.
        rcc = rcc.freeze(Config::hsi().sysclk(Netduino::CORE_MHZ.MHz()));
    }
    clock::start_systick::<Netduino>(defmt::unwrap!(cortex_m::Peripherals::take()).SYST);

    let pins = chip.GPIOA.split(&mut rcc);
    let uart_pins = (pins.pa2, pins.pa3.internal_pull_up(true));
    let uart = chip.USART2.serial(uart_pins, 115_200.bps(), &mut rcc);
    let (transmitter, mut receiver) = defmt::unwrap!(uart.ok()).split();
    receiver.listen();
    critical_section::with(|section| RECEIVER.replace(section, Some(receiver)));

    let led = pins.pa10.into_push_pull_output();
    let board = Netduino { transmitter, led };
    run(board, &Pool::new(SLOTS, LEDGER), 0, |console| {
        console.add_play(JOURNAL);
        console.add_full_screen(SCREEN);
    })
}

impl Board for Netduino {
    type Interrupt = Interrupt;
    const KEYS: Interrupt = Interrupt::USART2;
    const CORE_MHZ: u32 = 168;

    fn set_led(&mut self, is_lit: bool) {
        self.led.set_state(is_lit.into());
    }
}

impl ErrorType for Netduino {
    type Error = Infallible;
}

/// The HAL's own is for an older `embedded-io`, and returns `Ok(0)` when busy.
impl Write for Netduino {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, Infallible> {
        for &byte in bytes {
            while self.transmitter.write(byte).is_err() {}
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        while self.transmitter.flush().is_err() {}
        Ok(())
    }
}

#[interrupt]
fn USART2() {
    keys::receive::<Netduino>(|| {
        critical_section::with(
            |section| match RECEIVER.borrow_ref_mut(section).as_mut()?.read() {
                Ok(byte) => Some(Input::Byte(byte)),
                Err(nb::Error::WouldBlock) => None,
                Err(nb::Error::Other(_)) => Some(Input::Lost),
            },
        )
    });
}

#[exception]
fn SysTick() {
    clock::tick();
}
