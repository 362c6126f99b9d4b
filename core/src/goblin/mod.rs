//! Goblin: a hangman that cheats by never settling on a word.
//!
//! [`Goblin`] is one game, with no text or I/O. [`par`] rates a word list.

mod cache;
mod clues;
mod game;
mod letter_counts;
mod minimax;
mod partition;
mod settings;

pub use clues::{Clues, WordSource};
pub use game::{Ending, Goblin, GoblinError, LetterHint, Reply};
pub use partition::Partition;
pub use settings::{Settings, Strategy};

use crate::{
    pool::Pool,
    word::{MAX_LETTERS, Word},
    word_array::slots_for,
};

/// A pool length in which the candidates from `words` always fit, at any number of letters,
/// beside `cache` slots in which the search remembers what it has proved.
pub fn pool_slots<'w>(words: impl IntoIterator<Item = Word<'w>>, cache: usize) -> usize {
    let mut slots = [0; MAX_LETTERS + 1];
    for word in words {
        slots[word.len()] += slots_for(word.len());
    }
    let candidates = slots.into_iter().fold(game::GUESSABLE, usize::max);
    // The search or the count of partitions takes up to twice as much again.
    4 * candidates.next_power_of_two() + cache.next_power_of_two()
}

/// The words of one length, and how hard they are to guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Par {
    /// The number of candidates.
    pub words: usize,
    /// The wrong guesses that the best player makes against the best goblin.
    pub wrong_guesses: u32,
}

/// Finds par exactly, however long that takes. `progress` hears each bound as it falls.
///
/// ```
/// use wordhoard_core::{goblin, pool::{Pool, ledger_len}, word::Word};
///
/// let words = [Word::new("bat")?, Word::new("cat")?, Word::new("hat")?];
/// let (mut slots, mut ledger) = ([0; 512], [0; ledger_len(512)]);
/// let pool = Pool::new(&mut slots, &mut ledger);
///
/// let par = goblin::par(&&words[..], &pool, goblin::Settings::new(3, 1), |_| {})?;
/// assert_eq!(par.wrong_guesses, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn par<'a>(
    words: &'a dyn WordSource,
    pool: &'a Pool<'a, u32>,
    settings: Settings,
    mut progress: impl FnMut(u32),
) -> Result<Par, GoblinError> {
    let goblin = Goblin::new(words, pool, settings)?;
    let search = goblin.search(u64::MAX).ok_or(GoblinError::PoolExhausted)?;
    Ok(Par {
        words: goblin.candidate_count(),
        wrong_guesses: search.best_guess(&mut progress).wrong_guesses,
    })
}
