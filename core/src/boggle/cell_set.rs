//! A set of cells that is changed in place. On a Cortex-M0, just to pass 128 bits by value
//! takes more flash than a call, so there nothing is inlined.

use super::cells::{Cells, Geometry, members, only};

#[derive(Clone)]
pub(super) struct CellSet(Cells);

impl CellSet {
    pub(super) const NONE: Self = Self(0);
    pub(super) const ALL: Self = Self(Cells::MAX);

    /// This cell and its neighbours.
    #[cfg_attr(target_pointer_width = "32", inline(never))]
    pub(super) fn around(cell: u8, geometry: &Geometry) -> Self {
        let mut cells = Self(only(cell));
        cells.grow(geometry);
        cells
    }

    /// Takes in the neighbours, and perhaps some cells that are off the board.
    #[cfg_attr(target_pointer_width = "32", inline(never))]
    pub(super) fn grow(&mut self, geometry: &Geometry) {
        self.0 = geometry.around(self.0);
    }

    #[cfg_attr(target_pointer_width = "32", inline(never))]
    pub(super) fn add_all(&mut self, other: &Self) {
        self.0 |= other.0;
    }

    /// Drops the cells that are not in `other`, and says whether any are left.
    #[cfg_attr(target_pointer_width = "32", inline(never))]
    pub(super) fn keep(&mut self, other: &Self) -> bool {
        self.0 &= other.0;
        self.0 != 0
    }

    #[cfg_attr(target_pointer_width = "32", inline(never))]
    pub(super) fn set(&mut self, cell: u8, is_member: bool) {
        let cell = only(cell);
        self.0 |= cell;
        if !is_member {
            self.0 ^= cell;
        }
    }

    #[cfg_attr(target_pointer_width = "32", inline(never))]
    pub(super) fn contains(&self, cell: u8) -> bool {
        self.0 & only(cell) != 0
    }
}

/// Takes the cells out, lowest first.
impl Iterator for CellSet {
    type Item = u8;

    #[cfg_attr(target_pointer_width = "32", inline(never))]
    fn next(&mut self) -> Option<u8> {
        let cell = members(self.0).next()?;
        self.0 &= self.0 - 1;
        Some(cell)
    }

    #[cfg_attr(target_pointer_width = "32", inline(never))]
    fn count(self) -> usize {
        let ones = |&word| u32::from_ne_bytes(word).count_ones() as usize;
        self.0.to_ne_bytes().as_chunks().0.iter().map(ones).sum()
    }
}
