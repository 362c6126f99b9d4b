//! SPI1, which the display and the touch chip share at different speeds.
//!
//! The HAL's driver waits for each byte to come back, which would halve the display's speed.

use core::convert::Infallible;

use embedded_hal::digital::OutputPin;
use mipidsi::interface::{Interface, InterfaceKind};
use rp2040_hal::{
    gpio::{DynPinId, FunctionSioOutput, Pin, PullDown},
    pac::SPI1,
};
use wordhoard_panel::{Contact, Reading};

pub(crate) type Output = Pin<DynPinId, FunctionSioOutput, PullDown>;

/// What 125 MHz is divided by: the ST7789 takes a bit in 16 ns, and the XPT2046 in 400.
const DISPLAY_DIVISOR: u8 = 2;
const TOUCH_DIVISOR: u8 = 64;
/// The XPT2046's commands for 12 differential bits, after which it signals touches again.
const ALONG_WIDTH: u8 = 0x90;
const ALONG_HEIGHT: u8 = 0xd0;
const PRESSURE_RISING: u8 = 0xb0;
const PRESSURE_FALLING: u8 = 0xc0;

#[derive(Clone, Copy)]
pub(crate) struct Bus(pub(crate) &'static SPI1);

pub(crate) struct St7789 {
    pub(crate) bus: Bus,
    pub(crate) select: Output,
    pub(crate) is_data: Output,
}

pub(crate) struct Xpt2046 {
    pub(crate) bus: Bus,
    pub(crate) select: Output,
}

impl Bus {
    /// Runs `talk` with one chip selected, in mode 3 and in words of so many bits.
    fn with<T>(self, select: &mut Output, divisor: u8, bits: u8, talk: impl FnOnce() -> T) -> T {
        let spi = self.0;
        spi.sspcr1().reset();
        // SAFETY: the divisors are even, and a word has 8 or 16 bits.
        spi.sspcpsr()
            .write(|clock| unsafe { clock.cpsdvsr().bits(divisor) });
        // SAFETY: likewise.
        spi.sspcr0()
            .write(|frame| unsafe { frame.dss().bits(bits - 1).spo().set_bit().sph().set_bit() });
        spi.sspcr1().write(|control| control.sse().set_bit());
        let Ok(()) = select.set_low();
        let answer = talk();
        self.finish();
        let Ok(()) = select.set_high();
        answer
    }

    #[inline(always)]
    fn send(self, word: u16) {
        while self.0.sspsr().read().tnf().bit_is_clear() {}
        // SAFETY: any word is valid.
        self.0
            .sspdr()
            .write(|data| unsafe { data.bits(word.into()) });
    }

    fn exchange(self, byte: u8) -> u8 {
        self.send(byte.into());
        while self.0.sspsr().read().rne().bit_is_clear() {}
        self.0.sspdr().read().bits() as u8
    }

    /// Waits for the last word to leave, and drops what came back.
    fn finish(self) {
        while self.0.sspsr().read().bsy().bit_is_set() {}
        while self.0.sspsr().read().rne().bit_is_set() {
            self.0.sspdr().read();
        }
    }
}

impl Interface for St7789 {
    type Word = u16;
    type Error = Infallible;
    const KIND: InterfaceKind = InterfaceKind::Serial4Line;

    fn send_command(&mut self, command: u8, arguments: &[u8]) -> Result<(), Infallible> {
        let bus = self.bus;
        bus.with(&mut self.select, DISPLAY_DIVISOR, 8, || {
            self.is_data.set_low()?;
            bus.send(command.into());
            bus.finish();
            self.is_data.set_high()?;
            arguments.iter().for_each(|&byte| bus.send(byte.into()));
            Ok(())
        })
    }

    fn send_pixels<const N: usize>(
        &mut self,
        pixels: impl IntoIterator<Item = [u16; N]>,
    ) -> Result<(), Infallible> {
        let bus = self.bus;
        bus.with(&mut self.select, DISPLAY_DIVISOR, 16, || {
            for pixel in pixels {
                // A pixel is one word.
                bus.send(pixel[0]);
            }
        });
        Ok(())
    }

    fn send_repeated_pixel<const N: usize>(
        &mut self,
        pixel: [u16; N],
        count: u32,
    ) -> Result<(), Infallible> {
        self.send_pixels((0..count).map(|_| pixel))
    }
}

impl Xpt2046 {
    /// Where glass that is being touched is pressed, given the `last` contact.
    pub(crate) fn feel(&mut self, last: Contact) -> Contact {
        let bus = self.bus;
        let measure = |command| {
            bus.exchange(command);
            // A bit for the conversion, twelve of the answer, and three to spare.
            i32::from(u16::from_be_bytes([bus.exchange(0), bus.exchange(0)]) >> 3 & 4095)
        };
        let median = |command| {
            let [a, b, c] = [command; 3].map(measure);
            c.clamp(a.min(b), a.max(b))
        };
        let pressure = || measure(PRESSURE_RISING) + 4095 - measure(PRESSURE_FALLING);
        bus.with(&mut self.select, TOUCH_DIVISOR, 8, || {
            let before = pressure();
            let reading = Reading::new(median(ALONG_WIDTH), median(ALONG_HEIGHT));
            last.then(before, reading, pressure())
        })
    }
}
