//! Marks as pixels, in a strip of the display: there is no memory for all of it.

use core::ops::Range;

use embedded_graphics::pixelcolor::Rgb565;

use crate::{
    colours::{OPAQUE, mix},
    mark::{Form, Mark},
};

const FULL: i32 = OPAQUE as i32;

pub(crate) struct Band<'a> {
    pub(crate) columns: Range<i16>,
    pub(crate) rows: Range<i16>,
    pub(crate) pixels: &'a mut [Rgb565],
}

/// One row of a band, counted from the left of the mark that is being drawn.
struct Row<'a> {
    pixels: &'a mut [Rgb565],
    /// Where the mark starts among them.
    origin: i32,
    colour: Rgb565,
}

impl Band<'_> {
    pub(crate) fn draw(&mut self, mark: &Mark) {
        if mark.columns.start >= self.columns.end || mark.columns.end <= self.columns.start {
            return;
        }
        let (width, height) = (mark.columns.len() as i32, mark.rows.len() as i32);
        let stride = self.columns.len();
        for y in mark.rows.start.max(self.rows.start)..mark.rows.end.min(self.rows.end) {
            let mut row = Row {
                pixels: &mut self.pixels[(y - self.rows.start) as usize * stride..][..stride],
                origin: (mark.columns.start - self.columns.start).into(),
                colour: mark.colour,
            };
            let y = i32::from(y - mark.rows.start);
            match mark.form {
                Form::Box { radius } => row.round(width, radius.into(), y.min(height - 1 - y)),
                Form::Slant { run, is_rising } => {
                    let (run, y) = (run.into(), if is_rising { height - 1 - y } else { y });
                    row.slide(FULL * (width - run) * (2 * y + 1) / (2 * height), run);
                }
                Form::Mask(mask) => row.cover(width, mask.row(y as usize)),
            }
        }
    }
}

impl Row<'_> {
    /// A row of a rounded box, `depth` rows from its nearer edge.
    fn round(&mut self, width: i32, radius: i32, depth: i32) {
        let mut x = 0;
        while x < radius && depth < radius {
            // In half pixels. Near the edge, the difference of squares is as good as a root.
            let (across, down) = (2 * (radius - x) - 1, 2 * (radius - depth) - 1);
            let inside = (2 * radius + 1).pow(2) - across.pow(2) - down.pow(2);
            if inside >= 8 * radius {
                break;
            } else if inside > 0 {
                let cover = (FULL / 8 * inside) as u32 / radius as u32;
                self.blend(x, cover);
                self.blend(width - 1 - x, cover);
            }
            x += 1;
        }
        self.fill(x..width - x);
    }

    /// A run of pixels that starts at a fraction of one, in the steps of [`OPAQUE`].
    fn slide(&mut self, start: i32, run: i32) {
        let (x, part) = (start / FULL, (start % FULL) as u32);
        self.blend(x, OPAQUE - part);
        self.fill(x + 1..x + run);
        self.blend(x + run, part);
    }

    fn cover(&mut self, width: i32, coverage: &[u8]) {
        let (span, colour) = (self.clip(0..width), self.colour);
        let first = (span.start as i32 - self.origin) as usize;
        for (x, pixel) in (first..).zip(&mut self.pixels[span]) {
            match (coverage[x / 2] >> (x % 2 * 4)) & 15 {
                0 => {}
                15 => *pixel = colour,
                level => *pixel = mix(*pixel, colour, 2 * u32::from(level) + 1),
            }
        }
    }

    fn fill(&mut self, span: Range<i32>) {
        let span = self.clip(span);
        self.pixels[span].fill(self.colour);
    }

    fn blend(&mut self, x: i32, cover: u32) {
        if let Some(pixel) = self.pixels.get_mut((self.origin + x) as usize) {
            *pixel = mix(*pixel, self.colour, cover);
        }
    }

    fn clip(&self, span: Range<i32>) -> Range<usize> {
        let place = |x: i32| (self.origin + x).clamp(0, self.pixels.len() as i32) as usize;
        place(span.start)..place(span.end)
    }
}
