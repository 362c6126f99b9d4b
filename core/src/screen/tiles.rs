//! A Boggle board on the screen: where its tiles lie, and how they look.

use super::{
    action::Point,
    canvas::{Canvas, HEIGHT, WIDTH},
    frame::Frame,
    ink::Ink,
};
use crate::boggle::{Board, Size, Tile};

/// The narrowest scoreboard, and the gap before it.
const LEAST_PANEL: usize = 15;

/// A tile's width and height, and the distance from one to the next.
#[derive(Clone, Copy)]
struct Shape {
    size: (usize, usize),
    pitch: (usize, usize),
}

/// Largest first.
#[rustfmt::skip]
const SHAPES: [Shape; 5] = [
    Shape { size: (7, 3), pitch: (8, 4) },
    Shape { size: (5, 3), pitch: (6, 3) },
    Shape { size: (5, 3), pitch: (5, 3) },
    Shape { size: (3, 1), pitch: (4, 2) },
    Shape { size: (3, 1), pitch: (4, 1) },
];

/// Whether the full screen, at its largest, has room for a board of this size.
pub(crate) fn can_show(size: Size) -> bool {
    Tiles::lay_out(
        Frame {
            width: WIDTH,
            height: HEIGHT,
        },
        size,
        0,
    )
    .is_some()
}

pub(super) struct Tiles {
    size: Size,
    shape: Shape,
    corner: Point,
    /// Quarter turns, clockwise.
    turns: u8,
    /// Where the scoreboard starts.
    pub(super) panel: Point,
}

impl Tiles {
    /// With the largest tiles that fit, if any do.
    pub(super) fn lay_out(frame: Frame, size: Size, turns: u8) -> Option<Self> {
        // The title is above, and the word being typed is below.
        let room = (
            frame.right() - frame.margin() - LEAST_PANEL,
            frame.message_row() - 2,
        );
        SHAPES.into_iter().find_map(|shape| {
            let width = shape.pitch.0 * (size.columns() - 1) + shape.size.0;
            let height = shape.pitch.1 * (size.rows() - 1) + shape.size.1;
            let spare = (room.0.checked_sub(width)?, room.1.checked_sub(height)?);
            let top = 1 + (spare.1 / 2).min(2);
            Some(Self {
                size,
                shape,
                corner: (frame.margin(), top),
                // Only a square keeps its place through a quarter turn.
                turns: if size.rows() == size.columns() {
                    turns % 4
                } else {
                    turns % 2 * 2
                },
                panel: (
                    frame.margin() + width + 1 + (spare.0 / 4).min(4),
                    top.max(1 + usize::from(frame.is_wide())),
                ),
            })
        })
    }

    /// The cell under a press.
    pub(super) fn cell_at(&self, point: Point) -> Option<usize> {
        self.cell_within(point, (self.shape.size.0 / 2, self.shape.size.1 / 2))
    }

    /// The cell whose middle a drag is near, so that a drag can cut a corner.
    pub(super) fn cell_near(&self, point: Point) -> Option<usize> {
        self.cell_within(point, (self.shape.pitch.0 / 4, self.shape.pitch.1 / 4))
    }

    /// With no `board`, the tiles are blank.
    pub(super) fn draw(&self, canvas: &mut Canvas, board: Option<&Board>) {
        let (width, height) = self.shape.size;
        for cell in 0..self.size.cells() {
            let (x, y) = self.middle(cell);
            let tile = board.map(|board| board.tile(cell));
            if height > 1 && !tile.is_some_and(Tile::is_hole) {
                canvas.outline((x - width / 2, y - height / 2), self.shape.size, Ink::Faint);
            }
            match tile.filter(|tile| !tile.is_hole()) {
                Some(tile) => self.write(canvas, cell, tile, Ink::Strong),
                None => canvas.put((x, y), Ink::Faint, '·'),
            }
        }
    }

    /// Lights only the inside of each tile, which keeps a keystroke's bytes few.
    pub(super) fn light(
        &self,
        canvas: &mut Canvas,
        board: &Board,
        path: impl Iterator<Item = usize>,
        ink: Ink,
    ) {
        let reach = (self.shape.size.0 / 2 - 1).max(1);
        let mut previous = None;
        for cell in path {
            let (x, y) = self.middle(cell);
            canvas.repeat((x - reach, y), ink, ' ', 2 * reach + 1);
            if !canvas.has_colour {
                let [open, close] = if previous.is_none() {
                    ['(', ')']
                } else {
                    ['[', ']']
                };
                canvas.put((x - reach, y), ink, open);
                canvas.put((x + reach, y), ink, close);
            }
            self.write(canvas, cell, board.tile(cell), ink);
            if let Some(from) = previous.replace((x, y)) {
                self.link(canvas, from, (x, y), ink.unlit());
            }
        }
    }

    fn link(&self, canvas: &mut Canvas, from: Point, to: Point, ink: Ink) {
        let between = (from.0.midpoint(to.0), from.1.midpoint(to.1));
        let glyph = match (from.0 == to.0, from.1 == to.1) {
            (_, true) => '━',
            _ if self.shape.pitch.1 == 1 => return,
            (true, _) => '┃',
            _ if canvas.cells[between.1][between.0].ink == ink => '╳',
            _ if (from.0 < to.0) == (from.1 < to.1) => '╲',
            _ => '╱',
        };
        canvas.put(between, ink, glyph);
    }

    fn write(&self, canvas: &mut Canvas, cell: usize, tile: Tile, ink: Ink) {
        let ((x, y), letters) = (self.middle(cell), tile.letters());
        for (index, &letter) in letters.iter().enumerate() {
            let letter = if index == 0 {
                letter.to_ascii_uppercase()
            } else {
                letter
            };
            canvas.put((x + index - letters.len() / 3, y), ink, letter.into());
        }
    }

    fn cell_within(&self, (x, y): Point, reach: (usize, usize)) -> Option<usize> {
        (0..self.size.cells()).find(|&cell| {
            let middle = self.middle(cell);
            x.abs_diff(middle.0) <= reach.0 && y.abs_diff(middle.1) <= reach.1
        })
    }

    fn middle(&self, cell: usize) -> Point {
        let (row, column) = self.size.locate(cell);
        let (from_bottom, from_right) =
            (self.size.rows() - 1 - row, self.size.columns() - 1 - column);
        let (across, down) = match self.turns {
            0 => (column, row),
            1 => (from_bottom, column),
            2 => (from_right, from_bottom),
            _ => (row, from_right),
        };
        let Shape { size, pitch } = self.shape;
        (
            self.corner.0 + across * pitch.0 + size.0 / 2,
            self.corner.1 + down * pitch.1 + size.1 / 2,
        )
    }
}
