//! Words kept in a growable array, six letters to a slot.

use core::cell::Cell;

use crate::{
    array::Array,
    pool::{Pool, PoolExhausted},
    word::{Word, WordBuf, letter_at, rank},
};

const LETTERS_PER_SLOT: usize = 6;
/// A letter is stored as its rank, the slot's first in the lowest bits. A 1 stands above the last.
const LETTER_BITS: u32 = 5;
const LETTER_MASK: u32 = (1 << LETTER_BITS) - 1;
/// The lowest bit of each of a slot's letters.
const EVERY_LETTER: u32 = 0b00001_00001_00001_00001_00001_00001;
/// Set in a word's last slot.
const ENDS_WORD: u32 = 1 << 31;

/// The slots that a word of this length takes.
pub(crate) const fn slots_for(letters: usize) -> usize {
    letters.div_ceil(LETTERS_PER_SLOT)
}

/// Words in the order that they were added.
pub(crate) struct WordArray<'p>(Array<'p, u32>);

impl<'p> WordArray<'p> {
    pub(crate) fn new(pool: &'p Pool<'p, u32>) -> Result<Self, PoolExhausted> {
        Array::new(pool).map(Self)
    }

    /// Adds the whole word, or none of it.
    pub(crate) fn push(&mut self, word: Word<'_>) -> Result<(), PoolExhausted> {
        let len = self.0.len();
        let outcome = encode(word).try_for_each(|slot| self.0.push(slot));
        outcome.inspect_err(|_| self.0.truncate(len))
    }

    pub(crate) fn contains(&self, word: Word<'_>) -> bool {
        self.iter()
            .any(|stored| stored.0.iter().map(Cell::get).eq(encode(word)))
    }

    pub(crate) fn retain(&mut self, keep: impl Fn(Word<'_>) -> bool) {
        let mut kept = 0;
        for stored in self.iter().filter(|stored| keep(stored.spell().as_word())) {
            for slot in stored.0 {
                self.0.cells()[kept].set(slot.get());
                kept += 1;
            }
        }
        self.0.truncate(kept);
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = Stored<'_>> {
        let ends_word = |slot: &Cell<u32>| slot.get() & ENDS_WORD != 0;
        self.0.cells().split_inclusive(ends_word).map(Stored)
    }

    /// The word at `index`, in an array where every word takes `stride` slots.
    pub(crate) fn nth(&self, index: usize, stride: usize) -> Stored<'_> {
        Stored(&self.0.cells()[index * stride..][..stride])
    }
}

fn encode(word: Word<'_>) -> impl Iterator<Item = u32> {
    let mut rest = word.as_bytes();
    core::iter::from_fn(move || {
        let letters = rest.split_off(..rest.len().min(LETTERS_PER_SLOT))?;
        let ranks = letters.iter().rev().map(|&letter| rank(letter) as u32);
        let slot = ranks.fold(1, |slot, rank| slot << LETTER_BITS | rank);
        (slot != 1).then_some(slot | if rest.is_empty() { ENDS_WORD } else { 0 })
    })
}

/// One word's slots.
#[derive(Clone, Copy)]
pub(crate) struct Stored<'a>(&'a [Cell<u32>]);

impl Stored<'_> {
    pub(crate) fn spell(self) -> WordBuf {
        let mut word = WordBuf::EMPTY;
        for slot in self.0 {
            let mut codes = slot.get() & !ENDS_WORD;
            while codes > 1 {
                word.push(letter_at((codes & LETTER_MASK) as usize));
                codes >>= LETTER_BITS;
            }
        }
        word
    }

    /// Whether `letter` stands in the same places in two words of one length.
    pub(crate) fn agrees_on(self, letter: u8, other: Self) -> bool {
        const LOW_BITS: u32 = EVERY_LETTER * (LETTER_MASK >> 1);
        const HIGH_BITS: u32 = EVERY_LETTER << (LETTER_BITS - 1);
        // Compares six letters at once: any difference carries into a letter's high bit.
        let places_without = |slot: &Cell<u32>| {
            let difference = slot.get() ^ (EVERY_LETTER * rank(letter) as u32);
            (((difference & LOW_BITS) + LOW_BITS) | difference) & HIGH_BITS
        };
        let mut pairs = self.0.iter().zip(other.0);
        pairs.all(|(a, b)| places_without(a) == places_without(b))
    }
}
