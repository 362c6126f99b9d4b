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

/// Rolls until a board has enough words and every cell is used by one, for a bounded
/// number of tries. Without `min_words`, enough is a fair number for the size and rules.
pub fn deal(
    solver: &dyn Solver,
    rules: Rules,
    (dice, size): (Dice, Size),
    min_words: Option<u32>,
    random: &mut Random,
) -> Result<Deal, SolveError> {
    Dealer::new(solver, rules, (dice, size)).deal(min_words, random)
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

    /// If `dealt` is a failure that holds no word or only one, a board built from the list's
    /// words instead, provided that it holds more.
    pub(crate) fn rescue(&self, dealt: Deal, random: &mut Random) -> Result<Deal, SolveError> {
        if !dealt.is_good
            && dealt.words <= 1
            && !(self.should_stop)()
            && let Some(board) = board_from_list(&self.words(), self.rules, self.size, random)
        {
            let built = self.judge(board, &(0..=0))?;
            if built.words > dealt.words {
                return Ok(Deal {
                    is_good: true,
                    ..built
                });
            }
        }
        Ok(dealt)
    }

    /// The first roll with a number of words in `wanted` and no idle cell, or else the
    /// one with the most words.
    pub(crate) fn roll_for(
        &self,
        wanted: RangeInclusive<u32>,
        tries: u32,
        random: &mut Random,
    ) -> Result<Deal, SolveError> {
        let mut roll = || self.judge(self.dice.roll(self.size, random), &wanted);
        let mut best = roll()?;
        for _ in 1..tries {
            if best.is_good || (self.should_stop)() {
                break;
            }
            let next = roll()?;
            if next.is_good || next.words > best.words {
                best = next;
            }
        }
        Ok(best)
    }

    pub(crate) fn deal(
        &self,
        min_words: Option<u32>,
        random: &mut Random,
    ) -> Result<Deal, SolveError> {
        let (wanted, tries) = match min_words {
            Some(wanted) => (wanted, DEMANDING_TRIES),
            None => (self.fair_number(), USUAL_TRIES),
        };
        self.roll_for(wanted..=u32::MAX, tries, random)
    }

    fn words(&self) -> Within<'a> {
        Within {
            solver: self.solver,
            vocabulary: self.vocabulary,
        }
    }

    fn judge(&self, board: Board, wanted: &RangeInclusive<u32>) -> Result<Deal, SolveError> {
        let mut used = [false; MAX_CELLS];
        let mark = &mut |_: Word<'_>, path: &Path| path.cells().for_each(|cell| used[cell] = true);
        let words = self.words().solve(&board, self.rules, mark)?.words;
        let is_idle = |(tile, &used): (Tile, &bool)| !used && !tile.is_hole();
        let is_good = wanted.contains(&words) && !board.tiles().zip(&used).any(is_idle);
        Ok(Deal {
            board,
            words,
            is_good,
        })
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
