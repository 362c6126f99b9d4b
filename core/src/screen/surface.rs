//! Cells: how many a front end has, and places among them.

use crate::action::Point;

/// What a front end offers. Pages need at least 40 columns and 20 rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Surface {
    /// Its width, in cells. A cell holds one character of text.
    pub columns: usize,
    /// Its height.
    pub rows: usize,
    /// A cell's width and height, in any unit, so that tiles can be square.
    pub cell: (usize, usize),
    /// Without one, buttons suit a thumb and name no keys.
    pub has_keyboard: bool,
    /// Whether the painter fills only whole cells, so that tiles need a middle one and a gap.
    pub has_whole_cells: bool,
    /// Whether there is anywhere to go from the game.
    pub can_quit: bool,
}

impl Surface {
    /// A touch screen with nothing else.
    pub const fn new(columns: usize, rows: usize, cell: (usize, usize)) -> Self {
        Self {
            columns,
            rows,
            cell,
            has_keyboard: false,
            has_whole_cells: false,
            can_quit: false,
        }
    }

    pub(crate) const fn terminal((columns, rows): (usize, usize)) -> Self {
        Self {
            has_keyboard: true,
            has_whole_cells: true,
            can_quit: true,
            ..Self::new(columns, rows, (1, 2))
        }
    }

    pub(super) fn has_room(self) -> bool {
        self.columns >= 40 && self.rows >= 20
    }

    /// Whether there is room for margins, and for all the keys on one row.
    pub(super) fn is_wide(self) -> bool {
        self.columns >= 76
    }

    pub(super) fn margin(self) -> usize {
        if self.is_wide() { 3 } else { 0 }
    }

    pub(super) fn right(self) -> usize {
        self.columns - self.margin()
    }

    /// The column at which something of this width is centred.
    pub(super) fn centre(self, width: usize) -> usize {
        self.columns.saturating_sub(width) / 2
    }

    /// The columns that are as long as this many rows.
    pub(super) fn square(self, rows: usize) -> usize {
        (2 * rows * self.cell.1 + self.cell.0) / (2 * self.cell.0).max(1)
    }

    pub(super) fn button_height(self) -> usize {
        match (self.has_keyboard, self.rows) {
            (true, _) => 1,
            (_, ..30) => 2,
            _ => 3,
        }
    }

    /// From this row down there are only buttons.
    pub(super) fn footer(self) -> usize {
        self.rows.saturating_sub(self.button_height().max(2))
    }
}

/// A box of cells, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    /// Its first column.
    pub x: usize,
    /// Its first row.
    pub y: usize,
    /// In columns.
    pub width: usize,
    /// In rows.
    pub height: usize,
}

impl Area {
    pub(crate) const fn new((x, y): (usize, usize), width: usize, height: usize) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// The column after its last.
    pub const fn right(self) -> usize {
        self.x + self.width
    }

    /// The row after its last.
    pub const fn bottom(self) -> usize {
        self.y + self.height
    }

    /// Its exact middle.
    pub const fn middle(self) -> Point {
        Point {
            x: (self.x + self.right()) * Point::PER_CELL / 2,
            y: (self.y + self.bottom()) * Point::PER_CELL / 2,
        }
    }

    /// Whether `point` is in it.
    pub fn holds(self, point: Point) -> bool {
        (self.x..self.right()).contains(&(point.x / Point::PER_CELL))
            && (self.y..self.bottom()).contains(&(point.y / Point::PER_CELL))
    }
}
