//! What a picture is made of: boxes, then the path over them, then letters and pictures.

use core::ops::Range;

use embedded_graphics::{pixelcolor::Rgb565, prelude::*, primitives::Rectangle};
use heapless::Vec;

use crate::{
    font::Font,
    mask::MaskId,
    surface::{COLUMNS, ROWS},
};

#[derive(Clone, Hash)]
pub(crate) struct Mark {
    pub(crate) columns: Range<i16>,
    pub(crate) rows: Range<i16>,
    pub(crate) colour: Rgb565,
    pub(crate) form: Form,
}

#[derive(Clone, Copy, Hash)]
pub(crate) enum Form {
    Box {
        radius: u8,
    },
    /// A band from one top corner to the far bottom one, with this many pixels in each row.
    Slant {
        run: u8,
        is_rising: bool,
    },
    Mask(MaskId),
}

/// No page has as many as there is room for. Any more would be left out.
pub(crate) struct Marks {
    boxes: Vec<Mark, 256>,
    path: Vec<Mark, 96>,
    masks: Vec<Mark, { COLUMNS * ROWS }>,
}

impl Mark {
    fn new(Rectangle { top_left, size }: Rectangle, colour: Rgb565, form: Form) -> Self {
        let end = top_left + size;
        Self {
            columns: top_left.x as i16..end.x as i16,
            rows: top_left.y as i16..end.y as i16,
            colour,
            form,
        }
    }

    fn rounded(area: Rectangle, radius: u32, colour: Rgb565) -> Self {
        let radius = radius.min(area.size.width / 2).min(area.size.height / 2) as u8;
        Self::new(area, colour, Form::Box { radius })
    }
}

impl Marks {
    pub(crate) const fn new() -> Self {
        Self {
            boxes: Vec::new(),
            path: Vec::new(),
            masks: Vec::new(),
        }
    }

    pub(crate) fn clear(&mut self) {
        self.boxes.clear();
        self.path.clear();
        self.masks.clear();
    }

    /// From the back to the front.
    pub(crate) fn layers(&self) -> [&[Mark]; 3] {
        [&self.boxes, &self.path, &self.masks]
    }

    pub(crate) fn fill(&mut self, area: Rectangle, radius: u32, colour: Rgb565) {
        let _ = self.boxes.push(Mark::rounded(area, radius, colour));
    }

    /// A disc on the path.
    pub(crate) fn dot(&mut self, centre: Point, radius: u32, colour: Rgb565) {
        let area = Rectangle::new(centre, Size::zero());
        let _ = self
            .path
            .push(Mark::rounded(grown(area, radius, radius), radius, colour));
    }

    /// A step of the path, twice `radius` wide, with round ends.
    pub(crate) fn join(&mut self, from: Point, to: Point, radius: u32, colour: Rgb565) {
        let size = Size::new(from.x.abs_diff(to.x), from.y.abs_diff(to.y));
        let between = Rectangle::new(from.component_min(to), size);
        if size.width == 0 || size.height == 0 {
            let _ = self.path.push(Mark::rounded(
                grown(between, radius, radius),
                radius,
                colour,
            ));
            return;
        }
        let length = (size.width.pow(2) + size.height.pow(2)).isqrt();
        let reach = radius * length / size.height;
        let slant = Form::Slant {
            run: 2 * reach as u8,
            is_rising: (from.x < to.x) != (from.y < to.y),
        };
        let _ = self
            .path
            .push(Mark::new(grown(between, reach, 0), colour, slant));
        self.dot(from, reach, colour);
        self.dot(to, reach, colour);
    }

    pub(crate) fn stamp(&mut self, mask: MaskId, origin: Point, colour: Rgb565) {
        let bounds = mask.bounds(origin);
        if !bounds.is_zero_sized() {
            let _ = self.masks.push(Mark::new(bounds, colour, Form::Mask(mask)));
        }
    }

    /// Writes from a point on the baseline, and returns where the text ends.
    pub(crate) fn write(&mut self, text: &str, font: &Font, mut at: Point, colour: Rgb565) -> i32 {
        for glyph in font.glyphs(text) {
            self.stamp(glyph.mask, at, colour);
            at.x += i32::from(glyph.advance);
        }
        at.x
    }

    pub(crate) fn centre(&mut self, text: &str, font: &Font, middle: Point, colour: Rgb565) {
        let start = middle + Point::new(-font.width(text), font.capital) / 2;
        self.write(text, font, start, colour);
    }
}

fn grown(area: Rectangle, across: u32, down: u32) -> Rectangle {
    let margin = Size::new(across, down);
    Rectangle::new(area.top_left - margin, area.size + margin * 2)
}
