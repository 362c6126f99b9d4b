//! Cells and pixels.

use embedded_graphics::{prelude::*, primitives::Rectangle};
use wordhoard_core::screen::{Area, Surface};

pub(crate) const COLUMNS: usize = 40;
pub(crate) const ROWS: usize = 20;
pub(crate) const CELL_WIDTH: usize = 8;
pub(crate) const CELL_HEIGHT: usize = 12;
pub(crate) const WIDTH: usize = COLUMNS * CELL_WIDTH;
pub(crate) const HEIGHT: usize = ROWS * CELL_HEIGHT;

/// What the panel offers to a page.
pub const SURFACE: Surface = Surface::new(COLUMNS, ROWS, (CELL_WIDTH, CELL_HEIGHT));

pub(crate) fn pixels_of(area: Area) -> Rectangle {
    Rectangle::new(
        Point::new((area.x * CELL_WIDTH) as i32, (area.y * CELL_HEIGHT) as i32),
        Size::new(
            (area.width * CELL_WIDTH) as u32,
            (area.height * CELL_HEIGHT) as u32,
        ),
    )
}
