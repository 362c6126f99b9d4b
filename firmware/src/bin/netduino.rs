//! An STM32F405, as on the Netduino Plus 2. The console is USART2: TX PA2 and RX PA3.

#![no_std]
#![no_main]

use core::{cell::RefCell, convert::Infallible};

use cortex_m::peripheral::{SYST, syst::SystClkSource};
use cortex_m_rt::{entry, exception};
use critical_section::Mutex;
use embedded_io::{ErrorType, Write};
use stm32f4xx_hal::{
    gpio::{Output, PA10},
    nb,
    pac::{self, Interrupt, USART2, interrupt},
    prelude::*,
    serial::{Rx, Tx},
};
use wordhoard_core::{
    console::Input,
    pool::{Pool, ledger_len},
};
use wordhoard_firmware::{Board, clock, keys, run};

/// Two large blocks for words and the search, and a tail for the goblin's list of guesses.
const POOL_SLOTS: usize = 16384 + 8192 + 128;
/// QEMU runs the core at this speed, whatever the clock tree is told.
const EMULATED_MHZ: u32 = 168;

static RECEIVER: Mutex<RefCell<Option<Rx<USART2>>>> = Mutex::new(RefCell::new(None));

struct Netduino {
    transmitter: Tx<USART2>,
    led: PA10<Output>,
    core_mhz: u32,
}

#[entry]
fn main() -> ! {
    static mut SLOTS: [u32; POOL_SLOTS] = [0; POOL_SLOTS];
    static mut LEDGER: [u32; ledger_len(POOL_SLOTS)] = [0; ledger_len(POOL_SLOTS)];

    let chip = defmt::unwrap!(pac::Peripherals::take());
    // A real chip starts on its internal oscillator, so only QEMU can show that as off.
    let is_emulated = chip.RCC.cr().read().hsirdy().is_not_ready();
    let mut rcc = chip.RCC.constrain();
    let core_mhz = if is_emulated {
        EMULATED_MHZ
    } else {
        rcc.clocks.hclk().to_MHz()
    };

    let mut timer = defmt::unwrap!(cortex_m::Peripherals::take()).SYST;
    timer.set_clock_source(SystClkSource::Core);
    timer.set_reload(core_mhz * clock::TICK_MICROS - 1);
    timer.clear_current();
    timer.enable_interrupt();
    timer.enable_counter();

    let pins = chip.GPIOA.split(&mut rcc);
    let uart_pins = (pins.pa2, pins.pa3.internal_pull_up(true));
    let uart = chip.USART2.serial(uart_pins, 115_200.bps(), &mut rcc);
    let (transmitter, mut receiver) = defmt::unwrap!(uart.ok()).split();
    receiver.listen();
    critical_section::with(|section| RECEIVER.replace(section, Some(receiver)));

    let led = pins.pa10.into_push_pull_output();
    // The RNG needs the PLL, which is off, so the timing of keys is the only entropy.
    run(
        Netduino {
            transmitter,
            led,
            core_mhz,
        },
        &Pool::new(SLOTS, LEDGER),
        0,
    )
}

impl Board for Netduino {
    type Interrupt = Interrupt;
    const UART: Interrupt = Interrupt::USART2;

    fn micros_since_tick(&self) -> u32 {
        (SYST::get_reload() - SYST::get_current()) / self.core_mhz
    }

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
