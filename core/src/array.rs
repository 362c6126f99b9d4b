//! A growable array over a [`Pool`].

use core::{cell::Cell, fmt};

use thiserror::Error;

use crate::pool::{Block, Pool, PoolExhausted};

const MIN_CAPACITY: usize = 2;

/// A growable array that takes its memory from a pool, and gives it back as it shrinks.
///
/// The capacity doubles when a full array grows. It halves, never to under 2, when a
/// removal leaves the length below a quarter of it. An operation that fails changes nothing.
///
/// ```
/// use wordhoard_core::{array::Array, pool::{Pool, ledger_len}};
///
/// let (mut slots, mut ledger) = (['-'; 16], [0; ledger_len(16)]);
/// let pool = Pool::new(&mut slots, &mut ledger);
///
/// let mut letters = Array::new(&pool)?;
/// for letter in "goblin".chars() {
///     letters.push(letter)?;
/// }
/// assert_eq!(letters.to_string(), "g, o, b, l, i, n");
/// assert_eq!(letters.capacity(), 8);
///
/// letters.retain(|letter| letter == 'o');
/// assert_eq!((letters.capacity(), pool.available()), (4, 12));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Array<'p, T> {
    block: Block<'p, T>,
    len: usize,
    /// Exactly what the rules say; the block rounds it up to a power of two.
    capacity: usize,
}

impl<'p, T: Copy> Array<'p, T> {
    /// An empty array with a capacity of 2.
    pub fn new(pool: &'p Pool<'p, T>) -> Result<Self, PoolExhausted> {
        Self::reserve(pool, MIN_CAPACITY)
    }

    /// An empty array with exactly this capacity, which must be 2 or more.
    pub fn with_capacity(pool: &'p Pool<'p, T>, capacity: usize) -> Result<Self, ArrayError> {
        check_capacity(capacity, 0)?;
        Ok(Self::reserve(pool, capacity)?)
    }

    pub(crate) fn reserve(pool: &'p Pool<'p, T>, capacity: usize) -> Result<Self, PoolExhausted> {
        Ok(Self {
            block: pool.lend(capacity)?,
            len: 0,
            capacity,
        })
    }

    /// The number of items. O(1).
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no items. O(1).
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// How many items fit before the array must grow. O(1).
    pub fn capacity(&self) -> usize {
        self.capacity
    }

    /// The item at `index`. O(1).
    pub fn get(&self, index: usize) -> Result<T, ArrayError> {
        self.cell(index).map(Cell::get)
    }

    /// Puts `item` at `index`, and returns the item that was there. O(1).
    pub fn replace(&mut self, index: usize, item: T) -> Result<T, ArrayError> {
        self.cell(index).map(|cell| cell.replace(item))
    }

    /// Adds `item` at the end. Amortised O(1).
    pub fn push(&mut self, item: T) -> Result<(), PoolExhausted> {
        if self.len == self.capacity {
            self.resize(self.capacity.saturating_mul(2))?;
        }
        self.block[self.len].set(item);
        self.len += 1;
        Ok(())
    }

    /// Adds `item` before the one at `index`, or at the end if `index` is the length. O(n).
    pub fn insert(&mut self, index: usize, item: T) -> Result<(), ArrayError> {
        if index != self.len {
            self.cell(index)?;
        }
        self.push(item)?;
        let moved = self.cells()[index..].iter();
        moved.fold(item, |carried, cell| cell.replace(carried));
        Ok(())
    }

    /// Takes out the item at `index`. O(n).
    pub fn remove(&mut self, index: usize) -> Result<T, ArrayError> {
        let item = self.get(index)?;
        for pair in self.cells()[index..].windows(2) {
            pair[0].set(pair[1].get());
        }
        self.len -= 1;
        self.halve_if_sparse();
        Ok(item)
    }

    /// Keeps, in order, the items that `keep` accepts. If any went, the capacity halves
    /// as often as the rule applies. O(n).
    pub fn retain(&mut self, mut keep: impl FnMut(T) -> bool) {
        let mut kept = 0;
        for item in self.iter().filter(|&item| keep(item)) {
            self.block[kept].set(item);
            kept += 1;
        }
        self.truncate(kept);
    }

    /// The index of the first item equal to `item`. O(n).
    pub fn find(&self, item: T) -> Option<usize>
    where
        T: PartialEq,
    {
        self.iter().position(|other| other == item)
    }

    /// Sets the capacity, to no less than the length or 2. Lowering it needs no memory. O(n).
    pub fn set_capacity(&mut self, capacity: usize) -> Result<(), ArrayError> {
        check_capacity(capacity, self.len)?;
        Ok(self.resize(capacity)?)
    }

    /// A copy with the same capacity, in the same pool. O(n).
    pub fn try_clone(&self) -> Result<Self, PoolExhausted> {
        let mut copy = Self::reserve(self.block.pool(), self.capacity)?;
        self.iter().try_for_each(|item| copy.push(item))?;
        Ok(copy)
    }

    /// The items in order, by value.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = T> {
        self.cells().iter().map(Cell::get)
    }

    pub(crate) fn cells(&self) -> &[Cell<T>] {
        &self.block[..self.len]
    }

    pub(crate) fn truncate(&mut self, len: usize) {
        if len < self.len {
            self.len = len;
            while self.halve_if_sparse() {}
        }
    }

    fn cell(&self, index: usize) -> Result<&Cell<T>, ArrayError> {
        let (cell, len) = (self.cells().get(index), self.len);
        cell.ok_or(ArrayError::BadIndex { index, len })
    }

    fn halve_if_sparse(&mut self) -> bool {
        let sparse = self.capacity > MIN_CAPACITY && self.len < self.capacity.div_ceil(4);
        sparse && self.resize((self.capacity / 2).max(MIN_CAPACITY)).is_ok()
    }

    fn resize(&mut self, capacity: usize) -> Result<(), PoolExhausted> {
        self.block.resize(capacity, self.len)?;
        self.capacity = capacity;
        Ok(())
    }
}

fn check_capacity(capacity: usize, len: usize) -> Result<(), ArrayError> {
    let least = len.max(MIN_CAPACITY);
    match capacity < least {
        true => Err(ArrayError::CapacityTooSmall { capacity, least }),
        false => Ok(()),
    }
}

impl<T: Copy + fmt::Display> fmt::Display for Array<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().enumerate().try_for_each(|(index, item)| {
            f.write_str(if index == 0 { "" } else { ", " })?;
            item.fmt(f)
        })
    }
}

impl<T: Copy + fmt::Debug> fmt::Debug for Array<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}

/// Why an operation on an [`Array`] was refused. Nothing was changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ArrayError {
    /// The pool has no free block large enough.
    #[error("{}", PoolExhausted)]
    PoolExhausted,
    /// The index is past the end.
    #[error("no index {index} in an array of {len}")]
    BadIndex {
        /// The index asked for.
        index: usize,
        /// The array's length.
        len: usize,
    },
    /// The capacity is below the length, or below 2.
    #[error("a capacity of {capacity} is below the least, {least}")]
    CapacityTooSmall {
        /// The capacity asked for.
        capacity: usize,
        /// The lowest that would do.
        least: usize,
    },
}

impl From<PoolExhausted> for ArrayError {
    fn from(PoolExhausted: PoolExhausted) -> Self {
        Self::PoolExhausted
    }
}
