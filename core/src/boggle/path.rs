//! A word's way across a board.

use crate::word::MAX_LETTERS;

/// The cells that spell a word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path {
    /// Last cell first, which is the order that they are found in.
    pub(super) backwards: heapless::Vec<u8, MAX_LETTERS, u8>,
}

impl Path {
    /// The cells from the word's first letter on, counted row by row from 0.
    pub fn cells(&self) -> impl Iterator<Item = usize> + Clone {
        self.backwards.iter().rev().map(|&cell| cell.into())
    }
}
