//! The rules of one game.

use core::{fmt, ops::ControlFlow};

use thiserror::Error;

use super::{
    Clues, Partition, Settings, Strategy, WordSource,
    letter_counts::LetterCounts,
    minimax::Search,
    partition::{PartitionCounts, places_of},
};
use crate::{
    array::Array,
    pool::{Pool, PoolExhausted},
    random::Random,
    text::bare,
    word::{Letters, MAX_LETTERS, Word, WordBuf},
    word_array::WordArray,
};

/// The printable ASCII characters, less the space and the capitals.
pub(super) const GUESSABLE: usize = 68;

/// The goblin's answer to one guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Reply {
    /// The letter is in the word; the [`Clues`] show where.
    Right,
    /// It is not, which costs a guess.
    Wrong,
    /// It was guessed before. This is free.
    Repeated,
    /// It is neither a letter nor a printable ASCII character. This is free.
    Invalid,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The whole word is shown.
    PlayerWins,
    /// The guesses ran out, and this is the word he claims.
    GoblinWins(WordBuf),
}

/// A letter worth guessing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LetterHint {
    /// The letter: in English, as ASCII.
    pub letter: u8,
    /// Whether the search proved that no guess is better.
    pub exact: bool,
}

/// One game against the goblin.
///
/// The candidates are kept in an array from the pool as soon as they fit. Until then,
/// each guess takes one pass over the word source.
///
/// ```
/// use wordhoard_core::goblin::{Ending, Goblin, Reply, Settings};
/// use wordhoard_core::{pool::{Pool, ledger_len}, word::Word};
///
/// let words = &[Word::new("cat")?, Word::new("hat")?][..];
/// let (mut slots, mut ledger) = ([0; 256], [0; ledger_len(256)]);
/// let pool = Pool::new(&mut slots, &mut ledger);
///
/// let mut goblin = Goblin::new(&words, &pool, Settings::new(3, 1))?;
/// assert_eq!(goblin.guess(b'a')?, Reply::Right);
/// assert_eq!(goblin.clues().to_string(), "-a-");
/// assert_eq!(goblin.guess(b'c')?, Reply::Wrong);
/// assert_eq!(goblin.ending(), Some(Ending::GoblinWins(words[1].into())));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Goblin<'a> {
    source: &'a dyn WordSource,
    pool: &'a Pool<'a, u32>,
    settings: Settings,
    clues: Clues,
    /// Each guess in a low byte, under the number of words that fitted after it.
    guessed: Array<'a, u32>,
    guesses_left: u32,
    candidates: Option<WordArray<'a>>,
    /// 0 until he is prepared.
    candidate_count: usize,
    /// The word of a fair game.
    pub(crate) secret: Option<WordBuf>,
    should_stop: &'a dyn Fn() -> bool,
}

impl<'a> Goblin<'a> {
    /// Sets a game up. The pool needs 256 slots; [`pool_slots`](super::pool_slots) is plenty.
    pub fn new(
        source: &'a dyn WordSource,
        pool: &'a Pool<'a, u32>,
        settings: Settings,
    ) -> Result<Self, GoblinError> {
        let mut goblin = Self::unprepared(source, pool, settings)?;
        goblin.prepare();
        Ok(goblin)
    }

    /// Looks only as far as his first word. [`prepare`](Self::prepare) him before a move.
    pub(crate) fn unprepared(
        source: &'a dyn WordSource,
        pool: &'a Pool<'a, u32>,
        settings: Settings,
    ) -> Result<Self, GoblinError> {
        let Settings {
            letters, repeats, ..
        } = settings;
        if settings.guesses == 0 {
            return Err(GoblinError::NoGuesses);
        }
        if !(1..=MAX_LETTERS).contains(&letters) {
            return Err(GoblinError::NoWords { letters, repeats });
        }
        let goblin = Self {
            source,
            pool,
            settings,
            clues: Clues::new(&settings),
            guessed: Array::reserve(pool, GUESSABLE)?,
            guesses_left: settings.guesses,
            candidates: None,
            candidate_count: 0,
            secret: None,
            should_stop: &|| false,
        };
        PartitionCounts::reserve(pool, &goblin.clues, usize::MAX)?;
        match goblin.candidate(0) {
            Some(_) => Ok(goblin),
            None => Err(GoblinError::NoWords { letters, repeats }),
        }
    }

