//! Deals boards that are worth playing.

use core::ops::RangeInclusive;

use super::{
    Board, SolveError, Solver, Tray, Within,
    from_list::build_board,
    mend::{COARSE, MATURE, Mender, NOTICED},
};
use crate::{dictionary::Vocabulary, random::Random};

/// Enough for the fair number of words, which about one 4×4 roll in three reaches.
const USUAL_TRIES: u32 = 60;
/// Enough for a number that one roll in several hundred reaches.
const DEMANDING_TRIES: u32 = 3000;
/// How many boards are dealt or built, if being rid of the coarse words spoils each one.
const DEALS: u32 = 10;

/// A board from a [`Dealer`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deal {
    /// The board.
    pub board: Board,
    /// The number of words on it.
    pub words: u32,
    /// Whether it has enough words and no idle cell. If not, it is the best of the tries.
    pub is_good: bool,
}

/// How many words a good board has.
pub(crate) enum Wanted {
    /// A fair number for the size, the rules and the vocabulary.
    Fair,
    AtLeast(u32),
    /// So many, within this many rolls.
    Between(RangeInclusive<u32>, u32),
}

/// Where every dealt board comes from. A [kit](crate::play::Kit::dealer_for) gives one, so it
/// always has the words' grades and knows the coarse ones.
pub struct Dealer<'a> {
    /// What it rolls.
    pub tray: Tray<'a>,
    pub(crate) words: Within<'a>,
    pub(crate) coarse: Option<&'a dyn Solver>,
    /// The smallest vocabulary among those who will see the board.
    pub(crate) audience: Vocabulary,
    /// Whether the words are as few as a week's spellings.
    pub(crate) is_short_list: bool,
    pub(crate) wanted: Wanted,
    /// Once this is true, it settles for the best board so far.
    pub(crate) should_stop: &'a dyn Fn() -> bool,
}

impl Dealer<'_> {
    /// The first good roll in a bounded number of tries, or else the one with the most words.
    /// These are honest dice, which may spell anything.
    pub fn best_roll(&self, random: &mut Random) -> Result<Deal, SolveError> {
        let mut best = Deal {
            board: Board::blank(self.tray.shape.size(), self.tray.alphabet.qu()),
            words: 0,
            is_good: false,
        };
        for tried in 0..self.goal().1 {
            let board = self.tray.roll(random);
            let (words, is_good) = self.judge(&board)?;
            if tried == 0 || is_good || words > best.words {
                (best.board, best.words, best.is_good) = (board, words, is_good);
            }
            if is_good || (self.should_stop)() {
                break;
            }
        }
        Ok(best)
    }

    /// The [honest](Self::honest) deal, unless that spells what its audience should not see.
    pub(crate) fn deal(&self, random: &mut Random) -> Result<Deal, SolveError> {
        let mut deal = self.honest(random);
        // The smallest firmware has no room to mend a board, nor to copy one.
        if let (true, Ok(deal)) = (cfg!(feature = "play"), &mut deal) {
            if self.audience != Vocabulary::Full {
                self.rid_of(COARSE, deal, random)?;
            }
            if self.audience == Vocabulary::Basic {
                self.rid_of(MATURE, deal, random)?;
            }
        }
        deal
    }

    /// The best roll. If that is a failure with no word or only one, a board built from the
    /// list's words instead, provided that it holds more.
    #[inline(never)] // Its boards are off a small stack before the round is made.
    pub(crate) fn honest(&self, random: &mut Random) -> Result<Deal, SolveError> {
        let mut best = self.best_roll(random)?;
        if !best.is_good
            && best.words <= 1
            && !(self.should_stop)()
            && let Some(board) = &build_board(&self.tray, &self.words, random)
            && let (words, _) = self.judge(board)?
            && words > best.words
        {
            best.board.clone_from(board);
            (best.words, best.is_good) = (words, self.is_enough_if_built(words));
        }
        Ok(best)
    }

    /// Mends a deal that spells a word within `reach`, and deals again if that spoils it.
    pub(crate) fn rid_of(
        &self,
        reach: Vocabulary,
        deal: &mut Deal,
        random: &mut Random,
    ) -> Result<(), SolveError> {
        let Some(mender) = self.mender(reach, self.words.rules.min_length.min(NOTICED)) else {
            return Ok(());
        };
        for tried in 1..=DEALS {
            let Some(board) = mender.mended(&deal.board, random)? else {
                break;
            };
            let (words, is_good) = self.judge(&board)?;
            let was_good_roll = deal.is_good && (is_good || self.judge(&deal.board)?.1);
            let is_spoilt = (was_good_roll && !is_good) || (words == 0 && deal.words > 0);
            deal.is_good =
                is_good || (deal.is_good && !is_spoilt && self.is_enough_if_built(words));
            (deal.board, deal.words) = (board, words);
            if !is_spoilt || tried == DEALS || (self.should_stop)() {
                break;
            }
            *deal = self.honest(random)?;
        }
        Ok(())
    }

    /// A board built from a short list, or else a roll, that is fit for a child.
    pub(crate) fn build(&self, random: &mut Random) -> Result<Board, SolveError> {
        let mut board = self.tray.roll(random);
        for _ in 0..DEALS {
            board = build_board(&self.tray, &self.words, random).unwrap_or(board);
            for mender in [COARSE, MATURE].iter().flat_map(|&it| self.mender(it, 1)) {
                board = mender.mended(&board, random)?.unwrap_or(board);
            }
            if self.judge(&board)?.0 > 0 {
                break;
            }
        }
        Ok(board)
    }

    fn mender(&self, reach: Vocabulary, shortest: usize) -> Option<Mender<'_>> {
        Some(Mender {
            tray: &self.tray,
            coarse: self.coarse?,
            reach,
            shortest,
            kept: self.is_short_list.then_some(&self.words),
        })
    }

    /// The number of words on `board`, and whether that is as wanted with every tile in one.
    /// No board is dealt without passing through here.
    fn judge(&self, board: &Board) -> Result<(u32, bool), SolveError> {
        let (words, used) = self.words.on(board)?;
        let mut tiles = (0..).zip(board.tiles());
        let is_good = self.goal().0.contains(&words)
            && tiles.all(|(cell, tile)| used.contains(cell) || tile.is_hole());
        Ok((words, is_good))
    }

    /// A built board need not have a fair number of words, but only as many as were asked for.
    fn is_enough_if_built(&self, words: u32) -> bool {
        !matches!(self.wanted, Wanted::AtLeast(fewest) if words < fewest)
    }

    /// How many words a good board has, and the most rolls to make for one.
    fn goal(&self) -> (RangeInclusive<u32>, u32) {
        match &self.wanted {
            Wanted::Fair => (self.fair_number()..=u32::MAX, USUAL_TRIES),
            Wanted::AtLeast(fewest) => (*fewest..=u32::MAX, DEMANDING_TRIES),
            Wanted::Between(words, tries) => (words.clone(), *tries),
        }
    }

    /// Five words a cell from 4×4 up, fewer on cramped boards or in a small vocabulary, and a
    /// third fewer for each letter that the shortest word has over three.
    fn fair_number(&self) -> u32 {
        let per_cell = match self.words.vocabulary {
            Vocabulary::Basic => 2,
            Vocabulary::Everyday => 3,
            Vocabulary::Clean | Vocabulary::Full => 5,
        };
        let size = self.tray.shape.size();
        let breadth = size.rows().min(size.columns()).min(4);
        let words = size.cells() * breadth * breadth * per_cell / 16;
        (3..self.words.rules.min_length.min(16)).fold(words, |words, _| words * 2 / 3) as u32
    }
}
