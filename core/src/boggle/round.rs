//! One player's round on one board.

use core::fmt;

use super::{Board, Path, Rules, Score, SolveError, Solver};
use crate::{pool::Pool, word::Word, word_array::WordArray};

/// A word that scored.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Find {
    /// What it was worth.
    pub points: u32,
    /// Where it runs.
    pub path: Path,
}

/// Why a word did not score: the first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Refusal {
    /// It has fewer letters than the rules ask.
    TooShort,
    /// It has scored before.
    AlreadyFound,
    /// No path spells it.
    NotOnTheBoard,
    /// It is on the board, but no word.
    NotInTheDictionary,
    /// It could not be checked or recorded.
    Failed(SolveError),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooShort => "too short",
            Self::AlreadyFound => "already found",
            Self::NotOnTheBoard => "not on the board",
            Self::NotInTheDictionary => "not in the dictionary",
            Self::Failed(error) => return error.fmt(f),
        })
    }
}

impl core::error::Error for Refusal {}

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
    solver: &'a dyn Solver,
    board: Board,
    rules: Rules,
    found: WordArray<'a>,
    score: Score,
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
        Ok(Self {
            total: solver.solve(&board, rules, &mut |_, _| {})?,
            found: WordArray::new(pool)?,
            score: Score::default(),
            solver,
            board,
            rules,
        })
    }

    /// Plays what the player typed, in lower case. A refusal changes nothing.
    pub fn play(&mut self, typed: &[u8]) -> Result<Find, Refusal> {
        let points = self.rules.points(typed.len());
        if points == 0 {
            return Err(Refusal::TooShort);
        }
        let word = Word::new(typed).map_err(|_| Refusal::NotOnTheBoard)?;
        if self.found.contains(word) {
            return Err(Refusal::AlreadyFound);
        }
        let path = self.board.trace(word).map_err(Refusal::Failed)?;
        let path = path.ok_or(Refusal::NotOnTheBoard)?;
        if !self.solver.knows(word) {
            return Err(Refusal::NotInTheDictionary);
        }
        let recorded = self.found.push(word);
        recorded.map_err(|full| Refusal::Failed(full.into()))?;
        self.score.add(points);
        Ok(Find { points, path })
    }

    /// Visits every word on the board in alphabetical order, with whether the player has it.
    pub fn for_each_word(&self, visit: &mut dyn FnMut(Word<'_>, bool)) -> Result<(), SolveError> {
        let visit = &mut |word: Word<'_>, _: &Path| visit(word, self.found.contains(word));
        self.solver.solve(&self.board, self.rules, visit).map(drop)
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// What the player has found.
    pub fn score(&self) -> Score {
        self.score
    }

    /// What the whole board holds.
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
