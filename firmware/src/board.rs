//! What the shared loop needs from a board.

use core::convert::Infallible;

use cortex_m::{asm, interrupt::InterruptNumber, peripheral::SYST};
use embedded_io::Write;
use wordhoard_core::console::{Console, Input};

/// A board. It writes to its console.
pub trait Board: Write<Error = Infallible> {
    /// The chip's interrupts.
    type Interrupt: InterruptNumber;
    /// The interrupt that brings keys, which is masked while their queue is full.
    const KEYS: Self::Interrupt;
    /// The processor's speed.
    const CORE_MHZ: u32;

    /// Turns the LED that shows life on or off.
    fn set_led(&mut self, is_lit: bool);

    /// Microseconds since the last [tick](crate::clock::tick). As provided, it reads SysTick.
    fn micros_since_tick(&self) -> u32 {
        (SYST::get_reload() - SYST::get_current()) / Self::CORE_MHZ
    }

    /// Whether a terminal has opened the port since this was last asked. A UART cannot tell.
    fn has_new_terminal(&mut self) -> bool {
        false
    }

    /// Sleeps until there may be something to do. Interrupts are off meanwhile.
    fn sleep() {
        asm::wfi();
    }

    /// Attends to whatever the board has beside its port, such as a panel, after each key or tick.
    fn serve(&mut self, _console: &mut Console<'_>, _input: Input, _now: u32) {}

    /// Says there why the game cannot start.
    fn show_fault(&mut self, _text: &str) {}
}
