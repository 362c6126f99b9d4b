//! What the search has proved about sets of words.

use core::cell::Cell;

use crate::{
    pool::{Block, Pool, PoolExhausted},
    random::scatter,
};

const BOUND_BITS: u32 = 5;
const BOUND_MASK: u32 = (1 << BOUND_BITS) - 1;
const BOTH_BOUNDS: u32 = (1 << (2 * BOUND_BITS)) - 1;

/// A 64-bit hash of a set of indices, whatever their order.
#[derive(Clone, Copy, Default)]
pub(super) struct Key(u32, u32);

impl Key {
    pub(super) fn add(&mut self, index: u32) {
        let first = scatter(!index);
        self.0 = self.0.wrapping_add(first);
        self.1 = self.1.wrapping_add(scatter(first));
    }
}

/// A set's par is known to lie in `least..=most`.
#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub(super) least: u32,
    pub(super) most: u32,
}

/// Two slots an entry: the key, with the bounds over bits that the entry's place implies.
/// A newer entry simply replaces an older one.
pub(super) struct Cache<'p>(Block<'p, u32>);

impl<'p> Cache<'p> {
    /// Takes what the pool can spare, up to an entry for each subset of `words` words.
    pub(super) fn new(pool: &'p Pool<'p, u32>, words: usize) -> Result<Self, PoolExhausted> {
        let block = pool.lend_up_to(2, 2 << words.min(24))?;
        block.fill(0);
        Ok(Self(block))
    }

    pub(super) fn get(&self, key: Key) -> Bounds {
        let (first, second) = self.entry(key);
        let is_match = (first.get() ^ key.0) & !BOTH_BOUNDS == 0 && second.get() == key.1;
        // `most` is stored inverted, so that zeroed memory claims nothing.
        let bounds = if is_match { first.get() } else { 0 };
        Bounds {
            least: bounds & BOUND_MASK,
            most: !bounds >> BOUND_BITS & BOUND_MASK,
        }
    }

    pub(super) fn set(&self, key: Key, Bounds { least, most }: Bounds) {
        let (first, second) = self.entry(key);
        first.set(key.0 & !BOTH_BOUNDS | (!most & BOUND_MASK) << BOUND_BITS | least);
        second.set(key.1);
    }

    fn entry(&self, key: Key) -> (&Cell<u32>, &Cell<u32>) {
        let at = (key.0 as usize).wrapping_mul(2) & (self.0.len() - 1);
        (&self.0[at], &self.0[at + 1])
    }
}
