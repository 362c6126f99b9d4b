//! A dictionary cut down to one vocabulary.

use super::{Board, Path, Rules, Score, SolveError, Solver};
use crate::{dictionary::Vocabulary, word::Word};

/// The words of `solver` that `vocabulary` holds.
#[derive(Clone, Copy)]
pub(crate) struct Within<'a> {
    pub(crate) solver: &'a dyn Solver,
    pub(crate) vocabulary: Vocabulary,
}

impl<'a> Within<'a> {
    pub(crate) fn new(solver: &'a dyn Solver, vocabulary: Vocabulary) -> Self {
        Self { solver, vocabulary }
    }
}

impl Solver for Within<'_> {
    fn solve(
        &self,
        board: &Board,
        rules: Rules,
        visit: &mut dyn FnMut(Word<'_>, &Path),
    ) -> Result<Score, SolveError> {
        let mut score = Score::default();
        self.solver
            .solve_graded(board, rules, &mut |word, path, grade| {
                if self.vocabulary.holds(grade) {
                    score.add(rules.points(word.len()));
                    visit(word, path);
                }
            })?;
        Ok(score)
    }

    fn knows(&self, word: Word<'_>) -> bool {
        self.solver
            .grade_of(word)
            .is_some_and(|grade| self.vocabulary.holds(grade))
    }

    fn list_words(&self, visit: &mut dyn FnMut(Word<'_>, Vocabulary)) {
        self.solver.list_words(&mut |word, grade| {
            if self.vocabulary.holds(grade) {
                visit(word, grade);
            }
        });
    }
}
