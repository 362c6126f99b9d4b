//! The board of the day.

use core::ops::RangeInclusive;

use super::{boggle::BoggleMatch, kit::Kit, rank::Rank, short_list::is_short};
use crate::{
    boggle::{Board, COARSE, MATURE, SolveError, Wanted},
    commands::BoggleOptions,
    date::Date,
    dictionary::Vocabulary,
    random::Random,
};

const WORDS: RangeInclusive<u32> = 30..=90;
/// About one roll in four will do.
const TRIES: u32 = 300;
/// Keeps these boards apart from those of any seed.
const STREAM: u32 = 0xda11;

/// One untimed 4×4 board for each date. The aim is to find all of its words in the player's vocabulary.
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
    /// The words that a board is judged by, and that are played unless others are chosen.
    pub(super) const VOCABULARY: Vocabulary = Vocabulary::Everyday;

    /// The board for `date`: 30 to 90 everyday words, with every cell in one of them, and nothing
    /// [coarse](Kit::coarse). On a list that makes no such board, it is the nearest that could be had.
    pub fn board(kit: &Kit<'_>, date: Date) -> Result<Board, SolveError> {
        Self::board_for(kit, date, Self::VOCABULARY, &mut |_| false)
    }

    /// A child has another on a day when that one is not for children. Whoever `has_begun` either
    /// of them keeps it, and likewise the board that they were both made from.
    pub(super) fn board_for(
        kit: &Kit<'_>,
        date: Date,
        audience: Vocabulary,
        has_begun: &mut dyn FnMut(&Board) -> bool,
    ) -> Result<Board, SolveError> {
        let mut dealer = kit.dealer_for(&BoggleOptions::default());
        dealer.words.vocabulary = Self::VOCABULARY;
        dealer.wanted = Wanted::Between(WORDS, TRIES);
        dealer.is_short_list = is_short(kit);
        // Everybody must get the same board, however long it takes.
        dealer.should_stop = &|| false;
        let random = &mut Random::stream(date.ordinal(), STREAM);
        let mut deal = dealer.honest(random)?;
        let honest = deal.board.clone();
        dealer.rid_of(COARSE, &mut deal, random)?;
        let usual = deal.board.clone();
        dealer.rid_of(MATURE, &mut deal, random)?;
        let boards = match audience == Vocabulary::Basic || dealer.is_short_list {
            true => [&deal.board, &usual, &honest],
            false => [&usual, &deal.board, &honest],
        };
        let begun = boards.into_iter().find(|board| has_begun(board));
        Ok(begun.unwrap_or(boards[0]).clone())
    }
}

/// How far the player has come on a daily board, with nothing to spoil it for others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DailyProgress {
    /// Which board.
    pub daily: Daily,
    /// The words found, of the `total`.
    pub found: u32,
    /// The words to find.
    pub total: u32,
    /// The other words found.
    pub bonus: u32,
    /// The player's streak, in days.
    pub streak: u32,
    /// Whether the board was today's when it was opened, and the day has since changed.
    pub is_overtaken: bool,
    /// The history's count of changes, when this was read from it.
    pub(super) changes: u32,
    is_childs: bool,
}

impl DailyProgress {
    /// `None` if `boggle` has nothing to find.
    pub(super) fn new(date: Date, today: Option<Date>, boggle: &BoggleMatch<'_>) -> Option<Self> {
        let (total, is_todays) = (boggle.round().total().words, Some(date) == today);
        (total > 0).then_some(Self {
            daily: Daily { date, is_todays },
            found: 0,
            total,
            bonus: 0,
            streak: 0,
            is_overtaken: false,
            changes: 0,
            is_childs: boggle.round().vocabulary() == Vocabulary::Basic,
        })
    }

    pub(super) fn follow_date(&mut self, today: Option<Date>) {
        let was_todays = self.daily.is_todays || self.is_overtaken;
        self.daily.is_todays = Some(self.daily.date) == today;
        self.is_overtaken = was_todays && !self.daily.is_todays;
    }

    /// How well it is going.
    pub fn rank(&self) -> Rank {
        Rank::of(self.found, self.total)
    }

    /// With the words that `boggle` now has.
    pub(super) fn on(mut self, boggle: &BoggleMatch<'_>) -> Self {
        self.found = boggle.round().progress().words;
        self.bonus = boggle.round().score().words - self.found;
        self
    }

    /// All the words found, bonus words too.
    pub fn words(&self) -> u32 {
        self.found + self.bonus
    }

    /// How many [words](Self::words) keep the streak alive, if this board counts towards it.
    pub fn words_for_streak(&self) -> Option<u32> {
        // A board may have fewer than that in a child's vocabulary.
        let most = if self.is_childs { self.total } else { u32::MAX };
        let words = Daily::STREAK_WORDS.min(most);
        self.daily.is_todays.then_some(words)
    }

    /// Whether the board counts towards the streak, and has enough words for it.
    pub fn keeps_streak(&self) -> bool {
        self.words_for_streak()
            .is_some_and(|enough| self.words() >= enough)
    }
}
