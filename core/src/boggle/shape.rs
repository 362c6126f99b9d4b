//! A rectangle, less some of its cells.

use core::fmt::{self, Write};

use super::{
    Board, MAX_CELLS, Size, Tile,
    cells::{Cells, only},
};
use crate::alphabet::Qu;

/// Which cells of a board have tiles. A [`Size`] is a shape with no holes.
///
/// ```
/// use wordhoard_core::boggle::Shape;
///
/// let ring = Shape::of(&"xxx/x.x/xxx".parse()?).expect("it has tiles");
/// assert_eq!((ring.size().cells(), ring.tiles()), (9, 8));
/// # Ok::<(), wordhoard_core::boggle::BoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    size: Size,
    /// The cells that are not holes.
    pub(super) open: Cells,
}

impl Shape {
    /// The size and the holes of `board`, unless it is all holes.
    pub fn of(board: &Board) -> Option<Self> {
        let tiles = (0..).zip(board.tiles()).filter(|(_, tile)| !tile.is_hole());
        let (size, open) = (board.size(), tiles.map(|(cell, _)| only(cell)).sum());
        (open != 0).then_some(Self { size, open })
    }

    /// The rows and columns.
    pub fn size(self) -> Size {
        self.size
    }

    /// How many cells are not holes.
    pub fn tiles(self) -> usize {
        self.open.count_ones() as usize
    }

    /// The first in order of the mirror images and rotations of `board` that keep to this shape.
    /// They all hold the same words. For plain boards, the order is alphabetical.
    pub fn canonical(self, board: &Board) -> Board {
        let size = board.size();
        let images = (0..size.symmetries()).filter_map(|symmetry| {
            Board::from_tiles(size, board.qu, |cell| {
                let from = size.mirrored(symmetry, cell);
                Some(board.tile(from)).filter(|tile| tile.is_hole() || self.is_open(cell))
            })
        });
        images.min().unwrap_or_else(|| board.clone())
    }

    /// By bytes, since to shift 128 bits takes a Cortex-M0 over a hundred instructions.
    fn is_open(&self, cell: usize) -> bool {
        self.open.to_le_bytes()[cell / 8] >> (cell % 8) & 1 != 0
    }

    /// The board with the tile that `tile_in` gives for each open cell, in order.
    pub(super) fn filled(&self, qu: Qu, mut tile_in: impl FnMut(usize) -> Tile) -> Board {
        let mut board = Board::blank(self.size, qu);
        for cell in 0..self.size.cells() {
            let tile = self.is_open(cell).then(|| tile_in(cell));
            // Any board has room for the few special tiles of dice and of words.
            let _ = board.set(cell, tile.unwrap_or(Tile::HOLE));
        }
        board
    }
}

/// An x for each cell and a dot for each hole, with a slash after each row.
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.size.cells()).try_for_each(|cell| {
            f.write_char(if self.is_open(cell) { 'x' } else { '.' })?;
            let ends_row = (cell + 1) % self.size.columns() == 0;
            f.write_str(if ends_row { "/" } else { "" })
        })
    }
}

impl From<Size> for Shape {
    fn from(size: Size) -> Self {
        let open = Cells::MAX >> (MAX_CELLS - size.cells());
        Self { size, open }
    }
}
