//! Rolls until a board is worth playing.

use core::ops::RangeInclusive;

use super::{
    Board, Dice, MAX_CELLS, Path, Rules, Size, SolveError, Solver, Tile, Within, board_from_list,
};
use crate::{dictionary::Vocabulary, random::Random, word::Word};

/// Enough for the fair number of words, which about one 4×4 roll in three reaches.
const USUAL_TRIES: u32 = 60;
/// Enough for a number that one roll in several hundred reaches.
const DEMANDING_TRIES: u32 = 3000;

/// A board from [`deal`].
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

impl Deal {
    /// To be filled in place: a small stack has no room to return it from call to call.
    pub(crate) fn blank() -> Self {
        Self {
            board: Board::blank(Size::default()),
            words: 0,
            is_good: false,
        }
    }

    pub(crate) fn replace(&mut self, board: &Board, words: u32, is_good: bool) {
        self.board.clone_from(board);
        (self.words, self.is_good) = (words, is_good);
    }
}

/// Rolls until a board has enough words and every cell is used by one, for a bounded
/// number of tries. Without `min_words`, enough is a fair number for the size and rules.
pub fn deal(
    solver: &dyn Solver,
    rules: Rules,
    (dice, size): (Dice, Size),
    min_words: Option<u32>,
    random: &mut Random,
) -> Result<Deal, SolveError> {
    let mut dealt = Deal::blank();
    Dealer::new(solver, rules, (dice, size)).deal(&mut dealt, min_words, random)?;
    Ok(dealt)
}

/// Rolls boards, and judges them by the words of one vocabulary.
pub(crate) struct Dealer<'a> {
    pub(crate) solver: &'a dyn Solver,
    pub(crate) rules: Rules,
    pub(crate) dice: Dice,
    pub(crate) size: Size,
    pub(crate) vocabulary: Vocabulary,
    pub(crate) should_stop: &'a dyn Fn() -> bool,
}

impl<'a> Dealer<'a> {
    pub(crate) fn new(solver: &'a dyn Solver, rules: Rules, (dice, size): (Dice, Size)) -> Self {
        Self {
            solver,
            rules,
            dice,
            size,
            vocabulary: Vocabulary::Full,
            should_stop: &|| false,
        }
    }

    /// If `dealt` is a failure that holds no word or only one, builds a board from the list's
    /// words instead, provided that it holds more.
    #[inline(never)]
    pub(crate) fn rescue(&self, dealt: &mut Deal, random: &mut Random) -> Result<(), SolveError> {
        if !dealt.is_good
            && dealt.words <= 1
            && !(self.should_stop)()
            && let Some(board) = &board_from_list(&self.words(), self.rules, self.size, random)
            && let (words, _) = self.judge(board)?
            && words > dealt.words
        {
            dealt.replace(board, words, true);
        }
        Ok(())
    }

    /// Leaves in `best` the first roll with a number of words in `wanted` and no idle cell, or
    /// else the one with the most words.
    #[inline(never)]
    pub(crate) fn roll_for(
        &self,
        best: &mut Deal,
        wanted: RangeInclusive<u32>,
        tries: u32,
        random: &mut Random,
    ) -> Result<(), SolveError> {
        for tried in 0..tries {
            let board = self.dice.roll(self.size, random);
            let (words, uses_every_tile) = self.judge(&board)?;
            let is_good = wanted.contains(&words) && uses_every_tile;
            if tried == 0 || is_good || words > best.words {
                best.replace(&board, words, is_good);
            }
            if is_good || (self.should_stop)() {
                break;
            }
        }
        Ok(())
    }

    pub(crate) fn deal(
        &self,
        best: &mut Deal,
        min_words: Option<u32>,
        random: &mut Random,
    ) -> Result<(), SolveError> {
        let (wanted, tries) = match min_words {
            Some(wanted) => (wanted, DEMANDING_TRIES),
            None => (self.fair_number(), USUAL_TRIES),
        };
        self.roll_for(best, wanted..=u32::MAX, tries, random)
    }

    fn words(&self) -> Within<'a> {
        Within {
            solver: self.solver,
            vocabulary: self.vocabulary,
        }
    }

    /// The number of words on `board`, and whether every tile is in one.
    fn judge(&self, board: &Board) -> Result<(u32, bool), SolveError> {
        let mut used = [false; MAX_CELLS];
        let mark = &mut |_: Word<'_>, path: &Path| path.cells().for_each(|cell| used[cell] = true);
        let words = self.words().solve(board, self.rules, mark)?.words;
        let is_idle = |(tile, &used): (Tile, &bool)| !used && !tile.is_hole();
        Ok((words, !board.tiles().zip(&used).any(is_idle)))
    }

    /// Five words a cell from 4×4 up, fewer on cramped boards or in a small vocabulary, and a
    /// third fewer for each letter that the shortest word has over three.
    fn fair_number(&self) -> u32 {
        let per_cell = match self.vocabulary {
            Vocabulary::Basic => 2,
            Vocabulary::Everyday => 3,
            Vocabulary::Clean | Vocabulary::Full => 5,
        };
        let breadth = self.size.rows().min(self.size.columns()).min(4);
        let words = self.size.cells() * breadth * breadth * per_cell / 16;
        (3..self.rules.min_length.min(16)).fold(words, |words, _| words * 2 / 3) as u32
    }
}
