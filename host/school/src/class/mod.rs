//! How each pupil has done at each word, from lines of history.

mod spreadsheet;
mod tally;
mod tries;

pub use spreadsheet::csv;
pub use tally::{Class, HardWord, Pupil, hand_in};
pub use tries::{Standing, Tries};
