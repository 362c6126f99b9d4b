//! The size of a board, and why some cells make none.

use core::fmt;

use crate::text::Counted;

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
    pub fn are_neighbours(self, a: usize, b: usize) -> bool {
        let (a, b) = (self.locate(a), self.locate(b));
        a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) == 1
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum BoardError {
    /// There are no cells.
    Empty,
    /// There are more than [`MAX_CELLS`].
    TooLarge,
    /// This character is neither a letter nor a separator.
    Stray(char),
    /// There are no rows, and this many cells are not a square.
    NotSquare(usize),
    /// A row differs in length from the first.
    UnevenRow {
        /// Which row, counting from 1.
        row: usize,
        /// Its cells.
        found: usize,
        /// The cells that a row should have.
        expected: usize,
    },
    /// The cells do not make the size that the first line gives.
    NotAsDeclared(#[cfg_attr(feature = "defmt", defmt(Display2Format))] Size),
    /// A size is not two numbers.
    BadSize,
    /// Brackets do not hold one to three letters.
    BadTile,
    /// This row, counting from 1, has spaces where a cell could be.
    Gap(usize),
    /// The board has room for only this many kinds of tile beside `a` to `z` and Qu.
    TooManyKinds(usize),
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => f.write_str("a board needs at least one cell"),
            Self::TooLarge => write!(f, "a board has at most {MAX_CELLS} cells"),
            // Only characters that a terminal shows as themselves are repeated back.
            Self::Stray(stray @ ('!'..='~' | '¡'..='¬' | '®'..='ӿ')) => {
                write!(f, "'{stray}' is not a letter from a to z")
            }
            Self::Stray(char::REPLACEMENT_CHARACTER) => {
                f.write_str("a character is not a letter from a to z")
            }
            Self::Stray(stray) => {
                write!(f, "U+{:04X} is not a letter from a to z", u32::from(stray))
            }
            Self::NotSquare(cells) => write!(
                f,
                "{cells} cells are not a square: put a slash after each row, as in pers/late/sind"
            ),
            Self::UnevenRow {
                row,
                found,
                expected,
            } => write!(
                f,
                "row {row} has {}, not {expected}",
                Counted(found as u32, "cell")
            ),
            Self::NotAsDeclared(size) => write!(
                f,
                "the rows do not make the {size} board that the first line promises"
            ),
            Self::BadSize => f.write_str("a size is rows by columns, as in 4x5"),
            Self::BadTile => f.write_str("a tile is one to three letters, as in [th]"),
            Self::Gap(row) => write!(f, "row {row} has a gap: write a hole as a dot"),
            Self::TooManyKinds(most) => write!(
                f,
                "a board this large has at most {most} kinds of special tile"
            ),
        }
    }
}

impl core::error::Error for BoardError {}
