//! A fixed pool of the caller's memory, lent out in blocks.

use core::{cell::Cell, fmt, ops::Deref};

use thiserror::Error;

/// Blocks are powers of two, at least this long, and aligned to their length.
const SMALLEST_BLOCK: usize = 2;
const SLOTS_PER_LEDGER_WORD: usize = SMALLEST_BLOCK * u32::BITS as usize;

/// The length of the ledger that [`Pool::new`] needs for this many slots.
pub const fn ledger_len(slots: usize) -> usize {
    slots.div_ceil(SLOTS_PER_LEDGER_WORD)
}

/// Memory that several [arrays](crate::array::Array) share.
///
/// Blocks come from the end first. So with a little more than a power of two, small
/// arrays settle in the odd tail and leave one large array room to grow.
///
/// ```
/// use wordhoard_core::{array::Array, pool::{Pool, ledger_len}};
///
/// let (mut slots, mut ledger) = ([0_u32; 64], [0; ledger_len(64)]);
/// let pool = Pool::new(&mut slots, &mut ledger);
///
/// let array = Array::with_capacity(&pool, 16)?;
/// assert_eq!(pool.available(), 48);
/// drop(array);
/// assert_eq!(pool.available(), pool.capacity());
/// # Ok::<(), wordhoard_core::array::ArrayError>(())
/// ```
pub struct Pool<'m, T> {
    slots: &'m [Cell<T>],
    /// One bit for each smallest block, set while it is lent.
    ledger: &'m [Cell<u32>],
    lent: Cell<usize>,
}

impl<'m, T> Pool<'m, T> {
    /// Makes a pool of `slots`, keeping its records in `ledger`.
    ///
    /// Slots that the ledger is too short to cover (see [`ledger_len`]) go unused.
    pub fn new(slots: &'m mut [T], ledger: &'m mut [u32]) -> Self {
        ledger.fill(0);
        let covered = ledger.len().saturating_mul(SLOTS_PER_LEDGER_WORD);
        let usable = slots.len().min(covered) / SMALLEST_BLOCK * SMALLEST_BLOCK;
        Self {
            slots: Cell::from_mut(&mut slots[..usable]).as_slice_of_cells(),
            ledger: Cell::from_mut(ledger).as_slice_of_cells(),
            lent: Cell::new(0),
        }
    }

    /// The number of slots in the pool.
    pub fn capacity(&self) -> usize {
        self.slots.len()
    }

    /// The number of slots not lent out. They need not be contiguous.
    pub fn available(&self) -> usize {
        self.capacity() - self.lent.get()
    }

    /// Lends the smallest block that holds `slots`, with whatever was last left in it.
    pub(crate) fn lend(&'m self, slots: usize) -> Result<Block<'m, T>, PoolExhausted> {
        let len = block_len(slots)?;
        let start = self.last_free(len).ok_or(PoolExhausted)?;
        self.toggle(start, len);
        Ok(Block {
            pool: self,
            start,
            cells: &self.slots[start..start + len],
        })
    }

    /// Lends a block for `most` slots, or failing that the largest one for `least` or more.
    pub(crate) fn lend_up_to(
        &'m self,
        least: usize,
        mut most: usize,
    ) -> Result<Block<'m, T>, PoolExhausted> {
        loop {
            match self.lend(most.max(least)) {
                Err(PoolExhausted) if most > least => most /= 2,
                outcome => return outcome,
            }
        }
    }

    fn last_free(&self, len: usize) -> Option<usize> {
        let mut start = self.capacity() & !(len - 1);
        loop {
            start = start.checked_sub(len)?;
            if self.is_free(start, len) {
                return Some(start);
            }
        }
    }

    fn is_free(&self, start: usize, len: usize) -> bool {
        len <= self.capacity() - start && {
            let (words, bits) = self.records(start, len);
            words.iter().all(|word| word.get() & bits == 0)
        }
    }

    /// Marks a free block as lent, or a lent one as free.
    fn toggle(&self, start: usize, len: usize) {
        let (words, bits) = self.records(start, len);
        let was_lent = words[0].get() & bits != 0;
        words.iter().for_each(|word| word.set(word.get() ^ bits));
        self.lent
            .update(|lent| if was_lent { lent - len } else { lent + len });
    }

    /// An aligned block is recorded in part of one ledger word, or in whole words.
    fn records(&self, start: usize, len: usize) -> (&[Cell<u32>], u32) {
        let words = &self.ledger[start / SLOTS_PER_LEDGER_WORD..ledger_len(start + len)];
        let width = len.min(SLOTS_PER_LEDGER_WORD) / SMALLEST_BLOCK;
        let offset = start % SLOTS_PER_LEDGER_WORD / SMALLEST_BLOCK;
        (words, u32::MAX >> (u32::BITS as usize - width) << offset)
    }
}

impl<T> fmt::Debug for Pool<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pool")
            .field("capacity", &self.capacity())
            .field("available", &self.available())
            .finish()
    }
}

fn block_len(slots: usize) -> Result<usize, PoolExhausted> {
    let slots = slots.max(SMALLEST_BLOCK);
    slots.checked_next_power_of_two().ok_or(PoolExhausted)
}

/// A loan from a pool, returned on drop.
pub(crate) struct Block<'p, T> {
    pool: &'p Pool<'p, T>,
    start: usize,
    cells: &'p [Cell<T>],
}

impl<'p, T: Copy> Block<'p, T> {
    pub(crate) fn pool(&self) -> &'p Pool<'p, T> {
        self.pool
    }

    pub(crate) fn fill(&self, value: T) {
        self.iter().for_each(|cell| cell.set(value));
    }

    /// Becomes the smallest block that holds `slots`, carrying over the first `keep`.
    /// Shrinking stays in place, so only growing can fail.
    pub(crate) fn resize(&mut self, slots: usize, keep: usize) -> Result<(), PoolExhausted> {
        let (pool, len) = (self.pool, block_len(slots)?);
        pool.toggle(self.start, self.len());
        // Trying the enclosing block first lets a lone array fill its whole pool.
        let enclosing = self.start & !(len - 1);
        let found = match pool.is_free(enclosing, len) {
            true => Some(enclosing),
            false => pool.last_free(len),
        };
        if let Some(start) = found {
            let cells = &pool.slots[start..start + len];
            for (new, old) in cells.iter().zip(&self.cells[..keep]) {
                new.set(old.get());
            }
            (self.start, self.cells) = (start, cells);
        }
        pool.toggle(self.start, self.len());
        found.map(drop).ok_or(PoolExhausted)
    }
}

impl<T> Deref for Block<'_, T> {
    type Target = [Cell<T>];

    fn deref(&self) -> &[Cell<T>] {
        self.cells
    }
}

impl<T> Drop for Block<'_, T> {
    fn drop(&mut self) {
        self.pool.toggle(self.start, self.len());
    }
}

/// The pool has no free block large enough. Nothing was changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[error("the memory pool is full")]
pub struct PoolExhausted;
