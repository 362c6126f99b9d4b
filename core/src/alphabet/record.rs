//! An alphabet as a pack stores it. `docs/embedding.md` specifies the bytes.

use super::{
    language::Language,
    own::{Fold, Own, takes_one_cell},
    qu::Qu,
    value::Alphabet,
};
use crate::word::{letter_at, rank};

impl Alphabet {
    /// Adds its record to a pack's header. English has none.
    #[doc(hidden)]
    pub fn write_record(&self, out: &mut impl Extend<u8>) {
        let Some(own) = self.own() else { return };
        let number = |letter| match letter {
            0 => 0,
            _ => rank(letter) as u8 + 1,
        };
        out.extend(own.language.map_or("\0\0", Language::code).bytes());
        out.extend([own.glyphs.len() as u8, own.folds.len() as u8]);
        out.extend(own.qu.letters().map(number));
        out.extend(own.glyphs.iter().flatten().flat_map(|c| c.to_le_bytes()));
        for fold in &own.folds {
            out.extend(fold.written.iter().flat_map(|c| c.to_le_bytes()));
            out.extend(fold.letters.map(number));
        }
        out.extend(own.faces.map(number));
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
        let mut own = Own::EMPTY;
        own.language = Language::from_code(&pairs.next()?);
        let [len, folds] = pairs.next()?;
        let letter = |number: u8| {
            (1..=len)
                .contains(&number)
                .then(|| letter_at(usize::from(number) - 1))
        };
        let qu = pairs.next()?;
        own.glyphs.resize_default(len.into()).ok()?;
        for glyph in own.glyphs.as_flattened_mut() {
            *glyph = u16::from_le_bytes(pairs.next()?);
            char::from_u32((*glyph).into()).filter(|&c| takes_one_cell(c))?;
        }
        for _ in 0..folds {
            let written = [pairs.next()?, pairs.next()?].map(u16::from_le_bytes);
            let letters = match pairs.next()? {
                [only, 0] => [letter(only)?, 0],
                [first, second] => [letter(first)?, letter(second)?],
            };
            own.folds.push(Fold { written, letters }).ok()?;
        }
        if let (q @ 1.., u) = qu.into() {
            own.qu = Qu::new([letter(q)?, letter(u)?]);
        }
        let mut numbers = pairs.flatten();
        for face in &mut own.faces {
            *face = letter(numbers.next()?)?;
        }
        (len >= 2 && own.language != Some(Language::English)).then(|| Self::from_own(own))
    }
}
