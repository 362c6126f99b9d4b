//! The fonts. The small ones have a character to a cell, and the others are proportional.

use embedded_graphics::prelude::*;

use crate::mask::MaskId;

include!(concat!(env!("OUT_DIR"), "/fonts.rs"));

pub(crate) struct Font {
    /// The height of a capital.
    pub(crate) capital: i32,
    /// In order, from the space.
    glyphs: &'static [Glyph],
}

pub(crate) struct Glyph {
    character: char,
    pub(crate) advance: u8,
    pub(crate) mask: MaskId,
}

impl Font {
    /// The first of `fonts` in which `text` sits easily in `room`, or else a small one.
    pub(crate) fn fitting(fonts: &[&'static Self], text: &str, room: Size) -> &'static Self {
        let fits = |font: &&Self| {
            font.capital * 5 / 3 <= room.height as i32
                && text.chars().all(|character| font.find(character).is_some())
                && font.width(text) <= room.width as i32
        };
        fonts.iter().copied().find(fits).unwrap_or(&SMALL_BOLD)
    }

    pub(crate) fn width(&self, text: &str) -> i32 {
        self.glyphs(text)
            .map(|glyph| i32::from(glyph.advance))
            .sum()
    }

    /// A question mark stands for a character that the font lacks.
    pub(crate) fn glyphs(&self, text: &str) -> impl Iterator<Item = &Glyph> {
        (text.chars()).filter_map(|character| self.find(character).or_else(|| self.find('?')))
    }

    fn find(&self, character: char) -> Option<&Glyph> {
        let place = match character {
            ' '..='~' => character as usize - ' ' as usize,
            _ => (self
                .glyphs
                .binary_search_by_key(&character, |glyph| glyph.character))
            .ok()?,
        };
        self.glyphs.get(place)
    }
}
