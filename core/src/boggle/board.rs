//! Boards, their sizes, and paths across them.

use core::fmt::{self, Write};

use super::BoardError;
use crate::{text::Ascii, word::MAX_LETTERS};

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
    pub(super) fn are_neighbours(self, a: usize, b: usize) -> bool {
        let (a, b) = (self.locate(a), self.locate(b));
        a.0.abs_diff(b.0).max(a.1.abs_diff(b.1)) == 1
    }
}

impl Default for Size {
    fn default() -> Self {
        let (rows, columns) = (4, 4);
        Self { rows, columns }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.rows(), self.columns())
    }
}

/// A rectangle of letters, in which `q` is the two-letter cell "Qu".
///
/// It displays in lower case: one run if it is square, and otherwise rows between slashes.
///
/// ```
/// use wordhoard_core::boggle::Board;
///
/// let board: Board = "P E R S / L A T E / S I N Qu".parse()?;
/// assert_eq!((board.size().rows(), board.size().columns()), (3, 4));
/// assert_eq!(board.to_string(), "pers/late/sinq");
/// # Ok::<(), wordhoard_core::boggle::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    size: Size,
    letters: [u8; MAX_CELLS],
}

impl Board {
    /// A board of `a` in every cell.
    pub(super) fn blank(size: Size) -> Self {
        let letters = [b'a'; MAX_CELLS];
        Self { size, letters }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// One lower-case ASCII letter for each cell, row by row.
    #[inline]
    pub fn letters(&self) -> &[u8] {
        &self.letters[..self.size.cells()]
    }

    /// Whether [`letters`](Self::letters) says all that there is to say about the cells.
    #[cfg(feature = "scorer")]
    pub(super) fn is_plain(&self) -> bool {
        true
    }

    pub(super) fn letters_mut(&mut self) -> &mut [u8] {
        &mut self.letters[..self.size.cells()]
    }

    /// The first in alphabetical order of this board's mirror images and rotations
    /// that have its shape. They all hold the same words.
    pub fn canonical(&self) -> Self {
        let (rows, columns) = (self.size.rows(), self.size.columns());
        let images = (0..if rows == columns { 8 } else { 4 }).map(|symmetry| {
            let mut image = self.clone();
            for (cell, letter) in image.letters_mut().iter_mut().enumerate() {
                let (row, column) = self.size.locate(cell);
                let row = [row, rows - 1 - row][symmetry & 1];
                let column = [column, columns - 1 - column][symmetry >> 1 & 1];
                let source = [row * columns + column, column * columns + row][symmetry >> 2];
                *letter = self.letters[source];
            }
            image
        });
        images.fold(self.clone(), Ord::min)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Size { rows, columns } = self.size;
        for (row, letters) in (1..=rows).zip(self.letters().chunks(columns.into())) {
            Ascii(letters).fmt(f)?;
            // A lone row keeps its slash, or it could be read back as a square.
            if rows != columns && (row < rows || rows == 1) {
                f.write_char('/')?;
            }
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

/// The cells that spell a word.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Path {
    /// Last cell first, which is the order that they are found in.
    pub(super) backwards: heapless::Vec<u8, MAX_LETTERS, u8>,
}

impl Path {
    /// The cells from the word's first letter on, as indices into [`Board::letters`].
    pub fn cells(&self) -> impl Iterator<Item = usize> + Clone {
        self.backwards.iter().rev().map(|&cell| cell.into())
    }
}
