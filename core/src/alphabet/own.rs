//! The tables of an alphabet other than English.

use super::{dice::Faces, language::Language, qu::Qu};
use crate::{
    accents::{OTHER, letters_of, take_char, visible},
    word::{is_letter, letter_at, rank},
};

pub(super) const MOST_LETTERS: usize = 32;
pub(super) const MOST_FOLDS: usize = 64;

/// A character, perhaps with a combining accent after it, that stands for a letter or two.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Fold {
    /// The second is 0 if there is no accent.
    pub(super) written: [u16; 2],
    /// The second is 0 if there is only one.
    pub(super) letters: [u8; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Own {
    pub(super) language: Option<Language>,
    pub(super) len: u8,
    /// Each letter in lower case, and as a capital.
    pub(super) glyphs: [[u16; 2]; MOST_LETTERS],
    pub(super) fold_count: u8,
    pub(super) folds: [Fold; MOST_FOLDS],
    pub(super) qu: Qu,
    pub(super) faces: Faces,
}

impl Own {
    pub(super) fn empty() -> Self {
        Self {
            language: None,
            len: 0,
            glyphs: [[0; 2]; _],
            fold_count: 0,
            folds: [Fold::default(); _],
            qu: Qu::NONE,
            faces: Faces::even(1),
        }
    }

    pub(super) fn glyphs(&self) -> &[[u16; 2]] {
        &self.glyphs[..self.len.into()]
    }

    pub(super) fn folds(&self) -> &[Fold] {
        &self.folds[..self.fold_count.into()]
    }

    pub(super) fn glyphs_of(&self, letter: u8) -> [char; 2] {
        if !is_letter(letter) {
            let other = char::from(visible(letter));
            return [other.to_ascii_lowercase(), other];
        }
        let glyphs = self.glyphs().get(rank(letter)).unwrap_or(&[b'?' as u16; 2]);
        glyphs.map(|glyph| char::from_u32(glyph.into()).unwrap_or('?'))
    }

    /// The letter that `c` is, in either case.
    pub(super) fn letter_of(&self, c: char) -> Option<u8> {
        let glyph = u16::try_from(c).ok()?;
        let place = self.glyphs().iter().position(|both| both.contains(&glyph));
        place.map(letter_at)
    }

    fn fold_of(&self, written: [char; 2]) -> Option<(u8, Option<u8>)> {
        let is_it = |fold: &&Fold| fold.written.map(u32::from) == written.map(u32::from);
        let [first, second] = self.folds().iter().find(is_it)?.letters;
        Some((first, (second != 0).then_some(second)))
    }

    pub(super) fn take(&self, text: &mut &[u8]) -> Option<(u8, Option<u8>)> {
        // A Latin letter that the alphabet lacks is kept as a capital, to be shown as it was typed.
        let latin =
            |&ascii: &u8| (self.letter_of(ascii.into())).unwrap_or(ascii.to_ascii_uppercase());
        loop {
            let c = take_char(text)?;
            let mut after_accent = *text;
            if let Some(accent @ '\u{300}'..='\u{36f}') = take_char(&mut after_accent)
                && let Some(letters) = self.fold_of([c, accent])
            {
                *text = after_accent;
                return Some(letters);
            }
            let own = self.letter_of(c).map(|letter| (letter, None));
            return match (own.or_else(|| self.fold_of([c, '\0'])), letters_of(c)) {
                (Some(letters), _) => Some(letters),
                (_, Some([first, rest @ ..])) => Some((latin(first), rest.first().map(latin))),
                _ if c.is_ascii() => Some((c as u8, None)),
                (_, Some([])) => continue,
                (_, None) => Some((OTHER, None)),
            };
        }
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
