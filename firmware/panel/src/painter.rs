//! Brings the display up to date with a page, sending only the cells that differ.

use core::{hash::Hash, ops::Range};

use embedded_graphics::{pixelcolor::Rgb565, prelude::*, primitives::Rectangle};
use hash32::{FnvHasher, Hasher};
use heapless::Vec;
use wordhoard_core::screen::{Action, Area, Widget};

use crate::{
    band::Band,
    colours::GROUND,
    figures,
    mark::Marks,
    surface::{CELL_HEIGHT, CELL_WIDTH, COLUMNS, ROWS, WIDTH, pixels_of},
};

/// For each cell, a hash of the marks that reach into it.
type Hashes = [[u32; COLUMNS]; ROWS];

/// Collects the widgets of a page, and then paints them. Each pixel is sent at most once, in its
/// final colour, so nothing flickers.
pub struct Painter {
    marks: Marks,
    shown: Hashes,
    /// Those on the display, until the next picture is begun.
    buttons: Vec<(Area, Action), 48>,
    is_begun: bool,
}

impl Painter {
    /// It is `const` and all zeros, so that a static one takes no flash.
    #[expect(clippy::new_without_default, reason = "it is too large to pass about")]
    pub const fn new() -> Self {
        Self {
            marks: Marks::new(),
            shown: [[0; COLUMNS]; ROWS],
            buttons: Vec::new(),
            is_begun: false,
        }
    }

    /// Adds a widget to the next picture.
    pub fn add(&mut self, widget: Widget<'_>) {
        if !core::mem::replace(&mut self.is_begun, true) {
            self.buttons.clear();
        }
        if let Some(action) = widget.kind.action() {
            let _ = self.buttons.push((widget.area, action));
        }
        figures::draw(&mut self.marks, widget);
    }

    /// A press on a button becomes that button's action. The screen would find it too, but only
    /// by drawing the page again, which for a round's results means solving the board.
    pub fn resolve(&self, action: Action) -> Action {
        let Action::Press(point) = action else {
            return action;
        };
        let button = self.buttons.iter().find(|button| button.0.holds(point));
        button.map_or(action, |button| button.1)
    }

    /// Adds a message in the middle, for when there is no game to draw.
    pub fn add_notice(&mut self, text: &str) {
        figures::notice(&mut self.marks, text);
    }

    /// Adds a cross to touch.
    pub fn add_cross(&mut self, middle: Point) {
        figures::cross(&mut self.marks, middle);
    }

    /// Gives `send` each part of the picture that differs from the last, and starts a new one.
    pub fn paint(&mut self, send: &mut dyn FnMut(Rectangle, &[Rgb565])) {
        let mut pixels = [Rgb565::BLACK; WIDTH * CELL_HEIGHT];
        for (y, (wanted, shown)) in self.hashes().iter().zip(&mut self.shown).enumerate() {
            let differs = |x: &usize| wanted[*x] != shown[*x];
            let mut end = 0;
            while let Some(x) = (end..COLUMNS).find(differs) {
                end = (x..COLUMNS).find(|x| !differs(x)).unwrap_or(COLUMNS);
                let (width, height) = (end - x, 1);
                let area = pixels_of(Area {
                    x,
                    y,
                    width,
                    height,
                });
                let pixels = &mut pixels[..width * CELL_WIDTH * CELL_HEIGHT];
                render(&self.marks, area, pixels);
                send(area, pixels);
            }
            *shown = *wanted;
        }
        self.marks.clear();
        self.is_begun = false;
    }

    fn hashes(&self) -> Hashes {
        // Not 0, which is how a new painter's cells start.
        let mut hashes = [[1_u32; COLUMNS]; ROWS];
        for mark in self.marks.layers().into_iter().flatten() {
            let mut hasher = FnvHasher::default();
            mark.hash(&mut hasher);
            let columns = cells_of(&mark.columns, CELL_WIDTH, COLUMNS);
            for row in &mut hashes[cells_of(&mark.rows, CELL_HEIGHT, ROWS)] {
                for cell in &mut row[columns.clone()] {
                    *cell = cell.rotate_left(5).wrapping_add(hasher.finish32());
                }
            }
        }
        hashes
    }
}

fn cells_of(pixels: &Range<i16>, cell: usize, cells: usize) -> Range<usize> {
    let [start, end] =
        [pixels.start, pixels.end].map(|edge| (edge.max(0) as usize).min(cell * cells));
    start / cell..end.div_ceil(cell)
}

fn render(marks: &Marks, area: Rectangle, pixels: &mut [Rgb565]) {
    let (start, end) = (area.top_left, area.top_left + area.size);
    pixels.fill(GROUND);
    let mut band = Band {
        columns: start.x as i16..end.x as i16,
        rows: start.y as i16..end.y as i16,
        pixels,
    };
    for layer in marks.layers() {
        for mark in layer {
            if mark.rows.start < band.rows.end && mark.rows.end > band.rows.start {
                band.draw(mark);
            }
        }
    }
}