    /// Once, gathers the candidates and, in a fair game, chooses among them. Gives their number.
    pub(crate) fn prepare(&mut self) -> usize {
        if self.candidate_count > 0 {
            return self.candidate_count;
        }
        // Held while the candidates gather, so that they leave room to be counted.
        let _room = PartitionCounts::reserve(self.pool, &self.clues, usize::MAX);
        let mut fair = match self.settings.strategy {
            Strategy::Fair(seed) => Some(Random::new(seed)),
            _ => None,
        };
        let (mut count, mut secret) = (0, None);
        self.gather(&mut |word| {
            count += 1;
            if fair.as_mut().is_some_and(|random| random.index(count) == 0) {
                secret = Some(word.into());
            }
        });
        self.secret = secret;
        count
    }

    /// Plays one guess: a letter, or any ASCII character in either case. An error changes nothing.
    pub fn guess(&mut self, guess: u8) -> Result<Reply, GoblinError> {
        let letter = guess.to_ascii_lowercase();
        if self.is_over() {
            return Err(GoblinError::GameOver);
        } else if !(letter.is_ascii_graphic() || self.settings.alphabet.contains(letter)) {
            return Ok(Reply::Invalid);
        } else if self.guessed().any(|guess| guess == letter) {
            return Ok(Reply::Repeated);
        }
        let kept = self.choose(letter)?;
        self.answer(letter, kept)
    }

    /// Plays `letter` again as he once answered it, in the `pattern` that he has shown since. A
    /// search that was cut short might not answer so twice.
    pub(crate) fn repeat(&mut self, letter: u8, pattern: &[u8]) -> Result<Reply, GoblinError> {
        let pattern = pattern
            .get(..self.clues.letters())
            .filter(|_| !self.is_over());
        let places = places_of(letter, Word::trusted(pattern.ok_or(GoblinError::GameOver)?));
        let mut words = 0;
        self.gather(&mut |word| words += usize::from(places_of(letter, word) == places));
        self.answer(letter, Partition { places, words })
    }

    fn answer(&mut self, letter: u8, kept: Partition) -> Result<Reply, GoblinError> {
        let Partition { places, words } = kept;
        self.guessed.push((words as u32) << 8 | u32::from(letter))?;
        self.clues.reveal(letter, places);
        self.candidate_count = words;
        if let Some(candidates) = &mut self.candidates {
            candidates.retain(|word| self.clues.fits(word));
        }
        if places != 0 {
            return Ok(Reply::Right);
        }
        self.guesses_left -= 1;
        Ok(Reply::Wrong)
    }

    /// The partition that the goblin would keep if `letter` were guessed. Nothing is played.
    pub fn choose(&mut self, letter: u8) -> Result<Partition, GoblinError> {
        let letter = letter.to_ascii_lowercase();
        let table = PartitionCounts::reserve(self.pool, &self.clues, self.candidate_count)?;
        let counts = PartitionCounts::new(table, &self.clues);
        let mut counted = Ok(());
        self.gather(&mut |word| {
            counted = counted.and_then(|()| counts.add(places_of(letter, word)))
        });
        counted?;
        if let Some(secret) = &self.secret {
            return Ok(counts.get(places_of(letter, secret.as_word())));
        }
        let largest = counts.largest(
            self.settings
                .luck
                .map(|luck| luck ^ u32::from(letter) << 24),
        );
        drop(counts);
        if self.settings.strategy == Strategy::Perfect
            && largest.words < self.candidate_count
            && let Some(search) = self.search(self.settings.effort.into())
        {
            return Ok(search.best_reply(letter, largest));
        }
        Ok(largest)
    }

    /// The best guess that the search finds or, until there is room to search, the letter
    /// in the most candidates. `None` once the word is whole.
    pub fn hint(&mut self) -> Option<LetterHint> {
        let mut counts = LetterCounts::default();
        let guessed = Letters::ANY - self.clues.unguessed();
        let room = PartitionCounts::reserve(self.pool, &self.clues, self.candidate_count);
        self.gather(&mut |word| counts.add_word(word, guessed));
        drop(room);
        let commonest = *counts.commonest_first().first()?;
        let best = self.search(self.settings.effort.into());
        let best = best.map(|search| search.best_guess(&mut |_| {}));
        Some(LetterHint {
            letter: best.and_then(|best| best.letter).unwrap_or(commonest),
            exact: best.is_some_and(|best| best.exact),
        })
    }

