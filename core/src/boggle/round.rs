//! One player's round on one board.

use core::fmt;

use thiserror::Error;

use super::{Board, Path, Rules, Score, SolveError, Solver, Within};
use crate::{
    dictionary::Vocabulary,
    pool::Pool,
    word::{Word, WordBuf},
    word_array::WordArray,
};

/// A word that scored.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Find {
    /// What it was worth.
    pub points: u32,
    /// Where it runs.
    pub path: Path,
    /// Whether it is outside the round's vocabulary.
    pub is_bonus: bool,
}

/// Why a word did not score: the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Refusal {
    /// It has fewer letters than the rules ask.
    #[error("too short")]
    TooShort,
    /// It has scored before.
    #[error("already found")]
    AlreadyFound,
    /// No path spells it.
    #[error("not on the board")]
    NotOnTheBoard,
    /// It is on the board, but no word.
    #[error("not in the dictionary")]
    NotInTheDictionary,
    /// It could not be checked or recorded.
    #[error(transparent)]
    Failed(SolveError),
    /// It came too late.
    #[error("too late")]
    RoundOver,
    /// It is coarse, and the round is a child's.
    #[error("not played here")]
    Coarse,
}

/// A board, and the words that a player has found on it.
///
/// ```
/// use wordhoard_core::boggle::{Refusal, Round, Rules};
/// use wordhoard_core::{dictionary::Sorted, pool::{Pool, ledger_len}, word::Word};
///
/// let mut words = [Word::new("quit")?, Word::new("quite")?];
/// let dictionary = Sorted::build(&mut words);
/// let (mut slots, mut ledger) = ([0; 64], [0; ledger_len(64)]);
/// let pool = Pool::new(&mut slots, &mut ledger);
///
/// let mut round = Round::new(&dictionary, &pool, "qi/te".parse()?, Rules::default())?;
/// assert_eq!(round.play(b"quite")?.points, 2);
/// assert_eq!(round.play(b"quite"), Err(Refusal::AlreadyFound));
/// assert_eq!((round.score().points, round.total().points), (2, 3));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Round<'a> {
    target: Within<'a>,
    board: Board,
    found: WordArray<'a>,
    score: Score,
    progress: Score,
    total: Score,
}

impl<'a> Round<'a> {
    /// Starts a round. The player's words go in `pool`, at six letters to a slot.
    pub fn new(
        solver: &'a dyn Solver,
        pool: &'a Pool<'a, u32>,
        board: Board,
        rules: Rules,
    ) -> Result<Self, SolveError> {
        Self::with_target(solver, pool, board, rules, Vocabulary::Full)
    }

    /// A round whose target is the words of `vocabulary`, where others score as a bonus.
    pub(crate) fn with_target(
        solver: &'a dyn Solver,
        pool: &'a Pool<'a, u32>,
        board: Board,
        rules: Rules,
        vocabulary: Vocabulary,
    ) -> Result<Self, SolveError> {
        let target = Within {
            solver,
            vocabulary,
            rules,
        };
        Ok(Self {
            found: WordArray::new(pool)?,
            total: target.solve(&board, &mut |_, _| {})?,
            target,
            board,
            score: Score::default(),
            progress: Score::default(),
        })
    }

    /// The same round for another player, with nothing found.
    #[cfg(feature = "desk")]
    pub(crate) fn blank(&self, pool: &'a Pool<'a, u32>) -> Result<Self, SolveError> {
        Ok(Self {
            found: WordArray::new(pool)?,
            board: self.board.clone(),
            score: Score::default(),
            progress: Score::default(),
            ..*self
        })
    }

    /// Plays what the player typed, in lower case. A refusal changes nothing.
    pub fn play(&mut self, typed: &[u8]) -> Result<Find, Refusal> {
        let find = self.check(typed)?;
        let recorded = self.found.push(Word::trusted(typed));
        recorded.map_err(|full| Refusal::Failed(full.into()))?;
        self.score.add(find.points);
        if !find.is_bonus {
            self.progress.add(find.points);
        }
        Ok(find)
    }

    /// What [`play`](Self::play) would say.
    pub(crate) fn check(&self, typed: &[u8]) -> Result<Find, Refusal> {
        if !self.target.rules.allows(typed.len()) {
            return Err(Refusal::TooShort);
        }
        let word = Word::new(typed).map_err(|_| Refusal::NotOnTheBoard)?;
        if self.has(word) {
            return Err(Refusal::AlreadyFound);
        }
        let path = self.board.trace(word).map_err(Refusal::Failed)?;
        let path = path.ok_or(Refusal::NotOnTheBoard)?;
        let grade = self.target.solver.grade_of(word);
        let grade = grade.ok_or(Refusal::NotInTheDictionary)?;
        if self.vocabulary() == Vocabulary::Basic && grade == Vocabulary::Full {
            return Err(Refusal::Coarse);
        }
        Ok(Find {
            points: self.target.rules.points(word.len()),
            path,
            is_bonus: !self.target.vocabulary.holds(grade),
        })
    }

    /// Visits every word to find in alphabetical order, with whether the player has it.
    pub fn for_each_word(&self, visit: &mut dyn FnMut(Word<'_>, bool)) -> Result<(), SolveError> {
        let visit = &mut |word: Word<'_>, _: &_| visit(word, self.has(word));
        self.target.solve(&self.board, visit).map(drop)
    }

    /// Visits every word on the board, whatever its grade.
    pub(crate) fn survey(
        &self,
        visit: &mut dyn FnMut(Word<'_>, &Path, Vocabulary),
    ) -> Result<(), SolveError> {
        let Within { solver, rules, .. } = self.target;
        solver.solve_graded(&self.board, rules, visit).map(drop)
    }

    /// The player's words, in the order that they were found.
    pub fn found(&self) -> impl Iterator<Item = WordBuf> {
        self.found.iter().map(|word| word.spell())
    }

    pub(crate) fn has(&self, word: Word<'_>) -> bool {
        self.found.contains(word)
    }

    pub(crate) fn is_bonus(&self, word: Word<'_>) -> bool {
        let grade = self.target.solver.grade_of(word);
        grade.is_some_and(|grade| !self.target.vocabulary.holds(grade))
    }

    pub(crate) fn vocabulary(&self) -> Vocabulary {
        self.target.vocabulary
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.target.rules
    }

    /// What the player has found.
    pub fn score(&self) -> Score {
        self.score
    }

    /// What the player has found of the [`total`](Self::total): the score, less any bonus.
    pub fn progress(&self) -> Score {
        self.progress
    }

    /// What there is to find on the board.
    pub fn total(&self) -> Score {
        self.total
    }
}

impl fmt::Debug for Round<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Round");
        fields.field("board", &self.board).finish_non_exhaustive()
    }
}
