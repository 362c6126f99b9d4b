//! What the two micro:bits share. Their chips have the same timer and the same UART.

use core::convert::Infallible;

use cortex_m::peripheral::NVIC;
use embedded_hal::digital::OutputPin;
use embedded_io::{ErrorType, Write};
#[cfg(feature = "microbit")]
use nrf51_hal::{self as hal, pac::Interrupt::UART0 as UART_INTERRUPT};
#[cfg(feature = "microbit-v2")]
use nrf52833_hal::{self as hal, pac::Interrupt::UARTE0_UART0 as UART_INTERRUPT};
use wordhoard_core::console::Input;

use self::hal::{
    Timer,
    gpio::{Output, Pin, PushPull},
    pac::{Interrupt, TIMER0, UART0},
    timer::Periodic,
};
use crate::{board::Board, clock, keys};

/// Either micro:bit, by its processor's speed.
pub struct Microbit<const MHZ: u32> {
    uart: UART0,
    is_sending: bool,
    timer: Timer<TIMER0, Periodic>,
    led: Pin<Output<PushPull>>,
}

impl<const MHZ: u32> Microbit<MHZ> {
    /// Starts the timer, and a UART whose pins have been chosen.
    pub fn new(uart: UART0, timer: TIMER0, led: Pin<Output<PushPull>>) -> Self {
        let mut timer = Timer::periodic(timer);
        timer.enable_interrupt();
        timer.start(clock::TICK_MICROS);
        // SAFETY: no critical section here relies on this interrupt being masked.
        unsafe { NVIC::unmask(Interrupt::TIMER0) };

        // The HAL has no driver that receives a byte at a time from an interrupt.
        uart.baudrate.write(|rate| rate.baudrate().baud115200());
        uart.enable.write(|switch| switch.enable().enabled());
        uart.intenset.write(|enable| enable.rxdrdy().set());
        // SAFETY: writing 1 is how a task is started.
        unsafe {
            uart.tasks_starttx.write(|task| task.bits(1));
            uart.tasks_startrx.write(|task| task.bits(1));
        }
        Self {
            uart,
            is_sending: false,
            timer,
            led,
        }
    }

    /// Call it from the UART's interrupt.
    pub fn on_uart() {
        // SAFETY: nothing else uses the registers that receive.
        let uart = unsafe { &*UART0::ptr() };
        let read = || {
            (uart.events_rxdrdy.read().bits() != 0).then(|| {
                uart.events_rxdrdy.reset();
                Input::Byte(uart.rxd.read().rxd().bits())
            })
        };
        keys::receive::<Self>(|| {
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

    /// Call it from the timer's interrupt.
    pub fn on_timer() {
        // SAFETY: nothing else uses this event.
        let timer = unsafe { &*TIMER0::ptr() };
        timer.events_compare[0].reset();
        // Reading it back makes sure that it is clear before the handler returns.
        timer.events_compare[0].read();
        clock::tick();
    }
}

impl<const MHZ: u32> Board for Microbit<MHZ> {
    type Interrupt = Interrupt;
    const KEYS: Interrupt = UART_INTERRUPT;
    const CORE_MHZ: u32 = MHZ;

    fn set_led(&mut self, is_lit: bool) {
        let Ok(()) = self.led.set_state(is_lit.into());
    }

    fn micros_since_tick(&self) -> u32 {
        self.timer.read()
    }
}

impl<const MHZ: u32> ErrorType for Microbit<MHZ> {
    type Error = Infallible;
}

impl<const MHZ: u32> Write for Microbit<MHZ> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, Infallible> {
        for &byte in bytes {
            self.flush()?;
            self.uart.events_txdrdy.reset();
            // SAFETY: any byte may be sent.
            self.uart.txd.write(|txd| unsafe { txd.txd().bits(byte) });
            self.is_sending = true;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        while self.is_sending && self.uart.events_txdrdy.read().bits() == 0 {}
        Ok(())
    }
}
