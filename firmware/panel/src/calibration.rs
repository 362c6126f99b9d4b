//! Which pixel lies under a reading of the glass.

use embedded_graphics::prelude::Point;
use heapless::Vec;

use crate::{
    finger::{Contact, Finger, Reading, Stroke},
    surface::{HEIGHT, WIDTH},
};

/// Three corners of a rectangle settle the calibration, and the fourth checks it.
const CROSSES: [Point; 4] = [
    Point::new(32, 24),
    Point::new(288, 24),
    Point::new(288, 216),
    Point::new(32, 216),
];
/// The pixels by which the check may miss.
const TOLERANCE: u32 = 14;
/// The least area that the readings may span: a sixteenth of the chip's range.
const LEAST_AREA: i32 = 1024 * 1024;

/// The readings at the first three crosses. They allow for glass that is turned or mirrored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Calibration([Reading; 3]);

/// Asks for a touch on each cross, until the four of them agree.
#[derive(Default)]
pub struct Calibrating {
    finger: Finger,
    readings: Vec<Reading, 4>,
    /// Where the finger was last. It has settled by the time that it lifts.
    last: Reading,
    /// Whether the finger that asked for this has gone.
    has_begun: bool,
    has_missed: bool,
}

/// What a finger that lifts has led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// There is a new [prompt](Calibrating::prompt).
    Next,
    /// It is finished.
    Done(Calibration),
}

impl Calibration {
    /// From the ranges that Slint's board support gives for this panel.
    pub const PUBLISHED: Self = Self([
        Point::new(3502, 638),
        Point::new(662, 638),
        Point::new(662, 3438),
    ]);

    /// Its stored form: each reading's two numbers, as 16 bits with the low byte first.
    pub fn to_bytes(self) -> [u8; 12] {
        let numbers = self
            .0
            .map(|reading| [reading.x, reading.y].map(|n| (n as u16).to_le_bytes()));
        core::array::from_fn(|at| numbers.as_flattened().as_flattened()[at])
    }

    /// Reads the stored form, unless no panel could have given it.
    pub fn from_bytes(bytes: [u8; 12]) -> Option<Self> {
        let number = |at: usize| i32::from(u16::from_le_bytes([bytes[at], bytes[at + 1]]));
        Self::new([0, 4, 8].map(|at| Point::new(number(at), number(at + 2))))
    }

    fn new(readings: [Reading; 3]) -> Option<Self> {
        let [first, second, third] = readings;
        let is_in_range = readings
            .iter()
            .all(|reading| reading.x.max(reading.y) < 4096);
        (is_in_range && area(second - first, third - second).abs() >= LEAST_AREA)
            .then_some(Self(readings))
    }

    /// The nearest pixel of the display.
    pub(crate) fn locate(self, reading: Reading) -> Point {
        let [first, second, third] = self.0;
        let (across, down, way) = (second - first, third - second, reading - first);
        let (span, whole) = (CROSSES[2] - CROSSES[0], i64::from(area(across, down)));
        let scale = |part: i32, length: i32| (i64::from(part) * i64::from(length) / whole) as i32;
        let pixel = CROSSES[0]
            + Point::new(
                scale(area(way, down), span.x),
                scale(area(across, way), span.y),
            );
        let last = Point::new(WIDTH as i32 - 1, HEIGHT as i32 - 1);
        pixel.component_max(Point::zero()).component_min(last)
    }
}

impl Calibrating {
    /// What to say, and where to draw the cross.
    pub fn prompt(&self) -> (&'static str, Option<Point>) {
        let text = match (self.has_begun, self.has_missed && self.readings.is_empty()) {
            (false, _) => return ("Let go, to calibrate the glass.", None),
            (_, true) => "Those did not line up. Touch the middle of each cross.",
            _ => "Touch the middle of the cross.",
        };
        (text, CROSSES.get(self.readings.len()).copied())
    }

    /// Takes what the glass says.
    pub fn feel(&mut self, contact: Contact) -> Option<Progress> {
        let stroke = self.finger.feel(contact);
        if !self.has_begun {
            self.has_begun = !self.finger.is_near();
            return self.has_begun.then_some(Progress::Next);
        }
        if let Stroke::Landed(reading) | Stroke::Moved(reading) = stroke? {
            self.last = reading;
            return None;
        }
        let _ = self.readings.push(self.last);
        let [first, second, third, check] = self.readings[..] else {
            return Some(Progress::Next);
        };
        self.readings.clear();
        let made = Calibration::new([first, second, third]).filter(|calibration| {
            let miss = calibration.locate(check) - CROSSES[3];
            miss.x.unsigned_abs().max(miss.y.unsigned_abs()) <= TOLERANCE
        });
        self.has_missed = made.is_none();
        Some(made.map_or(Progress::Next, Progress::Done))
    }
}

/// The signed area of the parallelogram on two sides.
fn area(one: Point, other: Point) -> i32 {
    one.x * other.y - one.y * other.x
}
