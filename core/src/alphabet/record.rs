//! An alphabet as a pack stores it. `docs/pack-format.md` specifies the bytes.

use super::{
    language::Language,
    own::{Own, takes_one_cell},
    qu::Qu,
    value::Alphabet,
};
use crate::word::{letter_at, rank};

impl Alphabet {
    /// Adds its record to a pack's header. English has none.
    #[doc(hidden)]
    pub fn write_record(&self, out: &mut impl Extend<u8>) {
        let Some(own) = self.own() else { return };
        let number = |letter| {
            if letter == 0 {
                0
            } else {
                rank(letter) as u8 + 1
            }
        };
        out.extend(own.language.map_or("\0\0", Language::code).bytes());
        out.extend([own.len, own.fold_count]);
        out.extend(own.qu.letters().map(number));
        out.extend(own.glyphs().iter().flatten().flat_map(|c| c.to_le_bytes()));
        for fold in own.folds() {
            out.extend(fold.written.iter().flat_map(|c| c.to_le_bytes()));
            out.extend(fold.letters.map(number));
        }
        out.extend(own.faces.0.map(number));
    }

    /// The alphabet that a history names by a language's code, or else by its letters. It spells
    /// what it showed, and no more.
    #[doc(hidden)]
    pub fn named(language: Option<&str>, letters: Option<&str>) -> Option<Self> {
        match (language, letters) {
            (Some(code), _) => Language::from_code(code.as_bytes()).map(Self::of),
            #[cfg(feature = "alphabets")]
            (_, Some(letters)) => Self::new(letters.chars().map(|c| [c, c])).ok(),
            _ => Some(Self::ENGLISH),
        }
    }

    /// Reads the record at the start of `bytes`, if it is sound.
    pub(crate) fn read_record(bytes: &[u8]) -> Option<Self> {
        let mut pairs = bytes.as_chunks::<2>().0.iter().copied();
        let mut own = Own::empty();
        own.language = Language::from_code(&pairs.next()?);
        [own.len, own.fold_count] = pairs.next()?;
        let len = own.len;
        let letter = |number: u8| {
            (1..=len)
                .contains(&number)
                .then(|| letter_at(usize::from(number) - 1))
        };
        let qu = pairs.next()?;
        for glyph in own.glyphs.get_mut(..len.into())?.as_flattened_mut() {
            *glyph = u16::from_le_bytes(pairs.next()?);
            char::from_u32((*glyph).into()).filter(|&c| takes_one_cell(c))?;
        }
        for fold in own.folds.get_mut(..own.fold_count.into())? {
            fold.written = [pairs.next()?, pairs.next()?].map(u16::from_le_bytes);
            fold.letters = match pairs.next()? {
                [only, 0] => [letter(only)?, 0],
                [first, second] => [letter(first)?, letter(second)?],
            };
        }
        if let (q @ 1.., u) = qu.into() {
            own.qu = Qu::new([letter(q)?, letter(u)?]);
        }
        let mut numbers = pairs.flatten();
        for face in &mut own.faces.0 {
            *face = letter(numbers.next()?)?;
        }
        (len >= 2 && own.language != Some(Language::English)).then(|| Self::from_own(own))
    }
}
