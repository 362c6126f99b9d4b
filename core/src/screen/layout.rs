//! Where a Boggle board's tiles lie, with the scores beside or above them.

use super::{
    frame::{Frame, Place},
    shape::{Align, Ink, Kind},
    surface::{Area, Point, Surface},
};
use crate::{
    alphabet::Alphabet,
    boggle::{Board, Size},
};

/// The narrowest panel beside the board, with the gap before it.
const PANEL_COLUMNS: usize = 15;
/// The lowest panel above it.
const PANEL_ROWS: usize = 9;

pub(super) struct Layout {
    size: Size,
    /// Quarter turns, clockwise.
    turns: u8,
    /// The top left tile.
    first: Area,
    /// From one tile to the next.
    pitch: Place,
    /// For the scores and the words.
    pub(super) panel: Area,
    /// For the word being made and the last message: a row each, or one between them.
    pub(super) prompt: Area,
}

impl Layout {
    /// With the largest tiles that fit, if any do.
    pub(super) fn new(surface: Surface, size: Size, turns: u8) -> Option<Self> {
        let prompt_rows = if surface.has_keyboard || surface.rows >= 24 {
            2
        } else {
            1
        };
        Self::leaving(surface, size, turns, (prompt_rows, PANEL_ROWS))
    }

    /// For results, which give up some of the board for more words and what is said of them.
    pub(super) fn for_reading(surface: Surface, size: Size, turns: u8) -> Option<Self> {
        let rows = (if surface.has_keyboard { 6 } else { 4 }, PANEL_ROWS + 4);
        let roomy = Self::leaving(surface, size, turns, rows)
            .filter(|layout| layout.pitch.1 >= 3 && layout.panel.height >= 9);
        roomy.or_else(|| Self::new(surface, size, turns))
    }

    fn leaving(
        surface: Surface,
        size: Size,
        turns: u8,
        (prompt_rows, panel_rows): Place,
    ) -> Option<Self> {
        let (left, footer) = (surface.margin(), surface.footer());
        let (width, height) = (surface.right() - left, footer.checked_sub(1 + prompt_rows)?);
        let fit = |columns, rows| Self::fit(surface, size, (columns?, rows?));
        let beside = fit(width.checked_sub(PANEL_COLUMNS), Some(height));
        let below = fit(Some(width), height.checked_sub(panel_rows));
        let [below_pitch, beside_pitch] =
            [below, beside].map(|fit| fit.map(|fit| (fit.0.1, fit.0.0)));
        // On a phone, a panel above the board is the wider one.
        let is_phone = !surface.has_keyboard && surface.rows >= 30;
        let is_below = below_pitch > beside_pitch || (is_phone && below_pitch == beside_pitch);
        let (pitch, tile, board) = if is_below { below } else { beside }?;

        let (corner, panel, prompt);
        if is_below {
            corner = (surface.centre(board.0), footer - board.1);
            prompt = corner.1 - prompt_rows;
            panel = Area::new((left, 1), width, prompt - 1);
        } else {
            corner = (left, 1 + ((height - board.1) / 2).min(2));
            prompt = footer - prompt_rows;
            let x = left + board.0 + 1 + ((width - PANEL_COLUMNS - board.0) / 4).min(4);
            let y = corner.1.max(1 + usize::from(surface.is_wide()));
            panel = Area::new((x, y), surface.right() - x, prompt - y);
        }
        let is_square = size.rows() == size.columns();
        Some(Self {
            size,
            // Only a square keeps its place through a quarter turn.
            turns: if is_square { turns % 4 } else { turns % 2 * 2 },
            first: Area::new(corner, tile.0, tile.1),
            pitch,
            panel,
            prompt: Area::new((left, prompt), width, prompt_rows),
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

    /// The column in the middle of the board.
    pub(super) fn middle(&self) -> usize {
        self.first.x + self.pitch.0 * self.size.columns() / 2
    }

    /// Where a message goes in this row: under a typed prompt's start, or else by the board's middle.
    pub(super) fn message_start(&self, surface: &Surface, y: usize) -> (Place, Align) {
        match surface.has_keyboard || self.prompt.height == 1 {
            true => ((self.prompt.x, y), Align::Left),
            false => ((self.middle(), y), Align::Centre),
        }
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

    /// Draws the tiles, with `path` in `ink`. Those not among the `live` cells are faint. With no
    /// `board`, they are blank.
    pub(super) fn draw(
        &self,
        frame: &mut Frame<'_>,
        alphabet: &Alphabet,
        board: Option<&Board>,
        live: u128,
        (path, ink): (&[u8], Ink),
    ) {
        for cell in 0..self.size.cells() {
            let (area, tile) = (self.area_of(cell), board.map(|board| board.tile(cell)));
            let letters = tile.as_ref().map_or(&[][..], |tile| tile.letters());
            if tile.is_some_and(|tile| tile.is_hole()) {
                frame.add(Kind::Hole, area, Ink::Faint, "");
                continue;
            }
            let step = path.iter().position(|&other| usize::from(other) == cell);
            let from = step.and_then(|step| Some(self.area_of(path[step.checked_sub(1)?].into())));
            let unlit = if live >> cell & 1 == 1 {
                Ink::Strong
            } else {
                Ink::Faint
            };
            let (cell, ink) = (Some(cell), step.map_or(unlit, |_| ink));
            let (first, rest) = letters.split_at(letters.len().min(1));
            let text = format_args!("{}{}", alphabet.show_capitals(first), alphabet.show(rest));
            frame.add(Kind::Tile { cell, step, from }, area, ink, text);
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
