//! A dictionary cut down to the words that count.

use super::{Board, Path, Rules, Score, SolveError, Solver, cell_set::CellSet};
use crate::{dictionary::Vocabulary, word::Word};

/// The words of `solver` that `vocabulary` holds, under some rules.
#[derive(Clone, Copy)]
pub(crate) struct Within<'a> {
    pub(crate) solver: &'a dyn Solver,
    pub(crate) vocabulary: Vocabulary,
    pub(crate) rules: Rules,
}

impl Within<'_> {
    /// As [`Solver::solve`], for these words alone.
    pub(crate) fn solve(
        &self,
        board: &Board,
        visit: &mut dyn FnMut(Word<'_>, &Path),
    ) -> Result<Score, SolveError> {
        let (mut score, rules) = (Score::default(), self.rules);
        self.solver
            .solve_graded(board, rules, &mut |word, path, grade| {
                if self.vocabulary.holds(grade) {
                    score.add(rules.points(word.len()));
                    visit(word, path);
                }
            })?;
        Ok(score)
    }

    /// How many of them `board` holds, and the cells that their paths run through.
    pub(super) fn on(&self, board: &Board) -> Result<(u32, CellSet), SolveError> {
        let mut used = CellSet::NONE;
        let score = self.solve(board, &mut |_, path| {
            path.backwards.iter().for_each(|&cell| used.set(cell, true));
        })?;
        Ok((score.words, used))
    }

    /// Visits them all, however short.
    pub(super) fn for_each(&self, visit: &mut dyn FnMut(Word<'_>)) {
        self.solver.list_words(&mut |word, grade| {
            if self.vocabulary.holds(grade) {
                visit(word);
            }
        });
    }
}