    /// How the game ended, if it has.
    pub fn ending(&self) -> Option<Ending> {
        if self.guesses_left > 0 {
            return self.clues.is_complete().then_some(Ending::PlayerWins);
        }
        let luck = self.settings.luck.unwrap_or(0) as usize;
        let claimed = self.candidate(luck % self.candidate_count.max(1));
        self.secret.or(claimed).map(Ending::GoblinWins)
    }

    /// What the player has been shown.
    pub fn clues(&self) -> &Clues {
        &self.clues
    }

    /// The guesses so far, in order and in lower case.
    pub fn guessed(&self) -> impl Iterator<Item = u8> {
        self.guessed.iter().map(|guess| guess as u8)
    }

    /// How many words fitted after each of those.
    pub(crate) fn held(&self) -> impl Iterator<Item = u32> {
        self.guessed.iter().map(|guess| guess >> 8)
    }

    /// The wrong guesses that the player has left.
    pub fn guesses_left(&self) -> u32 {
        self.guesses_left
    }

    /// The number of words that fit the clues.
    pub fn candidate_count(&self) -> usize {
        let mut count = self.candidate_count;
        if count == 0 {
            self.for_each_candidate(|_| count += 1);
        }
        count
    }

    /// Visits the words that fit the clues, in the source's order.
    pub fn for_each_candidate(&self, mut visit: impl FnMut(Word<'_>)) {
        self.visit(&mut |word| {
            visit(word);
            ControlFlow::Continue(())
        });
    }

    /// Makes a search give up, as if out of work, once `should_stop` is true.
    pub(crate) fn stop_when(&mut self, should_stop: &'a dyn Fn() -> bool) {
        self.should_stop = should_stop;
    }

    /// Par from this position, if the search can settle it within its effort.
    pub(crate) fn par(&self) -> Option<u32> {
        let plan = self
            .search(self.settings.effort.into())?
            .best_guess(&mut |_| {});
        plan.exact.then_some(plan.wrong_guesses)
    }

    pub(super) fn search(&self, effort: u64) -> Option<Search<'_>> {
        let candidates = (self.candidates.as_ref()?, self.candidate_count);
        Search::new(
            candidates,
            (&self.clues, self.settings.alphabet),
            self.pool,
            (effort, self.should_stop),
        )
        .ok()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.guesses_left == 0 || self.clues.is_complete()
    }

    /// The candidate that comes after `skip` others.
    fn candidate(&self, mut skip: usize) -> Option<WordBuf> {
        let mut found = None;
        self.visit(&mut |word| {
            found = Some(word.into());
            skip = skip.wrapping_sub(1);
            if skip == usize::MAX {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        });
        found
    }

    fn visit(&self, visit: &mut dyn FnMut(Word<'_>) -> ControlFlow<()>) {
        match &self.candidates {
            Some(array) => drop(
                array
                    .iter()
                    .try_for_each(|word| visit(word.spell().as_word())),
            ),
            None => self.source.for_each_fit(&self.clues, visit),
        }
    }

    /// Visits every candidate and, if they now fit in the pool, keeps them there.
    fn gather(&mut self, visit: &mut dyn FnMut(Word<'_>)) {
        let mut filling = match self.candidates {
            Some(_) => None,
            None => WordArray::new(self.pool).ok(),
        };
        // Counted afresh, since a malformed pack may give each pass different words.
        let mut count = 0;
        self.for_each_candidate(|word| {
            count += 1;
            filling.take_if(|array| array.push(word).is_err());
            visit(word);
        });
        self.candidate_count = count;
        self.candidates = self.candidates.take().or(filling);
    }
}

impl fmt::Debug for Goblin<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Goblin");
        fields.field("clues", &self.clues).finish_non_exhaustive()
    }
}

/// Why a game cannot start or go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum GoblinError {
    /// The source has no candidates.
    #[error("the list has no {letters}-letter words{}", bare(if *.repeats { "" } else { " without a repeated letter" }))]
    NoWords {
        /// The length asked for.
        letters: usize,
        /// Whether repeated letters were allowed.
        repeats: bool,
    },
    /// The player was given no guesses.
    #[error("the number of guesses must be at least 1")]
    NoGuesses,
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The pool is too small even to count the words.
    #[error("{}", PoolExhausted)]
    PoolExhausted,
}

impl From<PoolExhausted> for GoblinError {
    fn from(PoolExhausted: PoolExhausted) -> Self {
        Self::PoolExhausted
    }
}
