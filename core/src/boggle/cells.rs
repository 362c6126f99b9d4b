//! Sets of cells. Each operation has a 32-bit short cut, since shifting or scanning 128 bits
//! takes a Cortex-M0 over a hundred instructions.

use core::ops::{BitAnd, BitOr, Shl, Shr};

use super::Size;

/// One bit for each cell.
pub(super) type Cells = u128;

#[inline(never)]
pub(super) fn only(cell: u8) -> Cells {
    match cell {
        ..32 => (1_u32 << cell).into(),
        _ => 1 << cell,
    }
}

pub(super) fn members(mut cells: Cells) -> impl Iterator<Item = u8> {
    core::iter::from_fn(move || {
        let cell = match cells as u32 {
            0 if cells == 0 => return None,
            0 => cells.trailing_zeros(),
            low => low.trailing_zeros(),
        };
        cells &= cells - 1;
        Some(cell as u8)
    })
}

/// Which cells touch which.
#[derive(Clone, Copy)]
pub(super) struct Geometry {
    is_small: bool,
    /// The distance between rows; 0 for a lone row, which may be too wide to shift by.
    pub(super) row_step: u32,
    pub(super) not_first_column: Cells,
}

impl Geometry {
    pub(super) const NONE: Self = Self {
        is_small: false,
        row_step: 0,
        not_first_column: 0,
    };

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
        match self.is_small {
            true => spread(cells as u32, self.not_first_column as u32, self.row_step).into(),
            false => spread(cells, self.not_first_column, self.row_step),
        }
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
