//! A rectangle of tiles.

use core::fmt::{self, Write};

use super::{BoardError, MAX_CELLS, Size, Tile};
use crate::{
    alphabet::{Alphabet, Qu},
    word::Letters,
};

/// The kinds of special tile that even the largest board has room for.
const FEWEST_KINDS: usize = 12;
/// The byte of a cell that holds the first kind of special tile. The others follow it.
const FIRST_KIND: u8 = b'0';

/// A rectangle of [`Tile`]s.
///
/// It displays as English, in lower case: one run if it is square, and otherwise rows between slashes.
///
/// ```
/// use wordhoard_core::boggle::Board;
///
/// let board: Board = "P E R S / L A Th E / S _ N Qu".parse()?;
/// assert_eq!((board.size().rows(), board.size().columns()), (3, 4));
/// assert_eq!(board.to_string(), "pers/la[th]e/s.nq");
/// # Ok::<(), wordhoard_core::boggle::BoardError>(())
/// ```
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    size: Size,
    /// A byte for each cell, and then each kind of *special* tile, which is any that no
    /// letter stands for. Three bytes for every cell would crowd a small stack.
    bytes: [u8; MAX_CELLS + FEWEST_KINDS * Tile::MAX_LETTERS],
    kinds: u8,
    /// Its alphabet's.
    pub(super) qu: Qu,
}

impl Board {
    /// A board of `a` in every cell.
    pub(super) fn blank(size: Size, qu: Qu) -> Self {
        let (bytes, kinds) = ([b'a'; _], 0);
        Self {
            size,
            bytes,
            kinds,
            qu,
        }
    }

    /// `None` if `tile_in` fails for a cell, or its tiles are of too many kinds.
    pub(crate) fn from_tiles(
        size: Size,
        qu: Qu,
        mut tile_in: impl FnMut(usize) -> Option<Tile>,
    ) -> Option<Self> {
        let mut board = Self::blank(size, qu);
        (0..size.cells()).try_for_each(|cell| board.set(cell, tile_in(cell)?).ok())?;
        Some(board)
    }

    /// Puts a tile on a blank board. Cells must be set in order, so that equal boards
    /// number their special tiles alike.
    pub(super) fn set(&mut self, cell: usize, tile: Tile) -> Result<(), BoardError> {
        self.bytes[cell] = match tile.as_plain(self.qu) {
            Some(letter) => letter,
            None => FIRST_KIND + self.kind_of(tile)?,
        };
        Ok(())
    }

    /// The number of a special tile, which is added if it is new.
    fn kind_of(&mut self, tile: Tile) -> Result<u8, BoardError> {
        let places = self.bytes[self.size.cells()..].as_chunks_mut().0;
        for (kind, place) in (0..).zip(places) {
            if kind == self.kinds {
                *place = tile.padded;
                self.kinds += 1;
            }
            if *place == tile.padded {
                return Ok(kind);
            }
        }
        Err(BoardError::TooManyKinds(self.kinds.into()))
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tile in a cell, counted row by row from 0. Off the board, there are only holes.
    pub fn tile(&self, cell: usize) -> Tile {
        match self.letters().get(cell) {
            Some(&letter @ b'a'..) => Tile::plain(letter, self.qu),
            Some(&kind) => {
                let at = self.size.cells() + Tile::MAX_LETTERS * usize::from(kind - FIRST_KIND);
                let padded = core::array::from_fn(|index| self.bytes[at + index]);
                Tile { padded }
            }
            None => Tile::HOLE,
        }
    }

    /// Every tile, row by row.
    pub fn tiles(&self) -> impl ExactSizeIterator<Item = Tile> + Clone {
        (0..self.size.cells()).map(|cell| self.tile(cell))
    }

    /// One lower-case ASCII letter for each cell, row by row, in which `q` is Qu.
    ///
    /// A hole or any other tile shows as some printable byte that is no lower-case letter:
    /// see [`tiles`](Self::tiles).
    #[inline]
    pub fn letters(&self) -> &[u8] {
        &self.bytes[..self.size.cells()]
    }

    /// Whether [`letters`](Self::letters) says all that there is to say about the cells.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.kinds == 0
    }

    /// The cells, in which a special tile can only be moved about.
    pub(super) fn letters_mut(&mut self) -> &mut [u8] {
        &mut self.bytes[..self.size.cells()]
    }

    /// The letters that are on any tile.
    pub fn alphabet(&self) -> Letters {
        self.tiles().flat_map(|tile| tile.padded).collect()
    }

    /// This board with another tile in one cell, unless that makes too many kinds.
    pub(super) fn with_tile(&self, cell: usize, tile: Tile) -> Option<Self> {
        let tile_in = |at| Some(if at == cell { tile } else { self.tile(at) });
        Self::from_tiles(self.size, self.qu, tile_in)
    }

    /// Displays it in the alphabet that it was read or rolled in.
    pub fn shown_in(&self, alphabet: &Alphabet) -> impl fmt::Display {
        let (rows, columns) = (self.size.rows(), self.size.columns());
        fmt::from_fn(move |f| {
            for row in 0..rows {
                for column in 0..columns {
                    self.tile(row * columns + column).write(alphabet, f)?;
                }
                // A lone row keeps its slash, or it could be read back as a square.
                if rows != columns && (row + 1 < rows || rows == 1) {
                    f.write_char('/')?;
                }
            }
            Ok(())
        })
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.shown_in(&Alphabet::ENGLISH).fmt(f)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
