//! Where a Boggle board's tiles lie, with its caption, and the aside beside or above it.

use super::{
    frame::{Frame, Place},
    surface::{Area, Surface},
    widget::Kind,
};
use crate::{
    action::Point,
    boggle::Size,
    pages::{Ink, Tiles},
};

/// The narrowest aside beside the board, with the gap before it.
const ASIDE_COLUMNS: usize = 15;
/// The lowest aside above it.
const ASIDE_ROWS: usize = 9;

#[derive(Clone, Copy)]
pub(crate) struct Grid {
    size: Size,
    turns: u8,
    /// The top left tile.
    first: Area,
    /// From one tile to the next.
    pitch: Place,
    pub(super) aside: Area,
    pub(super) caption: Area,
}

impl Grid {
    /// With the largest tiles that fit, if any do. A board that is only to be read gives up some
    /// of its size for a longer caption and more words.
    pub(super) fn new(surface: Surface, tiles: &Tiles<'_>) -> Option<Self> {
        let rows = (if surface.has_keyboard { 6 } else { 4 }, ASIDE_ROWS + 4);
        let roomy = Self::leaving(surface, tiles.size, rows)
            .filter(|grid| !tiles.is_live && grid.pitch.1 >= 3 && grid.aside.height >= ASIDE_ROWS);
        let turns = tiles.turns;
        (roomy.or_else(|| Self::largest(surface, tiles.size))).map(|grid| Self { turns, ..grid })
    }

    pub(crate) fn largest(surface: Surface, size: Size) -> Option<Self> {
        let caption_rows = 1 + usize::from(surface.has_keyboard || surface.rows >= 24);
        Self::leaving(surface, size, (caption_rows, ASIDE_ROWS))
    }

    fn leaving(surface: Surface, size: Size, (caption_rows, aside_rows): Place) -> Option<Self> {
        let (left, footer) = (surface.margin(), surface.footer());
        let width = surface.right() - left;
        let height = footer.checked_sub(1 + caption_rows)?;
        let fit = |columns, rows| Self::fit(surface, size, (columns?, rows?));
        let beside = fit(width.checked_sub(ASIDE_COLUMNS), Some(height));
        let below = fit(Some(width), height.checked_sub(aside_rows));
        let is_below = below.map(|fit| (fit.0.1, fit.0.0)) > beside.map(|fit| (fit.0.1, fit.0.0));
        let (pitch, tile, board) = if is_below { below } else { beside }?;

        let (corner, aside, caption);
        if is_below {
            corner = (surface.centre(board.0), footer - board.1);
            caption = corner.1 - caption_rows;
            aside = Area::new((left, 1), width, caption - 1);
        } else {
            corner = (left, 1 + ((height - board.1) / 2).min(2));
            caption = footer - caption_rows;
            let x = left + board.0 + 1 + ((width - ASIDE_COLUMNS - board.0) / 4).min(4);
            let y = corner.1.max(1 + usize::from(surface.is_wide()));
            aside = Area::new((x, y), surface.right() - x, caption - y);
        }
        Some(Self {
            size,
            turns: 0,
            first: Area::new(corner, tile.0, tile.1),
            pitch,
            aside,
            caption: Area::new((left, caption), width, caption_rows),
        })
    }

    /// The pitch, a tile's size and the board's, for the largest tiles that fit in `room`.
    fn fit(surface: Surface, size: Size, room: Place) -> Option<(Place, Place, Place)> {
        let side = |pitch: usize| match surface.has_whole_cells {
            true => (pitch - 1) | 1,
            false => pitch,
        };
        let pitches = (1..=(surface.rows / 5).max(4)).rev().flat_map(|down| {
            // A little squashed will do, but three letters must fit, and a border if it is high.
            let (square, least) = (surface.square(down), if down > 2 { 5 } else { 4 });
            let widths = (square - square / 5).max(least)..=square.max(least);
            widths.rev().map(move |across| (across, down))
        });
        let mut fits = pitches.map(|pitch| {
            let tile = (side(pitch.0), side(pitch.1));
            let (columns, rows) = (size.columns() - 1, size.rows() - 1);
            let board = (pitch.0 * columns + tile.0, pitch.1 * rows + tile.1);
            (pitch, tile, board)
        });
        fits.find(|(_, _, board)| board.0 <= room.0 && board.1 <= room.1)
    }

    /// The cell under a press.
    pub(super) fn cell_at(&self, point: Point) -> Option<usize> {
        (0..self.size.cells()).find(|&cell| self.area_of(cell).holds(point))
    }

    /// The cell whose middle a drag is near, so that a drag can cut a corner.
    pub(super) fn cell_near(&self, point: Point) -> Option<usize> {
        /// In percent of the pitch.
        const REACH: usize = 40;
        let off = |from: usize, to: usize, pitch: usize| {
            (from.abs_diff(to).saturating_mul(100) / (pitch * Point::PER_CELL)).min(100)
        };
        (0..self.size.cells()).find(|&cell| {
            let (middle, (across, down)) = (self.area_of(cell).middle(), self.pitch);
            off(point.x, middle.x, across).pow(2) + off(point.y, middle.y, down).pow(2)
                <= REACH.pow(2)
        })
    }

    pub(super) fn draw(&self, frame: &mut Frame<'_, '_>, tiles: &Tiles<'_>) {
        for cell in 0..self.size.cells() {
            let step = tiles.path.iter().position(|&own| usize::from(own) == cell);
            let from =
                step.and_then(|step| Some(self.area_of(tiles.path[step.checked_sub(1)?].into())));
            match ((tiles.tile)(cell), self.area_of(cell), Some(cell)) {
                (Some((text, ink)), area, cell) => {
                    frame.add(Kind::Tile { cell, step, from }, area, ink, text)
                }
                (None, area, _) => frame.add(Kind::Hole, area, Ink::Faint, ""),
            }
        }
    }

    fn area_of(&self, cell: usize) -> Area {
        let (row, column) = self.size.locate(cell);
        let (from_bottom, from_right) =
            (self.size.rows() - 1 - row, self.size.columns() - 1 - column);
        let (across, down) = match self.turns {
            0 => (column, row),
            1 => (from_bottom, column),
            2 => (from_right, from_bottom),
            _ => (row, from_right),
        };
        Area {
            x: self.first.x + across * self.pitch.0,
            y: self.first.y + down * self.pitch.1,
            ..self.first
        }
    }
}
