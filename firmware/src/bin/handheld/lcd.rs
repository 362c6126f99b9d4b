//! Waveshare's board: its pins, its two chips and its light.

use embedded_hal::{
    delay::DelayNs,
    digital::{InputPin, PinState},
    pwm::SetDutyCycle,
};
use mipidsi::{
    Builder, Display,
    models::ST7789,
    options::{ColorInversion, Orientation, Rotation},
};
use rp2040_hal::{
    gpio::{
        FunctionNull, FunctionSioInput, FunctionSioOutput, FunctionSpi, Interrupt, Pin, PullDown,
        PullUp, ValidFunction, bank0::Gpio17,
    },
    pac::SPI1,
    pwm::{FreeRunning, Pwm6, Slice, Slices},
};
use wordhoard_firmware::rp::{Pico, Spare};
use wordhoard_panel::{Contact, Painter};

use crate::{
    bus::{Bus, Output, St7789, Xpt2046},
    timer::Timer,
};

/// The light's period, in cycles: 20 kHz, which can be neither seen nor heard.
const LIGHT_PERIOD: u16 = 6250;
const DIM_PERCENT: u8 = 10;

pub(crate) struct Lcd {
    pub(crate) timer: Timer,
    display: Display<St7789, ST7789, Output>,
    touch: Xpt2046,
    contact: Contact,
    /// Low while the glass is touched.
    pen: Pin<Gpio17, FunctionSioInput, PullUp>,
    light: Slice<Pwm6, FreeRunning>,
}

impl Lcd {
    /// Starts it with the light off, since the display wakes up full of noise.
    pub(crate) fn start(spare: Spare) -> (Self, Pico) {
        let (pins, mut resets) = (spare.pins, spare.resets);
        resets
            .reset()
            .modify(|_, held| held.spi1().clear_bit().timer().clear_bit());
        while resets.reset_done().read().spi1().bit_is_clear() {}
        while resets.reset_done().read().timer().bit_is_clear() {}
        let mut timer = Timer::new(spare.timer);

        let mut light = Slices::new(spare.pwm, &mut resets).pwm6;
        light.set_top(LIGHT_PERIOD - 1);
        light.channel_b.output_to(pins.gpio13);
        light.enable();

        let (is_data, reset) = (high(pins.gpio8), high(pins.gpio15));
        let (display_select, touch_select) = (high(pins.gpio9), high(pins.gpio16));
        // This keeps a card in the slot off the bus.
        high(pins.gpio22);
        pins.gpio10.into_function::<FunctionSpi>();
        pins.gpio11.into_function::<FunctionSpi>();
        pins.gpio12.into_function::<FunctionSpi>();
        let bus = Bus(defmt::unwrap!(cortex_m::singleton!(: SPI1 = spare.spi1)));

        let mut touch = Xpt2046 {
            bus,
            select: touch_select,
        };
        // Until its first command, it may not signal touches.
        touch.feel(Contact::None);
        let display = Builder::new(
            ST7789,
            St7789 {
                bus,
                select: display_select,
                is_data,
            },
        )
        .reset_pin(reset)
        .orientation(Orientation::new().rotate(Rotation::Deg90))
        .invert_colors(ColorInversion::Inverted)
        .init(&mut timer);
        let panel = Self {
            timer,
            display: defmt::unwrap!(display.ok()),
            touch,
            contact: Contact::None,
            pen: pins.gpio17.into_pull_up_input(),
            light,
        };
        (panel, Pico::new(pins.gpio25))
    }

    pub(crate) fn show(&mut self, painter: &mut Painter) {
        painter.paint(&mut |area, pixels| {
            let (first, end) = (area.top_left, area.top_left + area.size);
            let [left, top, right, bottom] =
                [first.x, first.y, end.x - 1, end.y - 1].map(|edge| edge as u16);
            let Ok(()) =
                (self.display).set_pixels(left, top, right, bottom, pixels.iter().copied());
        });
    }

    pub(crate) fn light(&mut self, is_dim: bool) {
        let percent = if is_dim { DIM_PERCENT } else { 100 };
        let Ok(()) = self.light.channel_b.set_duty_cycle_percent(percent);
    }

    pub(crate) fn feel(&mut self) -> Contact {
        self.contact = match self.pen.is_low() {
            Ok(true) => self.touch.feel(self.contact),
            Ok(false) => Contact::None,
        };
        self.contact
    }

    pub(crate) fn feel_after(&mut self, micros: u32) -> Contact {
        self.timer.delay_us(micros);
        self.feel()
    }

    /// Ends the next sleep after so long, or else at a touch.
    pub(crate) fn wake_in(&mut self, micros: Option<u32>) {
        self.timer.set_alarm(micros);
        (self.pen).set_interrupt_enabled(Interrupt::LevelLow, micros.is_none());
    }
}

fn high<I: ValidFunction<FunctionSioOutput>>(pin: Pin<I, FunctionNull, PullDown>) -> Output {
    (pin.into_push_pull_output_in_state(PinState::High)).into_dyn_pin()
}
