//! The size of a board, and why some cells make none.

use core::fmt::{self, Write};

use thiserror::Error;

use crate::text::bare;

/// The most cells that a board may have.
pub const MAX_CELLS: usize = 128;

/// A rectangle of 1 to [`MAX_CELLS`] cells. It parses and displays as `ROWSxCOLUMNS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Size {
    rows: u8,
    columns: u8,
}

impl Size {
    /// Checks that a board may have this many rows and columns.
    pub const fn new(rows: usize, columns: usize) -> Result<Self, BoardError> {
        if rows == 0 || columns == 0 {
            Err(BoardError::Empty)
        } else if rows > MAX_CELLS || columns > MAX_CELLS || rows * columns > MAX_CELLS {
            Err(BoardError::TooLarge)
        } else {
            let (rows, columns) = (rows as u8, columns as u8);
            Ok(Self { rows, columns })
        }
    }

    /// For the sides that real sets have.
    pub(crate) const fn square(side: u8) -> Self {
        Self {
            rows: side,
            columns: side,
        }
    }

    /// The height.
    pub const fn rows(self) -> usize {
        self.rows as usize
    }

    /// The width.
    pub const fn columns(self) -> usize {
        self.columns as usize
    }

    /// The number of cells.
    pub const fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// The row and column of a cell, all counted from 0.
    pub const fn locate(self, cell: usize) -> (usize, usize) {
        (cell / self.columns(), cell % self.columns())
    }

    /// Whether two different cells touch, if only at a corner.
    pub(crate) fn are_neighbours(self, a: usize, b: usize) -> bool {
        let (a, b) = (self.locate(a), self.locate(b));
        a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) == 1
    }

    /// How many ways it can be turned or mirrored onto itself. The first leaves it as it is.
    pub(super) fn symmetries(self) -> usize {
        if self.rows == self.columns { 8 } else { 4 }
    }

    /// The cell that one of those takes `cell` to.
    pub(super) fn mirrored(self, symmetry: usize, cell: usize) -> usize {
        let ((row, column), columns) = (self.locate(cell), self.columns());
        let row = [row, self.rows() - 1 - row][symmetry & 1];
        let column = [column, columns - 1 - column][symmetry >> 1 & 1];
        [row * columns + column, column * columns + row][symmetry >> 2]
    }
}

impl Default for Size {
    fn default() -> Self {
        Self::square(4)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows(), self.columns())
    }
}

/// Why some text is not a [`Board`](super::Board) or a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum BoardError {
    /// There are no cells.
    #[error("a board needs at least one cell")]
    Empty,
    /// There are more than [`MAX_CELLS`].
    #[error("a board has at most {MAX_CELLS} cells")]
    TooLarge,
    /// This character is neither a letter nor a separator.
    #[error("{} is not a letter from a to z", name_of(*.0))]
    Stray(char),
    /// There are no rows, and this many cells are not a square.
    #[error("{0} cells are not a square: put a slash after each row, as in pers/late/sind")]
    NotSquare(usize),
    /// A row differs in length from the first.
    #[error("row {row} has {found} {}, not {expected}", bare(if *.found == 1 { "cell" } else { "cells" }))]
    UnevenRow {
        /// Which row, counting from 1.
        row: usize,
        /// Its cells.
        found: usize,
        /// The cells that a row should have.
        expected: usize,
    },
    /// The cells do not make the size that the first line gives.
    #[error("the rows do not make the {0} board that the first line promises")]
    NotAsDeclared(#[cfg_attr(feature = "defmt", defmt(Display2Format))] Size),
    /// A size is not two numbers.
    #[error("a size is rows by columns, as in 4x5")]
    BadSize,
    /// Brackets do not hold one to three letters.
    #[error("a tile is one to three letters, as in [th]")]
    BadTile,
    /// This row, counting from 1, has spaces where a cell could be.
    #[error("row {0} has a gap: write a hole as a dot")]
    Gap(usize),
    /// The board has room for only this many kinds of tile beside `a` to `z` and Qu.
    #[error("a board this large has at most {0} kinds of special tile")]
    TooManyKinds(usize),
    /// As [`Stray`](Self::Stray), in an alphabet other than English.
    #[cfg(feature = "alphabets")]
    #[error("{} is not a letter of the list's alphabet", name_of(*.0))]
    Foreign(char),
}

/// Only characters that a terminal shows as themselves are repeated back.
fn name_of(stray: char) -> impl fmt::Display {
    fmt::from_fn(move |f| match stray {
        '!'..='~' | '¡'..='¬' | '®'..='ӿ' => ['\'', stray, '\'']
            .into_iter()
            .try_for_each(|c| f.write_char(c)),
        char::REPLACEMENT_CHARACTER => f.write_str("a character"),
        _ => write!(f, "U+{:04X}", u32::from(stray)),
    })
}
