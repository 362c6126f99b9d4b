//! Which cells touch which, for sets of cells that are held as bits.

use core::ops::{BitAnd, BitOr, Shl, Shr};

use super::Size;

/// One bit for each cell.
pub(super) type Cells = u128;

pub(super) fn only(cell: u8) -> Cells {
    1 << cell
}

pub(super) fn members(mut cells: Cells) -> impl Iterator<Item = u8> {
    core::iter::from_fn(move || {
        let cell = (cells != 0).then(|| cells.trailing_zeros() as u8)?;
        cells &= cells - 1;
        Some(cell)
    })
}

/// Which cells touch which.
#[derive(Clone, Copy)]
pub(super) struct Geometry {
    /// Whether 32 bits hold it. To shift 128 takes a Cortex-M0 over a hundred instructions.
    pub(super) is_small: bool,
    /// The distance between rows; 0 for a lone row, which may be too wide to shift by.
    pub(super) row_step: u32,
    pub(super) not_first_column: Cells,
}

impl Geometry {
    pub(super) fn of(size: Size) -> Self {
        let mut not_first_column = 0;
        for _ in 0..size.rows() {
            for column in (0..size.columns()).rev() {
                not_first_column = not_first_column << 1 | Cells::from(column != 0);
            }
        }
        Self {
            is_small: size.cells() <= 32,
            row_step: if size.rows() > 1 {
                size.columns() as u32
            } else {
                0
            },
            not_first_column,
        }
    }

    /// These cells and their neighbours, and perhaps some that are off the board.
    pub(super) fn around(&self, cells: Cells) -> Cells {
        spread(cells, self.not_first_column, self.row_step)
    }
}

/// [`Geometry::around`], for any type that holds a set of cells, or several.
#[inline(always)]
pub(super) fn spread<T>(cells: T, not_first_column: T, row_step: u32) -> T
where
    T: Copy + BitAnd<Output = T> + BitOr<Output = T> + Shl<u32, Output = T> + Shr<u32, Output = T>,
{
    let row = cells | cells << 1 & not_first_column | (cells & not_first_column) >> 1;
    row | row << row_step | row >> row_step
}
