//! The hashed set.

use super::{storage::StorageFull, traits::Dictionary, vocabulary::Vocabulary};
use crate::{random::scatter, word::Word};

/// An open-addressed set of words. It knows nothing of prefixes, so it solves boards
/// only by [brute force](crate::boggle::BruteForce).
///
/// ```
/// use wordhoard_core::dictionary::{Dictionary, Hashed};
/// use wordhoard_core::word::Word;
///
/// let mut table = [None; Hashed::slots_needed(2)];
/// let hashed = Hashed::build([Word::new("tea")?, Word::new("an")?], &mut table)?;
/// assert!(hashed.contains(Word::new("tea")?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Hashed<'a> {
    table: &'a [Option<Word<'a>>],
}

impl<'a> Hashed<'a> {
    /// A table length that keeps lookups quick. One slot a word is the least that works.
    pub const fn slots_needed(words: usize) -> usize {
        words.saturating_mul(2)
    }

    /// Builds the set from words in any order. Repeats are harmless.
    pub fn build<'w: 'a>(
        words: impl IntoIterator<Item = Word<'w>>,
        table: &'a mut [Option<Word<'w>>],
    ) -> Result<Self, StorageFull> {
        table.fill(None);
        let capacity = table.len();
        for word in words {
            table[slot_for(table, word).ok_or(StorageFull { capacity })?] = Some(word);
        }
        Ok(Self { table })
    }

    /// The words, in no particular order.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Word<'a>> {
        self.table.iter().flatten().copied()
    }

    /// A number that stands for `word`, if it is in the set.
    pub(crate) fn id_of(&self, word: Word<'_>) -> Option<u32> {
        let slot = slot_for(self.table, word)?;
        self.table[slot].map(|_| slot as u32)
    }

    pub(crate) fn word(&self, id: u32) -> Option<Word<'a>> {
        self.table[id as usize]
    }
}

impl Dictionary for Hashed<'_> {
    fn grade(&self, word: Word<'_>) -> Option<Vocabulary> {
        self.id_of(word).map(|_| Vocabulary::Basic)
    }
}

/// The slot that holds `word`, or the empty one where it belongs.
fn slot_for(table: &[Option<Word<'_>>], word: Word<'_>) -> Option<usize> {
    let hash = word.as_bytes().iter().fold(0_u32, |hash, &letter| {
        hash.wrapping_mul(31).wrapping_add(letter.into())
    });
    let home = ((u64::from(scatter(hash)) * table.len() as u64) >> 32) as usize;
    let mut probes = (home..table.len()).chain(0..home);
    probes.find(|&slot| table[slot].is_none_or(|held| held == word))
}
