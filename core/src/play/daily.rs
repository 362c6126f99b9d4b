//! The board of the day.

use core::ops::RangeInclusive;

use super::date::Date;
use crate::{
    boggle::{Board, Dealer, Dice, Rules, Size, SolveError, Solver, Within},
    dictionary::Vocabulary,
    random::Random,
};

const WORDS: RangeInclusive<u32> = 30..=90;
/// About one roll in four will do.
const TRIES: u32 = 300;
/// Keeps these boards apart from those of any seed.
const STREAM: u32 = 0xda11;

/// One untimed 4×4 board for each date. The aim is to find all of its everyday words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Daily {
    /// The board's day.
    pub date: Date,
    /// Whether that day is today, so that the board counts towards the streak.
    pub is_todays: bool,
}

impl Daily {
    /// The words that keep a streak alive.
    pub const STREAK_WORDS: u32 = 10;
    pub(super) const VOCABULARY: Vocabulary = Vocabulary::Everyday;

    /// The board for `date`: 30 to 90 everyday words, with every cell in one of them. On a
    /// list that makes no such board, it is the nearest that could be had.
    pub fn board(solver: &dyn Solver, date: Date) -> Result<Board, SolveError> {
        let words = Within::new(solver, Self::VOCABULARY);
        let mut dealer = Dealer::new(words, Rules::default(), (Dice::New, Size::default()), None);
        (dealer.wanted, dealer.tries) = (WORDS, TRIES);
        let random = &mut Random::stream(date.ordinal(), STREAM);
        Ok(dealer.deal(random)?.board)
    }
}
