//! How common each letter is among some words.

use crate::word::{LETTER_KINDS, Letters, Word, rank};

/// For each letter, the number of words that hold it.
#[derive(Default)]
pub(super) struct LetterCounts([u32; LETTER_KINDS]);

pub(super) type LetterOrder = heapless::Vec<u8, LETTER_KINDS, u8>;

impl LetterCounts {
    pub(super) fn add(&mut self, word: Letters) {
        word.iter().for_each(|letter| self.0[rank(letter)] += 1);
    }

    /// Passes over the `ignored` letters. For a whole dictionary on a processor that cannot
    /// count zeros, this is quicker than making each word a set.
    pub(super) fn add_word(&mut self, word: Word<'_>, mut ignored: Letters) {
        for &letter in word.as_bytes() {
            self.0[rank(letter)] += !ignored.0 >> rank(letter) & 1;
            ignored.0 |= 1 << rank(letter);
        }
    }

    pub(super) fn of(&self, letter: u8) -> u32 {
        self.0[rank(letter)]
    }

    /// The letters that any word holds. Ties stay in alphabetical order.
    pub(super) fn commonest_first(&self) -> LetterOrder {
        let mut order = LetterOrder::new();
        for letter in Letters::ANY.iter().filter(|&letter| self.of(letter) > 0) {
            let mut place = order.len();
            order.extend([letter]);
            while place > 0 && self.of(order[place - 1]) < self.of(letter) {
                order.swap(place - 1, place);
                place -= 1;
            }
        }
        order
    }
}
