//! The BBC micro:bit v1. The console is the USB serial port: UART0, TX P0.24 and RX P0.25.

#![no_std]
#![no_main]

use core::convert::Infallible;

use cortex_m::peripheral::NVIC;
use cortex_m_rt::entry;
use embedded_hal::digital::OutputPin;
use embedded_io::{ErrorType, Write, WriteReady};
use nrf51_hal::{
    Clocks, Rng, Timer,
    gpio::{Level, Output, Pin, PushPull, p0},
    pac::{self, Interrupt, TIMER0, UART0, interrupt},
    timer::Periodic,
    uart::{Baudrate, Parity, Pins, Uart},
};
use wordhoard_core::{
    console::Input,
    pool::{Pool, ledger_len},
};
use wordhoard_firmware::{Board, clock, keys, run};

/// Two large blocks for words and their counts, and a tail for the goblin's list of guesses.
const POOL_SLOTS: usize = 1024 + 512 + 128;

struct Microbit {
    uart: Uart<UART0>,
    timer: Timer<TIMER0, Periodic>,
    led: Pin<Output<PushPull>>,
}

#[entry]
fn main() -> ! {
    static mut SLOTS: [u32; POOL_SLOTS] = [0; POOL_SLOTS];
    static mut LEDGER: [u32; ledger_len(POOL_SLOTS)] = [0; ledger_len(POOL_SLOTS)];

    let chip = defmt::unwrap!(pac::Peripherals::take());
    // The internal oscillator is too loose for a UART.
    Clocks::new(chip.CLOCK).enable_ext_hfosc();
    let mut timer = Timer::periodic(chip.TIMER0);
    timer.enable_interrupt();
    timer.start(clock::TICK_MICROS);
    // SAFETY: no critical section here relies on this interrupt being masked.
    unsafe { NVIC::unmask(Interrupt::TIMER0) };

    let pins = p0::Parts::new(chip.GPIO);
    let uart_pins = Pins {
        txd: pins.p0_24.into_push_pull_output(Level::High).degrade(),
        rxd: pins.p0_25.into_floating_input().degrade(),
        cts: None,
        rts: None,
    };
    let mut uart = Uart::new(
        chip.UART0,
        uart_pins,
        Parity::EXCLUDED,
        Baudrate::BAUD115200,
    );
    // The HAL primes the transmitter before it enables the UART. QEMU drops that byte.
    while timer.read() < 1000 {}
    if uart.write_ready() == Ok(false) {
        uart_registers().txd.reset();
    }
    uart_registers()
        .intenset
        .write(|enable| enable.rxdrdy().set());

    // The display's top left LED lights when row 1 is high and column 1 is low.
    pins.p0_04.into_push_pull_output(Level::Low);
    let led = pins.p0_13.into_push_pull_output(Level::Low).degrade();

    let seed = Rng::new(chip.RNG).random_u32();
    run(
        Microbit { uart, timer, led },
        &Pool::new(SLOTS, LEDGER),
        seed,
    )
}

impl Board for Microbit {
    type Interrupt = Interrupt;
    const UART: Interrupt = Interrupt::UART0;

    fn micros_since_tick(&self) -> u32 {
        self.timer.read()
    }

    fn set_led(&mut self, is_lit: bool) {
        let Ok(()) = self.led.set_state(is_lit.into());
    }
}

impl ErrorType for Microbit {
    type Error = Infallible;
}

impl Write for Microbit {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, Infallible> {
        self.uart.write(bytes)
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        self.uart.flush()
    }
}

fn uart_registers() -> &'static pac::uart0::RegisterBlock {
    // SAFETY: the HAL's `Uart` cannot be split. Once set up, it only transmits, and these
    // registers are used only to receive.
    unsafe { &*UART0::ptr() }
}

#[interrupt]
fn UART0() {
    let uart = uart_registers();
    let read = || {
        (uart.events_rxdrdy.read().bits() != 0).then(|| {
            uart.events_rxdrdy.reset();
            Input::Byte(uart.rxd.read().rxd().bits())
        })
    };
    keys::receive::<Microbit>(|| {
        let errors = uart.errorsrc.read().bits();
        if errors == 0 {
            return read();
        }
        // SAFETY: writing back the bits that are set clears them.
        uart.errorsrc.write(|clear| unsafe { clear.bits(errors) });
        // The gap is somewhere among the bytes still in the FIFO, so they go too.
        while read().is_some() {}
        Some(Input::Lost)
    });
}

#[interrupt]
fn TIMER0() {
    // SAFETY: nothing else uses this event.
    let timer = unsafe { &*TIMER0::ptr() };
    timer.events_compare[0].reset();
    // Reading it back makes sure that it is clear before the handler returns.
    timer.events_compare[0].read();
    clock::tick();
}
