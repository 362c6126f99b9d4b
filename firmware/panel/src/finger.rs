//! A finger on resistive glass, which jitters, and reads wildly as it lands and lifts.

use embedded_graphics::prelude::Point;
use heapless::HistoryBuf;

/// A place is believed once this many readings in a row agree on it.
const AGREEING: usize = 4;
/// How far apart they may be: about 8 pixels, which a fast drag stays within.
const SPREAD: i32 = 100;
/// A finger has moved once it is further than this from where it was: about 3 pixels.
const JITTER: u32 = 36;
/// A light drag loses touch for moments, which must not end the word.
const LIFTED_AFTER: u8 = 15;
/// Pressures out of 8190, below which the place wanders. They are those of Slint's support for this
/// panel: a touch must land firmly, and may then ease off.
const LANDING_PRESSURE: i32 = 970;
const STAYING_PRESSURE: i32 = 345;

/// The touch chip's two voltages, from 0 to 4095, along the display's width and its height.
pub type Reading = Point;

/// What the glass says at one moment. It is asked every 2 ms while it is touched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    /// Nothing touches it.
    None,
    /// Something does, too lightly to tell where.
    Light,
    /// Something presses it here.
    Firm(Reading),
}

impl Contact {
    /// The contact that follows this one on glass that is touched, by the pressures before and
    /// after its `reading`.
    pub fn then(self, before: i32, reading: Reading, after: i32) -> Self {
        let least = match self {
            Self::Firm(_) => STAYING_PRESSURE,
            _ => LANDING_PRESSURE,
        };
        match before >= least && after >= STAYING_PRESSURE {
            true => Self::Firm(reading),
            false => Self::Light,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stroke {
    Landed(Reading),
    Moved(Reading),
    Lifted,
}

#[derive(Default)]
pub(crate) struct Finger {
    recent: HistoryBuf<Reading, AGREEING>,
    /// Where it was last said to be.
    place: Option<Reading>,
    /// How many more times in a row the glass must say that it has gone.
    patience: u8,
}

impl Finger {
    pub(crate) fn is_near(&self) -> bool {
        self.patience > 0
    }

    pub(crate) fn feel(&mut self, contact: Contact) -> Option<Stroke> {
        self.patience = match contact {
            Contact::None => self.patience.saturating_sub(1),
            _ => LIFTED_AFTER,
        };
        let Contact::Firm(reading) = contact else {
            self.recent.clear();
            return (self.place.take_if(|_| self.patience == 0)).map(|_| Stroke::Lifted);
        };
        self.recent.write(reading);
        let now = self.agreed()?;
        let stroke = match self.place {
            None => Stroke::Landed(now),
            Some(old) if old.x.abs_diff(now.x).max(old.y.abs_diff(now.y)) > JITTER => {
                Stroke::Moved(now)
            }
            Some(_) => return None,
        };
        self.place = Some(now);
        Some(stroke)
    }

    fn agreed(&self) -> Option<Reading> {
        let readings = || self.recent.iter().copied();
        let spread =
            readings().reduce(Point::component_max)? - readings().reduce(Point::component_min)?;
        let sum = readings().reduce(|sum, reading| sum + reading)?;
        (self.recent.is_full() && spread.x.max(spread.y) <= SPREAD).then(|| sum / AGREEING as i32)
    }
}
