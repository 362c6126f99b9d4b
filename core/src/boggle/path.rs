//! A word's way across a board.

use crate::{random::Random, word::MAX_LETTERS};

/// Some cells in order, at most one for each letter of a word.
pub(super) type Route = heapless::Vec<u8, MAX_LETTERS, u8>;

/// The cells that spell a word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path {
    /// Last cell first, which is the order that they are found in.
    pub(super) backwards: Route,
}

impl Path {
    /// The cells from the word's first letter on, counted row by row from 0.
    pub fn cells(&self) -> impl Iterator<Item = usize> + Clone {
        self.backwards.iter().rev().map(|&cell| cell.into())
    }

    pub(super) fn any_cell(&self, random: &mut Random) -> usize {
        let nth = random.index(self.backwards.len());
        self.cells().nth(nth).unwrap_or_default()
    }
}
