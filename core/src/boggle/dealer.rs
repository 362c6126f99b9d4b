//! Deals boards that are worth playing.

use core::ops::RangeInclusive;

use super::{
    Board, Rules, SolveError, Solver, Tray, Within, from_list::build_board, make::is_inside,
};
use crate::{dictionary::Vocabulary, random::Random};

/// Enough for the fair number of words, which about one 4×4 roll in three reaches.
const USUAL_TRIES: u32 = 60;
/// Enough for a number that one roll in several hundred reaches.
const DEMANDING_TRIES: u32 = 3000;
/// How many boards are built, if being rid of the coarse words costs each one all its own.
const BUILDS: u32 = 10;
const CHANGES: u32 = 1000;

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
    pub(crate) wanted: Wanted,
    /// Once this is true, it settles for the best board so far.
    pub(crate) should_stop: &'a dyn Fn() -> bool,
}

impl Dealer<'_> {
    /// The first good roll in a bounded number of tries, or else the one with the most words.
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

    /// The best roll. If that is a failure with no word or only one, a board built from the
    /// list's words instead, provided that it holds more.
    #[inline(never)] // Its boards are off a small stack before the round is made.
    pub(crate) fn deal(&self, random: &mut Random) -> Result<Deal, SolveError> {
        let mut best = self.best_roll(random)?;
        if !best.is_good
            && best.words <= 1
            && !(self.should_stop)()
            && let Some(board) = &build_board(&self.tray, &self.words, random)
            && let (words, _) = self.judge(board)?
            && words > best.words
        {
            best.board.clone_from(board);
            // It need not have a fair number of words, but only as many as were asked for.
            best.is_good = !matches!(self.wanted, Wanted::AtLeast(fewest) if words < fewest);
            best.words = words;
        }
        Ok(best)
    }

    /// A board built from a short list, or else a roll. It spells a coarse word only inside one
    /// of the list's.
    pub(crate) fn build(&self, random: &mut Random) -> Result<Board, SolveError> {
        let mut board = self.tray.roll(random);
        for _ in 0..BUILDS {
            board = build_board(&self.tray, &self.words, random).unwrap_or(board);
            for _ in 0..CHANGES {
                let Some(cell) = self.coarse_cell(&board, random)? else {
                    break;
                };
                let other = self.tray.roll(random);
                board = board.with_tile(cell, other.tile(cell)).unwrap_or(other);
            }
            if self.judge(&board)?.0 > 0 {
                break;
            }
        }
        Ok(board)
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

    /// A cell of a coarse word: if there is one, a cell that none of the list's words needs.
    fn coarse_cell(&self, board: &Board, random: &mut Random) -> Result<Option<usize>, SolveError> {
        let (Some(coarse), mut chosen) = (self.coarse, None) else {
            return Ok(None);
        };
        let (_, in_use) = self.words.on(board)?;
        coarse.solve(board, Rules::READABLE, &mut |word, path| {
            let mut is_excused = false;
            self.words
                .for_each(&mut |given| is_excused |= is_inside(word, given));
            if !is_excused {
                let spare = path.cells().find(|&cell| !in_use.contains(cell as u8));
                chosen = spare.or(Some(path.any_cell(random)));
            }
        })?;
        Ok(chosen)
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
