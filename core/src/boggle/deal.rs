//! Rolls until a board is worth playing.

use core::ops::RangeInclusive;

use super::{
    Board, Dice, Rules, Shape, Size, SolveError, Solver, Within, from_list::build_board,
    solve::words_and_their_cells,
};
use crate::{alphabet::Alphabet, dictionary::Vocabulary, random::Random};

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
    deal_in(
        &Alphabet::ENGLISH,
        solver,
        rules,
        (dice, size.into()),
        min_words,
        random,
    )
}

/// As [`deal`], for words in any alphabet and a board of any shape.
pub fn deal_in(
    alphabet: &Alphabet,
    solver: &dyn Solver,
    rules: Rules,
    (dice, shape): (Dice, Shape),
    min_words: Option<u32>,
    random: &mut Random,
) -> Result<Deal, SolveError> {
    let words = Within::new(solver, Vocabulary::Full);
    Dealer::new(alphabet, words, rules, (dice, shape.size()), min_words)
        .best_of(random, |_, random| dice.roll_shape(alphabet, shape, random))
}

/// Rolls boards, and judges them by the words of one vocabulary.
pub(crate) struct Dealer<'a> {
    alphabet: &'a Alphabet,
    words: Within<'a>,
    rules: Rules,
    dice: Dice,
    size: Size,
    min_words: Option<u32>,
    /// How many words a good board has.
    pub(crate) wanted: RangeInclusive<u32>,
    /// The most rolls that it makes.
    pub(crate) tries: u32,
    /// Once this is true, it settles for the best board so far.
    pub(crate) should_stop: &'a dyn Fn() -> bool,
}

impl<'a> Dealer<'a> {
    pub(crate) fn new(
        alphabet: &'a Alphabet,
        words: Within<'a>,
        rules: Rules,
        (dice, size): (Dice, Size),
        min_words: Option<u32>,
    ) -> Self {
        let (fewest, tries) = match min_words {
            Some(fewest) => (fewest, DEMANDING_TRIES),
            None => (fair_number(words.vocabulary, rules, size), USUAL_TRIES),
        };
        Self {
            alphabet,
            words,
            rules,
            dice,
            size,
            min_words,
            wanted: fewest..=u32::MAX,
            tries,
            should_stop: &|| false,
        }
    }

    /// The best roll. If that is a failure with no word or only one, a board built from the
    /// list's words instead, provided that it holds more.
    #[inline(never)] // Its boards are off a small stack before the round is made.
    pub(crate) fn deal(&self, random: &mut Random) -> Result<Deal, SolveError> {
        let mut best = self.best_of(random, |dealer, random| {
            dealer.dice.roll_in(dealer.alphabet, dealer.size, random)
        })?;
        if !best.is_good
            && best.words <= 1
            && !(self.should_stop)()
            && let Some(board) =
                &build_board(self.alphabet, &self.words, self.rules, self.size, random)
            && let (words, _) = self.judge(board)?
            && words > best.words
        {
            best.board.clone_from(board);
            // It need not have a fair number of words, but only as many as were asked for.
            (best.words, best.is_good) = (words, words >= self.min_words.unwrap_or(0));
        }
        Ok(best)
    }

    /// The first good roll, or else the one with the most words.
    fn best_of(
        &self,
        random: &mut Random,
        roll: impl Fn(&Self, &mut Random) -> Board,
    ) -> Result<Deal, SolveError> {
        let mut best = Deal {
            board: Board::blank(self.size, self.alphabet.qu()),
            words: 0,
            is_good: false,
        };
        for tried in 0..self.tries {
            let board = roll(self, random);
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

    /// The number of words on `board`, and whether that is as wanted with every tile in one.
    fn judge(&self, board: &Board) -> Result<(u32, bool), SolveError> {
        let (words, used) = words_and_their_cells(&self.words, board, self.rules)?;
        let mut tiles = (0..).zip(board.tiles());
        let is_good = self.wanted.contains(&words)
            && tiles.all(|(cell, tile)| used.contains(cell) || tile.is_hole());
        Ok((words, is_good))
    }
}

/// Five words a cell from 4×4 up, fewer on cramped boards or in a small vocabulary, and a
/// third fewer for each letter that the shortest word has over three.
fn fair_number(vocabulary: Vocabulary, rules: Rules, size: Size) -> u32 {
    let per_cell = match vocabulary {
        Vocabulary::Basic => 2,
        Vocabulary::Everyday => 3,
        Vocabulary::Clean | Vocabulary::Full => 5,
    };
    let breadth = size.rows().min(size.columns()).min(4);
    let words = size.cells() * breadth * breadth * per_cell / 16;
    (3..rules.min_length.min(16)).fold(words, |words, _| words * 2 / 3) as u32
}
