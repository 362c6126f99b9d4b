//! Changes a board's tiles until it spells nothing coarse.

use super::{Board, Rules, Scoring, SolveError, Solver, Tile, Tray, Within, make::is_inside};
use crate::{dictionary::Vocabulary, random::Random, word::Word};

/// The grade that takes in a [kit's coarse words](crate::play::Kit::coarse) alone.
pub(crate) const COARSE: Vocabulary = Vocabulary::Everyday;
/// The one that takes in its words of sex and drugs too.
pub(crate) const MATURE: Vocabulary = Vocabulary::Clean;
/// People do not notice a shorter word on a board, unless it scores.
pub(super) const NOTICED: usize = 3;
/// After so many throws a cell is left empty instead, which must end the work.
const THROWS: u32 = 1000;

/// Whether `word` is one of a kit's `coarse` words, and not merely mature.
pub(crate) fn is_coarse(coarse: &dyn Solver, word: Word<'_>) -> bool {
    coarse.grade_of(word).is_some_and(|it| COARSE.holds(it))
}

pub(super) struct Mender<'a> {
    pub(super) tray: &'a Tray<'a>,
    pub(super) coarse: &'a dyn Solver,
    /// [`COARSE`] or [`MATURE`].
    pub(super) reach: Vocabulary,
    /// Of the words that it looks for.
    pub(super) shortest: usize,
    /// A short list. Its words are kept if they can be, and so is whatever they have inside them.
    pub(super) kept: Option<&'a Within<'a>>,
}

impl Mender<'_> {
    /// `None`, with `random` untouched, if the board needs no change.
    pub(super) fn mended(
        &self,
        board: &Board,
        random: &mut Random,
    ) -> Result<Option<Board>, SolveError> {
        let (mut mended, mut throws) = (None, 0);
        while let Some(cell) = self.cell_to_change(mended.as_ref().unwrap_or(board), random)? {
            let tile = match throws {
                ..THROWS => self.tray.roll(random).tile(cell),
                _ => Tile::HOLE,
            };
            throws += 1;
            let changed = mended.as_ref().unwrap_or(board).with_tile(cell, tile);
            mended = Some(changed.unwrap_or_else(|| self.tray.roll(random)));
        }
        Ok(mended)
    }

    /// A cell of an unwanted word: if there is one, a cell that no kept word needs.
    fn cell_to_change(
        &self,
        board: &Board,
        random: &mut Random,
    ) -> Result<Option<usize>, SolveError> {
        let in_use = self.kept.map(|kept| kept.on(board)).transpose()?;
        let (rules, mut chosen) = (Rules::new(self.shortest, Scoring::Standard), None);
        (self.coarse).solve_graded(board, rules, &mut |word, path, grade| {
            if self.reach.holds(grade) && !self.is_excused(word, board) {
                let spare = (in_use.as_ref())
                    .and_then(|(_, used)| path.cells().find(|&cell| !used.contains(cell as u8)));
                chosen = spare.or(Some(path.any_cell(random)));
            }
        })?;
        Ok(chosen)
    }

    /// No board can hold "class" without what is inside it.
    fn is_excused(&self, word: Word<'_>, board: &Board) -> bool {
        let mut is_excused = false;
        self.kept.inspect(|kept| {
            kept.for_each(&mut |given| {
                is_excused |= is_inside(word, given)
                    && !is_coarse(self.coarse, given)
                    && (word.len() < NOTICED || matches!(board.trace(given), Ok(Some(_))));
            })
        });
        is_excused
    }
}
