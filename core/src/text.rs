//! Scanning and display for bytes. The standard library's, being Unicode-aware, costs kilobytes of flash.

use core::fmt::{self, Display, Write};

/// A line to keep until it is shown. It has room for a clue of two sentences.
pub(crate) type Phrase = heapless::String<PHRASE_BYTES>;
pub(crate) const PHRASE_BYTES: usize = 240;

/// Whether `byte` is in `text`.
#[expect(
    clippy::manual_contains,
    reason = "its search by words takes more flash"
)]
pub(crate) fn has(text: &[u8], byte: u8) -> bool {
    text.iter().any(|&own| own == byte)
}

/// The pieces of `text` between spaces.
pub(crate) fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    text.split(u8::is_ascii_whitespace)
        .filter(|word| !word.is_empty())
}

/// A whole number in plain digits.
pub(crate) fn number(text: &[u8]) -> Option<u32> {
    text.first()?;
    text.iter().try_fold(0_u32, |number, &byte| {
        let digit = char::from(byte).to_digit(10)?;
        number.checked_mul(10)?.checked_add(digit)
    })
}

/// Whether a terminal or a browser would act on `c` rather than show it.
pub(crate) fn is_active(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `c` in capitals.
pub(crate) fn capitals(c: char) -> impl Iterator<Item = char> {
    #[cfg(not(feature = "few-capitals"))]
    return c.to_uppercase();
    #[cfg(feature = "few-capitals")]
    match c {
        'a'..='z' | 'à'..='ö' | 'ø'..='þ' | 'α'..='ρ' | 'σ'..='ω' | 'а'..='я' => {
            char::from_u32(c as u32 - 32)
        }
        _ => Some(c),
    }
    .into_iter()
}

/// Whether `c` is a letter of any alphabet.
pub(crate) fn is_alphabetic(c: char) -> bool {
    match cfg!(feature = "few-capitals") {
        true => matches!(c, 'a'..='z' | 'A'..='Z' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='\u{1fff}'),
        false => c.is_alphabetic(),
    }
}

/// `text` with no padding, which would take a kilobyte of flash.
pub(crate) fn bare(text: &str) -> impl Display {
    fmt::from_fn(move |f| f.write_str(text))
}

/// Some things, with `gap` between them.
pub(crate) fn joined<I: IntoIterator<Item: Display>>(
    gap: &str,
    things: impl Fn() -> I,
) -> impl Display {
    fmt::from_fn(move |f| {
        let gaps = core::iter::once("").chain(core::iter::repeat(gap));
        (gaps.zip(things())).try_for_each(|(gap, thing)| write!(f, "{}{thing}", bare(gap)))
    })
}

/// Visits `text` as it is written, piece by piece.
pub(crate) fn for_each_piece(text: &dyn Display, visit: &mut dyn FnMut(&str)) {
    struct Pieces<'v>(&'v mut dyn FnMut(&str));

    impl Write for Pieces<'_> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            self.0(text);
            Ok(())
        }
    }
    let _ = write!(Pieces(visit), "{text}");
}

/// Visits each character of `text`, with any [active](is_active) one as `?`.
pub(crate) fn for_each_glyph(text: impl Display, visit: &mut dyn FnMut(char)) {
    struct Glyphs<'v>(&'v mut dyn FnMut(char));

    impl Write for Glyphs<'_> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            (text.chars()).for_each(|c| self.0(if is_active(c) { '?' } else { c }));
            Ok(())
        }
    }
    let _ = write!(Glyphs(visit), "{text}");
}

/// As many of those as fit.
pub(crate) fn phrase(text: impl Display) -> Phrase {
    let mut phrase = Phrase::new();
    for_each_glyph(text, &mut |glyph| _ = phrase.push(glyph));
    phrase
}

/// The cells that `text` takes.
pub(crate) fn width_of(text: impl Display) -> usize {
    let mut width = 0;
    for_each_glyph(text, &mut |_| width += 1);
    width
}
