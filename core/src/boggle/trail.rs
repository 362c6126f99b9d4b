//! Follows a word forwards across a board, letter by letter.
//!
//! It keeps only the set of cells where the word could end so far, which rules out most
//! words cheaply. A word that survives may still need some cell twice.

use super::{
    Board,
    cells::{Cells, Geometry, members, only},
};
use crate::word::{MAX_LETTERS, Word, rank};

pub(super) struct Trail<'a> {
    pub(super) board: &'a Board,
    pub(super) geometry: Geometry,
    /// For each letter, the cells whose tiles have it, and how often it is on the board.
    pub(super) cells_of: [Cells; 26],
    copies_of: [u8; 26],
    /// The cells whose tiles have several letters.
    pub(super) long: Cells,
    /// For each letter of the word, the cells whose tiles could end with it.
    pub(super) ends: [Cells; MAX_LETTERS],
    may_be_inside_tile: bool,
}

impl<'a> Trail<'a> {
    /// To be [laid out](Self::lay_out) in place: doing it here would copy the trail, and
    /// double the stack.
    #[inline(always)]
    pub(super) fn blank(board: &'a Board) -> Self {
        Self {
            board,
            geometry: Geometry::NONE,
            cells_of: [0; 26],
            copies_of: [0; 26],
            long: 0,
            ends: [0; MAX_LETTERS],
            may_be_inside_tile: false,
        }
    }

    pub(super) fn lay_out(&mut self) {
        self.geometry = Geometry::of(self.board.size());
        for (cell, tile) in (0..).zip(self.board.tiles()) {
            let cell = only(cell);
            for (index, &letter) in tile.letters().iter().enumerate() {
                let letter = rank(letter);
                self.cells_of[letter] |= cell;
                self.copies_of[letter] = self.copies_of[letter].saturating_add(1);
                if index > 0 {
                    self.long |= cell;
                }
            }
        }
    }

    /// Moves on to `prefix`, whose own prefixes were the last of their lengths to be given.
    /// If this is false, no word that starts so is on the board.
    pub(super) fn extend(&mut self, prefix: Word<'_>) -> bool {
        let [before @ .., letter] = prefix.as_bytes() else {
            return false;
        };
        let used = before.iter().filter(|&earlier| earlier == letter).count();
        if used >= self.copies_of[rank(*letter)].into() {
            return false;
        }
        let holders = self.cells_of[rank(*letter)];
        self.ends[before.len()] = holders & !self.long & self.starts_after(before.len());
        self.may_be_inside_tile = false;
        for cell in members(holders & self.long) {
            self.try_long_tile(cell, prefix.as_bytes());
        }
        self.may_be_inside_tile || self.ends[before.len()] != 0
    }

    /// Whether the prefix last given could stop part of the way through a tile.
    pub(super) fn may_be_inside_tile(&self) -> bool {
        self.may_be_inside_tile
    }

    /// Notes whether `prefix` could end with all of the tile in `cell`, or with a start of it.
    fn try_long_tile(&mut self, cell: u8, prefix: &[u8]) {
        let tile = self.board.tile(cell.into());
        let (letters, cell) = (tile.letters(), only(cell));
        for taken in 1..=letters.len() {
            if let Some(before) = prefix.strip_suffix(&letters[..taken])
                && self.starts_after(before.len()) & cell != 0
            {
                match taken == letters.len() {
                    true => self.ends[prefix.len() - 1] |= cell,
                    false => self.may_be_inside_tile = true,
                }
            }
        }
    }

    /// The cells where a tile could start after so many letters.
    fn starts_after(&self, letters: usize) -> Cells {
        match letters.checked_sub(1) {
            Some(last) => self.geometry.around(self.ends[last]),
            None => Cells::MAX,
        }
    }
}
