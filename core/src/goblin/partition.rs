//! Counts words by where a guessed letter stands in them.

use core::cell::Cell;

use super::Clues;
use crate::{
    pool::{Block, Pool, PoolExhausted},
    random::scatter,
    word::Word,
};

/// The candidates that have a guessed letter in the same places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Partition {
    /// Bit `n` is set if the letter stands at place `n`, from 0. None set means "not there".
    pub places: u64,
    /// The number of words.
    pub words: usize,
}

impl Partition {
    /// More words win, then fewer letters shown, then earlier places.
    fn beats(self, other: Self) -> bool {
        let differing = self.places ^ other.places;
        let is_earlier = self.places & differing & differing.wrapping_neg() != 0;
        (self.words, other.places.count_ones(), is_earlier)
            > (other.words, self.places.count_ones(), false)
    }
}

pub(super) fn places_of(letter: u8, word: Word<'_>) -> u64 {
    let places = word.as_bytes().iter().enumerate();
    let places = places.filter(|&(_, &other)| other == letter);
    places.map(|(place, _)| 1 << place).sum()
}

/// A hash table of partitions. An entry is a count and the places, in one slot or two.
pub(super) struct PartitionCounts<'p> {
    table: Block<'p, u32>,
    stride: usize,
}

impl<'p> PartitionCounts<'p> {
    /// Room for the partitions of `words` words, leaving at least a third of the pool to the words.
    pub(super) fn reserve(
        pool: &'p Pool<'p, u32>,
        clues: &Clues,
        words: usize,
    ) -> Result<Block<'p, u32>, PoolExhausted> {
        let patterns = match clues.repeats() {
            true => 1 << clues.letters().min(24),
            false => clues.letters() + 1,
        };
        let stride = Self::stride(clues);
        let half_full = 2 * words.min(patterns) * stride;
        let fair_share = (pool.capacity() / 3 + 1).next_power_of_two();
        pool.lend_up_to(stride, half_full.min(fair_share))
    }

    pub(super) fn new(table: Block<'p, u32>, clues: &Clues) -> Self {
        table.fill(0);
        let stride = Self::stride(clues);
        Self { table, stride }
    }

    /// Blocks are powers of two, so entries are too.
    fn stride(clues: &Clues) -> usize {
        if clues.letters() <= 32 { 2 } else { 4 }
    }

    pub(super) fn add(&self, places: u64) -> Result<(), PoolExhausted> {
        let entry = self.entry(places).ok_or(PoolExhausted)?;
        entry[0].update(|words| words + 1);
        entry[1].set(places as u32);
        if let Some(high) = entry.get(2) {
            high.set((places >> 32) as u32);
        }
        Ok(())
    }

    pub(super) fn get(&self, places: u64) -> Partition {
        self.entry(places).map(read).unwrap_or_default()
    }

    /// With `luck`, each partition seems up to four times its size, and a miss half as large
    /// again, since he likes to say no.
    pub(super) fn largest(&self, luck: Option<u32>) -> Partition {
        let as_it_seems = |Partition { places, words }| {
            let weight = luck.map_or(1, |luck| {
                (16 + scatter(luck ^ places as u32) % 48) * if places == 0 { 3 } else { 2 }
            });
            let words = words * weight as usize;
            Partition { places, words }
        };
        let partitions = self.table.chunks(self.stride).map(read).map(as_it_seems);
        let best = partitions.fold(Partition::default(), |best, next| {
            if next.beats(best) { next } else { best }
        });
        self.get(best.places)
    }

    /// The entry for `places`, or the empty one where it belongs.
    fn entry(&self, places: u64) -> Option<&[Cell<u32>]> {
        let mut at = (scatter(places as u32) ^ (places >> 32) as u32) as usize;
        for _ in 0..self.table.len() {
            let entry = &self.table[at.wrapping_mul(self.stride) & (self.table.len() - 1)..];
            let entry = &entry[..self.stride];
            let held = read(entry);
            if held.words == 0 || held.places == places {
                return Some(entry);
            }
            at = at.wrapping_add(1);
        }
        None
    }
}

fn read(entry: &[Cell<u32>]) -> Partition {
    let high = entry.get(2).map_or(0, Cell::get);
    Partition {
        places: u64::from(high) << 32 | u64::from(entry[1].get()),
        words: entry[0].get() as usize,
    }
}
