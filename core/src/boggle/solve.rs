//! Lists a board's words in order, with no store of those already found.

use core::ops::ControlFlow;

use super::{Board, Path, Rules, Score, SolveError, retrace::retrace, trail::Trail};
use crate::{
    dictionary::{Guide, PrefixDictionary, Vocabulary},
    word::{Letters, Word},
};

/// Finds the words on a board: any [`PrefixDictionary`], or [`BruteForce`](super::BruteForce).
///
/// ```
/// use wordhoard_core::boggle::{Rules, Solver};
/// use wordhoard_core::{dictionary::Sorted, word::Word};
///
/// let mut words = [Word::new("quit")?, Word::new("tie")?, Word::new("tite")?];
/// let mut found = Vec::new();
/// let score = Sorted::build(&mut words).solve(&"qi/te".parse()?, Rules::default(), &mut |word, _| {
///     found.push(word.to_string());
/// })?;
/// assert_eq!(found, ["quit", "tie"]);
/// assert_eq!(score.to_string(), "2 words, 2 points");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Solver {
    /// Visits each word on the board once, in alphabetical order, with a path that spells it and
    /// its grade.
    fn solve_graded(
        &self,
        board: &Board,
        rules: Rules,
        visit: &mut dyn FnMut(Word<'_>, &Path, Vocabulary),
    ) -> Result<Score, SolveError>;

    /// As [`solve_graded`](Self::solve_graded), without the grades.
    fn solve(
        &self,
        board: &Board,
        rules: Rules,
        visit: &mut dyn FnMut(Word<'_>, &Path),
    ) -> Result<Score, SolveError> {
        self.solve_graded(board, rules, &mut |word, path, _| visit(word, path))
    }

    /// The grade of `word`, if it is in the dictionary.
    fn grade_of(&self, word: Word<'_>) -> Option<Vocabulary>;

    /// Visits the dictionary's words with their grades, in any order. By default it keeps
    /// them to itself, and no board can be built from them.
    fn list_words(&self, _visit: &mut dyn FnMut(Word<'_>, Vocabulary)) {}
}

impl<D: PrefixDictionary> Solver for D {
    fn solve_graded(
        &self,
        board: &Board,
        rules: Rules,
        visit: &mut dyn FnMut(Word<'_>, &Path, Vocabulary),
    ) -> Result<Score, SolveError> {
        let on_board = board.alphabet();
        let mut trail = Trail::new(board);
        let (mut path, mut score, mut outcome) = (Path::default(), Score::default(), Ok(()));
        let guide: Guide<'_> = &mut |prefix, grade| {
            if !trail.extend(prefix) {
                return ControlFlow::Continue(Letters::NONE);
            }
            if let Some(grade) = grade
                && prefix.len() >= rules.min_length
            {
                match retrace(&trail, prefix, &mut path) {
                    Ok(true) => {
                        score.add(rules.points(prefix.len()));
                        visit(prefix, &path, grade);
                    }
                    Ok(false) if trail.may_be_inside_tile => {}
                    Ok(false) => return ControlFlow::Continue(Letters::NONE),
                    Err(error) => {
                        outcome = Err(error);
                        return ControlFlow::Break(());
                    }
                }
            }
            ControlFlow::Continue(on_board)
        };
        self.walk_graded(on_board, 0, guide);
        outcome.map(|()| score)
    }

    fn grade_of(&self, word: Word<'_>) -> Option<Vocabulary> {
        self.grade(word)
    }

    fn list_words(&self, visit: &mut dyn FnMut(Word<'_>, Vocabulary)) {
        let guide: Guide<'_> = &mut |prefix, grade| {
            if let Some(grade) = grade {
                visit(prefix, grade);
            }
            ControlFlow::Continue(Letters::ANY)
        };
        self.walk_graded(Letters::ANY, 0, guide);
    }
}
