//! The glass as the screen's pointer, and the light that a touch wakes.

use wordhoard_core::screen::{Action, Point};

use crate::{
    calibration::Calibration,
    finger::{Contact, Finger, Reading, Stroke},
    surface::{CELL_HEIGHT, CELL_WIDTH},
};

const DIM_AFTER_MS: u32 = 60_000;

/// Times are milliseconds from power-on, and may wrap.
pub struct Pointer {
    calibration: Calibration,
    finger: Finger,
    /// When it was last used, unless it has dimmed since.
    used_at: Option<u32>,
    /// Whether the present touch only woke it.
    is_waking: bool,
}

impl Pointer {
    /// One that is bright and untouched.
    pub fn new(calibration: Calibration) -> Self {
        Self {
            calibration,
            finger: Finger::default(),
            used_at: Some(0),
            is_waking: false,
        }
    }

    /// Takes what the glass says.
    pub fn feel(&mut self, contact: Contact, now: u32) -> Option<Action> {
        self.used_at
            .take_if(|then| now.wrapping_sub(*then) >= DIM_AFTER_MS);
        let stroke = self.finger.feel(contact)?;
        if let Stroke::Landed(_) = stroke {
            self.is_waking = self.is_dim();
        }
        self.wake(now);
        (!self.is_waking).then(|| match stroke {
            Stroke::Landed(reading) => Action::Press(self.locate(reading)),
            Stroke::Moved(reading) => Action::Drag(self.locate(reading)),
            Stroke::Lifted => Action::Release,
        })
    }

    /// Whether it needs to [feel](Self::feel) the glass again in 2 ms, even if that is untouched.
    pub fn is_following(&self) -> bool {
        self.finger.is_near()
    }

    /// Counts as a use, as when a key is typed.
    pub fn wake(&mut self, now: u32) {
        self.used_at = Some(now);
    }

    /// Whether it has been left alone for a minute.
    pub fn is_dim(&self) -> bool {
        self.used_at.is_none()
    }

    fn locate(&self, reading: Reading) -> Point {
        let pixel = self.calibration.locate(reading);
        Point {
            x: pixel.x as usize * Point::PER_CELL / CELL_WIDTH,
            y: pixel.y as usize * Point::PER_CELL / CELL_HEIGHT,
        }
    }
}
