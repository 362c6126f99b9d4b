//! The tables of an alphabet other than English.

use super::{dice::Faces, language::Language, qu::Qu};
use crate::{
    accents::{take_char, visible},
    word::{is_letter, letter_at, rank},
};

pub(super) const MOST_LETTERS: usize = 32;
pub(super) const MOST_FOLDS: usize = 64;

/// A character, perhaps with a combining accent after it, that stands for a letter or two.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Fold {
    /// The second is 0 if there is no accent.
    pub(super) written: [u16; 2],
    /// The second is 0 if there is only one.
    pub(super) letters: [u8; 2],
}

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Own {
    pub(super) language: Option<Language>,
    /// Each letter in lower case, and as a capital.
    pub(super) glyphs: heapless::Vec<[u16; 2], MOST_LETTERS, u8>,
    pub(super) folds: heapless::Vec<Fold, MOST_FOLDS, u8>,
    pub(super) qu: Qu,
    pub(super) faces: Faces,
}

impl Own {
    pub(super) const EMPTY: Self = Self {
        language: None,
        glyphs: heapless::Vec::new(),
        folds: heapless::Vec::new(),
        qu: Qu::NONE,
        faces: [b'a'; _],
    };

    pub(super) fn glyphs_of(&self, letter: u8) -> [char; 2] {
        if !is_letter(letter) {
            let other = char::from(visible(letter));
            return [other.to_ascii_lowercase(), other];
        }
        let glyphs = self.glyphs.get(rank(letter)).unwrap_or(&[b'?' as u16; 2]);
        glyphs.map(|glyph| char::from_u32(glyph.into()).unwrap_or('?'))
    }

    /// The letter that `c` is, in either case.
    pub(super) fn letter_of(&self, c: char) -> Option<u8> {
        let glyph = u16::try_from(c).ok()?;
        let place = self.glyphs.iter().position(|both| both.contains(&glyph));
        place.map(letter_at)
    }

    fn fold_of(&self, written: [char; 2]) -> Option<(u8, Option<u8>)> {
        let is_it = |fold: &&Fold| fold.written.map(u32::from) == written.map(u32::from);
        let [first, second] = self.folds.iter().find(is_it)?.letters;
        Some((first, (second != 0).then_some(second)))
    }

    /// What `c` stands for, if the tables say. An accent that folds with it is taken off `text`.
    pub(super) fn take(&self, c: char, text: &mut &[u8]) -> Option<(u8, Option<u8>)> {
        let mut after_accent = *text;
        if let Some(accent @ '\u{300}'..='\u{36f}') = take_char(&mut after_accent)
            && let Some(letters) = self.fold_of([c, accent])
        {
            *text = after_accent;
            return Some(letters);
        }
        let letter = self.letter_of(c).map(|letter| (letter, None));
        letter.or_else(|| self.fold_of([c, '\0']))
    }
}

/// Whether `c` is a letter that stands alone in one cell of a terminal.
pub fn takes_one_cell(c: char) -> bool {
    matches!(
        c,
        // Latin, with the ʻokina.
        'a'..='z' | 'A'..='Z' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ʯ' | 'ʻ' | 'Ḁ'..='ỿ' | 'Ⱡ'..='Ɀ' | 'Ꜣ'..='ꞎ'
        // Greek and Cyrillic.
        | 'Ά' | 'Έ'..='ϵ' | 'ἀ'..='ᾼ' | 'Ѐ'..='ҁ' | 'Ҋ'..='ԯ'
        // Armenian, Hebrew and Georgian.
        | 'Ա'..='Ֆ' | 'ա'..='և' | '\u{5d0}'..='\u{5ea}' | 'ა'..='ჺ' | 'Ა'..='Ჺ'
        // Runes and Tifinagh.
        | 'ᚠ'..='ᛪ' | 'ⴰ'..='ⵧ'
    )
}
