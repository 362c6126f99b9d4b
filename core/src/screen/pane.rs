//! A box that things fill as words fill a paragraph. It scrolls if there are more.

use super::{frame::Place, surface::Area};

pub(super) struct Pane {
    pub(super) area: Area,
    /// The first row in view.
    top: usize,
    /// Where the next thing goes.
    pub(super) row: usize,
    column: usize,
}

impl Pane {
    pub(super) fn new(area: Area, top: usize) -> Self {
        Self {
            area,
            top,
            row: 0,
            column: 0,
        }
    }

    /// Where a box of the pane is on the surface, if it is all in view.
    pub(super) fn view(&self, (x, y): Place, width: usize, height: usize) -> Option<Area> {
        let y = (y.checked_sub(self.top)).filter(|y| y + height <= self.area.height)?;
        Some(Area::new((self.area.x + x, self.area.y + y), width, height))
    }

    /// Takes the room for one piece of a row, with `gap` columns after it.
    pub(super) fn piece(&mut self, width: usize, gap: usize) -> Option<Area> {
        if self.column + width > self.area.width {
            self.end_row();
        }
        let place = (self.column, self.row);
        self.column += width + gap;
        self.view(place, width.min(self.area.width), 1)
    }

    /// Takes whole rows, and returns the first.
    pub(super) fn rows(&mut self, rows: usize) -> usize {
        self.end_row();
        self.row += rows;
        self.row - rows
    }

    /// Takes whole rows, for one thing in their middle.
    pub(super) fn block(&mut self, width: usize, height: usize) -> Option<Area> {
        let (width, row) = (width.min(self.area.width), self.rows(height));
        self.view((self.centre(width), row), width, height)
    }

    /// The column at which something of this width is centred.
    pub(super) fn centre(&self, width: usize) -> usize {
        self.area.width.saturating_sub(width).div_ceil(2)
    }

    /// Moves to the next row, unless this one is empty.
    pub(super) fn end_row(&mut self) {
        self.row += usize::from(core::mem::take(&mut self.column) > 0);
    }

    /// Starts a row some way in.
    pub(super) fn indent(&mut self, columns: usize) {
        self.end_row();
        self.column = columns;
    }
}
