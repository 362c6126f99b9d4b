//! Days of the calendar.

use core::{fmt, str::FromStr};

use thiserror::Error;

use crate::text::number;

/// A day from the year 1 to 9999. It parses and displays as `YYYY-MM-DD`.
///
/// ```
/// use wordhoard_core::play::Date;
///
/// assert_eq!("2028-02-29".parse(), Date::new(2028, 2, 29));
/// assert!("2027-02-29".parse::<Date>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Date {
    year: u16,
    month: u8,
    day: u8,
}

impl Date {
    /// Checks that the calendar has this day.
    pub fn new(year: u32, month: u32, day: u32) -> Result<Self, DateError> {
        let exists = (1..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in(year, month)).contains(&day);
        let (year, month, day) = (year as u16, month as u8, day as u8);
        exists.then_some(Self { year, month, day }).ok_or(DateError)
    }

    pub(crate) fn parse(text: &[u8]) -> Result<Self, DateError> {
        let mut numbers = text.split(|&byte| byte == b'-').map(number);
        match [(); 4].map(|()| numbers.next()) {
            // Four digits, or 01-02-03 would be taken for a day in the year 1.
            [Some(Some(year)), Some(Some(month)), Some(Some(day)), None]
                if text[4] == b'-' && !text[..4].contains(&b'-') =>
            {
                Self::new(year, month, day)
            }
            _ => Err(DateError),
        }
    }

    /// The day with this [place](Self::ordinal), if the calendar has one.
    pub(crate) fn from_ordinal(ordinal: u32) -> Option<Self> {
        let first_of = |year: u32, month: u32| Self::new(year, month, 1).ok();
        let months = (ordinal.saturating_sub(1) / 366..)
            .flat_map(|year| (1..=12).map(move |month| (year + 1, month)));
        let firsts = months.map_while(|(year, month)| first_of(year, month));
        let first = firsts
            .take_while(|first| first.ordinal() <= ordinal)
            .last()?;
        let day = 1 + ordinal - first.ordinal();
        Self::new(first.year.into(), first.month.into(), day).ok()
    }

    /// The day of the month, the month's place from 0, and the year.
    #[cfg(feature = "translations")]
    pub(crate) fn parts(self) -> (u8, usize, u16) {
        (self.day, usize::from(self.month) - 1, self.year)
    }

    /// The day of the month.
    pub(crate) fn day(self) -> u32 {
        self.day.into()
    }

    /// The day's place in the calendar, from 1, which is a Monday.
    pub(crate) fn ordinal(self) -> u32 {
        let (year, years_past) = (u32::from(self.year), u32::from(self.year) - 1);
        let leap_days = years_past / 4 - years_past / 100 + years_past / 400;
        let months_past = (1..self.month.into()).map(|month| days_in(year, month));
        years_past * 365 + leap_days + months_past.sum::<u32>() + u32::from(self.day)
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let is_leap = year.is_multiple_of(if year.is_multiple_of(100) { 400 } else { 4 });
    match month {
        2 => 28 + u32::from(is_leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl FromStr for Date {
    type Err = DateError;

    fn from_str(text: &str) -> Result<Self, DateError> {
        Self::parse(text.as_bytes())
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

/// Some text or numbers are not a [`Date`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct DateError;
