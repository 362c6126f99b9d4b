//! A rectangle, less some of its cells.

use super::{
    Board, MAX_CELLS, Size, Tile,
    cells::{Cells, members, only},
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

    /// As [`Board::canonical`] for a board of this shape, but its holes stay where they are.
    pub fn canonical(self, board: &Board) -> Board {
        let fits = |image: &Board| board.is_plain() || Self::of(image) == Some(self);
        board
            .images()
            .filter(fits)
            .min()
            .unwrap_or_else(|| board.clone())
    }

    pub(super) fn has_holes(self) -> bool {
        self.tiles() < self.size.cells()
    }

    /// A lone row with as many tiles.
    pub(super) fn unrolled(self) -> Size {
        Size::new(1, self.tiles()).unwrap_or(self.size)
    }

    pub(super) fn open_cells(self) -> impl Iterator<Item = u8> {
        members(self.open)
    }

    /// The board that has `tiles`, in order, between the holes. They must be of few kinds.
    pub(super) fn filled(self, qu: Qu, mut tiles: impl Iterator<Item = Tile>) -> Board {
        let tile_in = |cell| match self.open & only(cell as u8) {
            0 => Some(Tile::HOLE),
            _ => tiles.next(),
        };
        Board::from_tiles(self.size, qu, tile_in).unwrap_or_else(|| Board::blank(self.size, qu))
    }
}

impl From<Size> for Shape {
    fn from(size: Size) -> Self {
        let open = Cells::MAX >> (MAX_CELLS - size.cells());
        Self { size, open }
    }
}
