//! Lists a board's words in order, with no store of those already found.

use core::{fmt, ops::ControlFlow};

use super::{Board, Path, Rules, Score, trail::Trail};
use crate::{
    dictionary::{Guide, PrefixDictionary, Vocabulary},
    pool::PoolExhausted,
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
    /// Visits each word on the board once, in alphabetical order, with a path that spells it.
    fn solve(
        &self,
        board: &Board,
        rules: Rules,
        visit: &mut dyn FnMut(Word<'_>, &Path),
    ) -> Result<Score, SolveError>;

    /// Whether `word` is in the dictionary.
    fn knows(&self, word: Word<'_>) -> bool;

    /// As [`solve`](Self::solve), with each word's grade.
    fn solve_graded(
        &self,
        board: &Board,
        rules: Rules,
        visit: &mut dyn FnMut(Word<'_>, &Path, Vocabulary),
    ) -> Result<Score, SolveError> {
        self.solve(board, rules, &mut |word, path| {
            visit(word, path, Vocabulary::Basic)
        })
    }

    /// The grade of `word`, if it is in the dictionary.
    fn grade_of(&self, word: Word<'_>) -> Option<Vocabulary> {
        self.knows(word).then_some(Vocabulary::Basic)
    }
}

impl<D: PrefixDictionary> Solver for D {
    fn solve(
        &self,
        board: &Board,
        rules: Rules,
        visit: &mut dyn FnMut(Word<'_>, &Path),
    ) -> Result<Score, SolveError> {
        self.solve_graded(board, rules, &mut |word, path, _| visit(word, path))
    }

    fn solve_graded(
        &self,
        board: &Board,
        rules: Rules,
        visit: &mut dyn FnMut(Word<'_>, &Path, Vocabulary),
    ) -> Result<Score, SolveError> {
        let on_board: Letters = board.letters().iter().copied().collect();
        let mut trail = Trail::BLANK;
        trail.lay_out(board);
        let (mut path, mut score, mut outcome) = (Path::default(), Score::default(), Ok(()));
        let guide: Guide<'_> = &mut |prefix, grade| {
            if !trail.extend(prefix) {
                return ControlFlow::Continue(Letters::NONE);
            } else if prefix.as_bytes().last() == Some(&b'q') {
                return ControlFlow::Continue(Letters::only(b'u'));
            }
            if let Some(grade) = grade
                && prefix.len() >= rules.min_length
            {
                match trail.trace(&mut path) {
                    Ok(true) => {
                        score.add(rules.points(prefix.len()));
                        visit(prefix, &path, grade);
                    }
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

    fn knows(&self, word: Word<'_>) -> bool {
        self.contains(word)
    }

    fn grade_of(&self, word: Word<'_>) -> Option<Vocabulary> {
        self.grade(word)
    }
}

/// Why a board was not solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SolveError {
    /// One word has too many possible paths to settle. It takes a long word that repeats
    /// a few letters, on a maze of those letters: the general problem is NP-complete.
    Tangled,
    /// The board has more cells than brute force can try.
    TooLargeForBruteForce,
    /// The pool cannot hold the words found.
    PoolExhausted,
}

impl From<PoolExhausted> for SolveError {
    fn from(PoolExhausted: PoolExhausted) -> Self {
        Self::PoolExhausted
    }
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tangled => {
                f.write_str("a word has too many possible paths on this board to settle")
            }
            Self::TooLargeForBruteForce => {
                f.write_str("brute force takes boards of up to 16 cells")
            }
            Self::PoolExhausted => PoolExhausted.fmt(f),
        }
    }
}

impl core::error::Error for SolveError {}
