//! Follows a word forwards across a board, letter by letter.
//!
//! It keeps only the set of cells where the word could end so far, which rules out most
//! words cheaply. A word that survives may still need some cell twice.

use super::{Board, cell_set::CellSet, cells::Geometry};
use crate::word::{LETTER_KINDS, Letters, MAX_LETTERS, Word, rank};

pub(super) struct Trail<'a> {
    pub(super) board: &'a Board,
    pub(super) geometry: Geometry,
    /// For each letter, the cells whose tiles have it, and how often it is on the board.
    pub(super) cells_of: [CellSet; LETTER_KINDS],
    copies_of: [u8; LETTER_KINDS],
    /// The cells whose tiles have several letters.
    pub(super) long: CellSet,
    long_letters: Letters,
    /// For each letter of the word, the cells whose tiles could end with it.
    pub(super) ends: [CellSet; MAX_LETTERS],
    /// Whether the prefix last given could stop part of the way through a tile.
    pub(super) may_be_inside_tile: bool,
}

impl<'a> Trail<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        let (mut cells_of, mut copies_of) = (
            const { [CellSet::NONE; LETTER_KINDS] },
            [0_u8; LETTER_KINDS],
        );
        let (mut long, mut long_letters) = (CellSet::NONE, Letters::NONE);
        for (cell, tile) in (0..).zip(board.tiles()) {
            let is_long = tile.letters().len() > 1;
            for letter in tile.letters().iter().copied().map(rank) {
                long_letters.0 |= u32::from(is_long) << letter;
                cells_of[letter].set(cell, true);
                copies_of[letter] = copies_of[letter].saturating_add(1);
            }
            long.set(cell, is_long);
        }
        Self {
            board,
            geometry: Geometry::of(board.size()),
            cells_of,
            copies_of,
            long,
            long_letters,
            ends: const { [CellSet::NONE; MAX_LETTERS] },
            may_be_inside_tile: false,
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
        let mut ends = self.starts_after(before.len());
        let is_possible = ends.keep(&self.cells_of[rank(*letter)]);
        self.ends[before.len()] = ends;
        self.may_be_inside_tile = false;
        if !self.long_letters.contains(*letter) {
            return is_possible;
        }
        let mut long_holders = self.cells_of[rank(*letter)].clone();
        long_holders.keep(&self.long);
        for cell in long_holders {
            self.try_long_tile(cell, prefix.as_bytes());
        }
        self.may_be_inside_tile || self.ends[before.len()].len() > 0
    }

    /// Notes whether `prefix` could end with all of the tile in `cell`, or with a start of it.
    fn try_long_tile(&mut self, cell: u8, prefix: &[u8]) {
        let tile = self.board.tile(cell.into());
        let mut is_reached = false;
        for taken in 1..=tile.letters().len() {
            self.may_be_inside_tile |= is_reached;
            let before = prefix.strip_suffix(&tile.padded[..taken]);
            is_reached =
                before.is_some_and(|before| self.starts_after(before.len()).contains(cell));
        }
        self.ends[prefix.len() - 1].set(cell, is_reached);
    }

    /// The cells where a tile could start after so many letters.
    fn starts_after(&self, letters: usize) -> CellSet {
        let Some(last) = letters.checked_sub(1) else {
            return CellSet::ALL;
        };
        let mut starts = self.ends[last].clone();
        starts.grow(&self.geometry);
        starts
    }
}
