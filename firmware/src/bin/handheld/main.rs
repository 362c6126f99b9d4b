//! A Pico on Waveshare's Pico-ResTouch-LCD-2.8. Its USB socket still has the console.

#![no_std]
#![no_main]

mod bus;
mod lcd;
mod timer;

use core::convert::Infallible;

use cortex_m_rt::entry;
use embedded_io::{ErrorType, Write};
use rp2040_hal::pac::Interrupt;
use wordhoard_core::{
    console::{Console, Input},
    pool::{Pool, ledger_len},
    screen::Screen,
};
use wordhoard_firmware::{
    Board, history,
    rp::{self, POOL_SLOTS, Pico},
    run,
};
use wordhoard_panel::{Calibrating, Calibration, Contact, Painter, Pointer, Progress, SURFACE};

use self::lcd::Lcd;

/// How often a finger is followed.
const SAMPLE_MICROS: u32 = 2000;
/// Glass that is touched for this many samples at power-on is being held.
const HELD_SAMPLES: u32 = 25;
/// After half a minute with no answer, the glass was only leant on.
const PATIENT_SAMPLES: u32 = 30_000_000 / SAMPLE_MICROS;

struct Handheld {
    pico: Pico,
    lcd: Lcd,
    painter: &'static mut Painter,
    pointer: Pointer,
}

#[entry]
fn main() -> ! {
    static mut SLOTS: [u32; POOL_SLOTS] = [0; POOL_SLOTS];
    static mut LEDGER: [u32; ledger_len(POOL_SLOTS)] = [0; ledger_len(POOL_SLOTS)];
    static mut PAINTER: Painter = Painter::new();
    static mut SCREEN: Screen = Screen::new();

    let (mut lcd, pico) = Lcd::start(rp::start());
    let journal = history::open();
    if is_held(&mut lcd)
        && let Some(made) = calibrate(&mut lcd, PAINTER)
    {
        journal.write_calibration(made.to_bytes());
    }
    let stored = journal.calibration().and_then(Calibration::from_bytes);
    let handheld = Handheld {
        pico,
        lcd,
        painter: PAINTER,
        pointer: Pointer::new(stored.unwrap_or(Calibration::PUBLISHED)),
    };
    run(handheld, &Pool::new(SLOTS, LEDGER), 0, |console| {
        console.add_play(journal);
        console.add_shelf(history::open_shelf());
        console.add_panel(SCREEN, SURFACE);
    })
}

fn is_held(lcd: &mut Lcd) -> bool {
    (0..HELD_SAMPLES).all(|_| lcd.feel_after(SAMPLE_MICROS) != Contact::None)
}

fn calibrate(lcd: &mut Lcd, painter: &mut Painter) -> Option<Calibration> {
    let mut calibrating = Calibrating::default();
    loop {
        let (text, cross) = calibrating.prompt();
        painter.add_notice(text);
        cross.into_iter().for_each(|cross| painter.add_cross(cross));
        lcd.show(painter);
        lcd.light(false);
        let mut samples = (0..PATIENT_SAMPLES).map(|_| lcd.feel_after(SAMPLE_MICROS));
        if let Progress::Done(made) = samples.find_map(|contact| calibrating.feel(contact))? {
            return Some(made);
        }
    }
}

impl Board for Handheld {
    type Interrupt = Interrupt;
    const KEYS: Interrupt = Pico::KEYS;
    const CORE_MHZ: u32 = Pico::CORE_MHZ;

    fn set_led(&mut self, is_lit: bool) {
        self.pico.set_led(is_lit);
    }

    fn has_new_terminal(&mut self) -> bool {
        self.pico.has_new_terminal()
    }

    fn sleep() {
        timer::sleep();
    }

    fn serve(&mut self, console: &mut Console<'_>, input: Input, now: u32) {
        if input != Input::Tick {
            self.pointer.wake(now);
        }
        if !self.lcd.timer.is_waiting() {
            let action = self.pointer.feel(self.lcd.feel(), now);
            self.lcd
                .wake_in(self.pointer.is_following().then_some(SAMPLE_MICROS));
            if let Some(action) = action {
                console.act_on_panel(self.painter.resolve(action), now);
            }
        }
        if console.draw_panel(now, &mut |widget| self.painter.add(widget)) {
            self.lcd.show(self.painter);
        }
        self.lcd.light(self.pointer.is_dim());
    }

    fn show_fault(&mut self, text: &str) {
        self.painter.add_notice(text);
        self.lcd.show(self.painter);
        self.lcd.light(false);
    }
}

impl ErrorType for Handheld {
    type Error = Infallible;
}

impl Write for Handheld {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, Infallible> {
        self.pico.write(bytes)
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        self.pico.flush()
    }
}
