//! A set of cells that is changed in place. The solver has it instead of [`Cells`], whose
//! 128-bit arithmetic would cost a Cortex-M0 over a kilobyte of flash.

use super::cells::{Cells, Geometry, spread};

/// A bit for each cell, in words that any processor can index and shift.
#[derive(Clone)]
pub(super) struct CellSet([u32; 4]);

impl CellSet {
    pub(super) const NONE: Self = Self([0; 4]);
    pub(super) const ALL: Self = Self([u32::MAX; 4]);

    /// This cell and its neighbours.
    pub(super) fn around(cell: u8, geometry: &Geometry) -> Self {
        let mut cells = Self::NONE;
        cells.set(cell, true);
        cells.grow(geometry);
        cells
    }

    /// Takes in the neighbours, and perhaps some cells that are off the board.
    pub(super) fn grow(&mut self, geometry: &Geometry) {
        let [a, b, c, d] = self.0;
        if geometry.is_small {
            self.0[0] = spread(a, geometry.not_first_column as u32, geometry.row_step);
            return;
        }
        let cells =
            Cells::from(a) | Cells::from(b) << 32 | Cells::from(c) << 64 | Cells::from(d) << 96;
        let grown = geometry.around(cells);
        self.0 = [
            grown as u32,
            (grown >> 32) as u32,
            (grown >> 64) as u32,
            (grown >> 96) as u32,
        ];
    }

    pub(super) fn add_all(&mut self, other: &Self) {
        for (word, other) in self.0.iter_mut().zip(&other.0) {
            *word |= other;
        }
    }

    /// Drops the cells that are not in `other`, and says whether any are left.
    pub(super) fn keep(&mut self, other: &Self) -> bool {
        let mut any = 0;
        for (word, other) in self.0.iter_mut().zip(&other.0) {
            *word &= other;
            any |= *word;
        }
        any != 0
    }

    pub(super) fn set(&mut self, cell: u8, is_member: bool) {
        let (word, bit) = (&mut self.0[usize::from(cell / 32 % 4)], cell % 32);
        *word = *word & !(1 << bit) | u32::from(is_member) << bit;
    }

    pub(super) fn contains(&self, cell: u8) -> bool {
        self.0[usize::from(cell / 32 % 4)] >> (cell % 32) & 1 != 0
    }

    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }
}

/// Takes the cells out, lowest first.
impl Iterator for CellSet {
    type Item = u8;

    fn next(&mut self) -> Option<u8> {
        let (index, word) = self
            .0
            .iter_mut()
            .enumerate()
            .find(|(_, word)| **word != 0)?;
        let cell = 32 * index as u8 + word.trailing_zeros() as u8;
        *word &= *word - 1;
        Some(cell)
    }
}
