//! One machine's share of a proof.

use std::{fmt, str::FromStr};

const MOST_PARTS: u32 = 100_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Part {
    /// From 1.
    number: u32,
    pub(super) of: u32,
}

impl Part {
    pub(super) const WHOLE: Self = Self { number: 1, of: 1 };

    pub(super) fn all(of: u32) -> impl Iterator<Item = Self> {
        (1..=of).map(move |number| Self { number, of })
    }

    /// The numbers of its classes, when there are `count` in all.
    pub(super) fn classes(self, count: usize) -> impl Iterator<Item = usize> {
        (self.number as usize - 1..count).step_by(self.of as usize)
    }
}

impl FromStr for Part {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let numbers = text.split_once('/');
        match numbers.map(|(number, of)| (number.parse(), of.parse())) {
            Some((Ok(number @ 1..), Ok(of @ ..=MOST_PARTS))) if number <= of => {
                Ok(Self { number, of })
            }
            _ => Err(format!(
                "write it as in 3/8, from 1, with up to {MOST_PARTS} parts"
            )),
        }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.of)
    }
}
