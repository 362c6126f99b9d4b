//! Scores several players' sheets against each other.

use core::fmt;

use super::{BestMissed, Board, Refusal, Round, Rules, SolveError, Solver};
use crate::{dictionary::Vocabulary, pool::Pool, word::Word, word_array::WordArray};

/// What one word on a sheet is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Verdict {
    /// It scores these points.
    Scores(u32),
    /// It is good, but another player has it too, so it scores for neither.
    Shared,
    /// It would not score in a [`Round`] either.
    Refused(Refusal),
}

impl Verdict {
    /// The points, if any.
    pub const fn points(self) -> u32 {
        match self {
            Self::Scores(points) => points,
            _ => 0,
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Scores(points) => write!(f, "+{points}"),
            Self::Shared => f.write_str("shared with another player"),
            Self::Refused(refusal) => refusal.fmt(f),
        }
    }
}

/// Judges a round that was played on paper. Hand in every sheet, and then mark each one.
///
/// ```
/// use wordhoard_core::boggle::{Judge, Rules, Verdict};
/// use wordhoard_core::{dictionary::Sorted, pool::{Pool, ledger_len}, word::Word};
///
/// let mut words = [Word::new("quit")?, Word::new("quite")?];
/// let dictionary = Sorted::build(&mut words);
/// let (mut slots, mut ledger) = ([0; 64], [0; ledger_len(64)]);
/// let pool = Pool::new(&mut slots, &mut ledger);
///
/// let mut judge = Judge::new(&dictionary, &pool, "qi/te".parse()?, Rules::default())?;
/// judge.hand_in(["quit", "quite"])?;
/// judge.hand_in(["quit"])?;
///
/// let mut first = judge.marker()?;
/// assert_eq!(first.mark(b"quit")?, Verdict::Shared);
/// assert_eq!(first.mark(b"quite")?, Verdict::Scores(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Judge<'a> {
    solver: &'a dyn Solver,
    pool: &'a Pool<'a, u32>,
    board: Board,
    rules: Rules,
    /// The good words of any player, and those of several.
    found: WordArray<'a>,
    shared: WordArray<'a>,
    cancels: bool,
}

impl<'a> Judge<'a> {
    /// A judge of one board. The players' good words go in `pool`, at six letters to a slot.
    pub fn new(
        solver: &'a dyn Solver,
        pool: &'a Pool<'a, u32>,
        board: Board,
        rules: Rules,
    ) -> Result<Self, SolveError> {
        Ok(Self {
            found: WordArray::new(pool)?,
            shared: WordArray::new(pool)?,
            solver,
            pool,
            board,
            rules,
            cancels: true,
        })
    }

    /// Lets a word score for every player who has it, in the sheets handed in from now on.
    pub fn keep_shared(&mut self) {
        self.cancels = false;
    }

    /// Takes one player's words, in lower case.
    pub fn hand_in(
        &mut self,
        sheet: impl IntoIterator<Item: AsRef<[u8]>>,
    ) -> Result<(), SolveError> {
        let mut round = self.round()?;
        for written in sheet {
            match (round.play(written.as_ref()), Word::new(&written)) {
                (Err(Refusal::Failed(error)), _) => return Err(error),
                (Ok(_), Ok(word)) if !self.found.contains(word) => self.found.push(word)?,
                _ if !self.cancels => {}
                (Ok(_), Ok(word)) if !self.shared.contains(word) => self.shared.push(word)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Starts on one player's sheet.
    pub fn marker(&self) -> Result<Marker<'_>, SolveError> {
        Ok(Marker {
            round: self.round()?,
            shared: &self.shared,
        })
    }

    /// Visits the few longest words of `words` that are on the board and on no sheet, longest
    /// first, with their points. A word that is graded as coarse is never among them.
    pub fn best_missed(
        &self,
        words: &dyn Solver,
        visit: &mut dyn FnMut(Word<'_>, u32),
    ) -> Result<(), SolveError> {
        let mut best = BestMissed::NONE;
        words.solve_graded(&self.board, self.rules, &mut |word, _, grade| {
            if Vocabulary::Clean.holds(grade) && !self.found.contains(word) {
                best.offer(word);
            }
        })?;
        for word in best.iter() {
            visit(word, self.rules.points(word.len()));
        }
        Ok(())
    }

    /// The places in `totals` of the players with the most points. With none, nobody wins.
    pub fn winners(totals: &[u32]) -> impl Iterator<Item = usize> {
        let most = totals.iter().copied().max().filter(|&most| most > 0);
        (0..totals.len()).filter(move |&player| Some(totals[player]) == most)
    }

    fn round(&self) -> Result<Round<'a>, SolveError> {
        Round::new(self.solver, self.pool, self.board.clone(), self.rules)
    }
}

/// What the sheets that have been handed in come to.
#[cfg(feature = "desk")]
impl Judge<'_> {
    pub(crate) fn has(&self, word: Word<'_>) -> bool {
        self.found.contains(word)
    }

    /// The verdict on a word that is known to be good.
    pub(crate) fn verdict_on(&self, word: Word<'_>) -> Verdict {
        match self.shared.contains(word) {
            true => Verdict::Shared,
            false => Verdict::Scores(self.rules.points(word.len())),
        }
    }

    pub(crate) fn shared(&self) -> impl Iterator<Item = crate::word::WordBuf> {
        self.shared.iter().map(|word| word.spell())
    }
}

/// Marks one player's words in turn, for a [`Judge`].
pub struct Marker<'a> {
    round: Round<'a>,
    shared: &'a WordArray<'a>,
}

impl Marker<'_> {
    /// The verdict on the next word, which is in lower case.
    pub fn mark(&mut self, written: &[u8]) -> Result<Verdict, SolveError> {
        match (self.round.play(written), Word::new(written)) {
            (Err(Refusal::Failed(error)), _) => Err(error),
            (Err(refusal), _) => Ok(Verdict::Refused(refusal)),
            (Ok(_), Ok(word)) if self.shared.contains(word) => Ok(Verdict::Shared),
            (Ok(find), _) => Ok(Verdict::Scores(find.points)),
        }
    }
}
