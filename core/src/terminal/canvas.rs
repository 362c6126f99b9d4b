//! A grid of characters to draw a frame on. Whatever falls outside it is dropped.

use crate::{
    alphabet::takes_one_cell,
    screen::{Area, Ink},
    text::Phrase,
};

/// A column and a row, from 0.
pub(super) type Place = (usize, usize);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Mark {
    /// 0 for a blank, so that a new grid is all zeros.
    code: u16,
    pub(super) ink: Ink,
}

impl Mark {
    pub(super) const BLANK: Self = Self {
        code: 0,
        ink: Ink::Plain,
    };

    pub(super) fn glyph(self) -> char {
        char::from_u32(self.code.max(b' '.into()).into()).unwrap_or('?')
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Cell {
    pub(super) wanted: Mark,
    /// What the terminal has.
    pub(super) shown: Mark,
}

impl Cell {
    pub(super) const BLANK: Self = Self {
        wanted: Mark::BLANK,
        shown: Mark::BLANK,
    };
}

pub(super) struct Canvas<'a> {
    pub(super) cells: &'a mut [Cell],
    pub(super) width: usize,
    pub(super) has_colour: bool,
    /// Where the cells in [`Ink::Link`] lead.
    pub(super) link: Phrase,
}

impl<'a> Canvas<'a> {
    /// A blank one.
    pub(super) fn new(cells: &'a mut [Cell], (width, height): Place, has_colour: bool) -> Self {
        let cells = &mut cells[..width * height];
        cells.iter_mut().for_each(|cell| cell.wanted = Mark::BLANK);
        Self {
            cells,
            width,
            has_colour,
            link: Phrase::new(),
        }
    }

    pub(super) fn glyph_at(&self, (x, y): Place) -> char {
        let cell = self.cells.get(y * self.width + x);
        cell.map_or(' ', |cell| cell.wanted.glyph())
    }

    pub(super) fn put(&mut self, (x, y): Place, ink: Ink, glyph: char) {
        if let (true, Some(cell)) = (x < self.width, self.cells.get_mut(y * self.width + x)) {
            // Only what is known to take one column: text may come from the caller.
            let is_narrow = takes_one_cell(glyph)
                || matches!(glyph, ' '..='~' | '¡'..='¬' | '®'..='ʯ' | 'Ά'..='ҁ' | 'Ҋ'..='ԯ' | 'Ḁ'..='ỿ' | '←'..='↙' | '─'..='▟');
            let code = if is_narrow { glyph } else { '?' } as u16;
            cell.wanted = match glyph == ' ' && !marks_spaces(ink) {
                true => Mark::BLANK,
                false => Mark { code, ink },
            };
        }
    }

    pub(super) fn repeat(&mut self, (x, y): Place, ink: Ink, glyph: char, times: usize) {
        (x..x + times).for_each(|x| self.put((x, y), ink, glyph));
    }

    /// Returns the column after the text.
    pub(super) fn text(&mut self, (x, y): Place, ink: Ink, text: &str) -> usize {
        text.chars().fold(x, |x, glyph| {
            self.put((x, y), ink, glyph);
            x + 1
        })
    }

    /// A rounded box, at least two cells each way. It goes behind what is already drawn.
    pub(super) fn outline(&mut self, area: Area) {
        for y in area.y..area.bottom() {
            let [left, middle, right] = match y {
                _ if y == area.y => ['╭', '─', '╮'],
                _ if y + 1 == area.bottom() => ['╰', '─', '╯'],
                _ => ['│', ' ', '│'],
            };
            for x in area.x..area.right() {
                let glyph = match x {
                    _ if x == area.x => left,
                    _ if x + 1 == area.right() => right,
                    _ => middle,
                };
                if glyph != ' ' && self.glyph_at((x, y)) == ' ' {
                    self.put((x, y), Ink::Faint, glyph);
                }
            }
        }
    }
}

/// Whether a space shows in this ink.
pub(super) fn marks_spaces(ink: Ink) -> bool {
    ink == Ink::Link || ink.is_lit()
}
