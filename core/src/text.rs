//! ASCII scanning and display. The standard library's, being Unicode-aware, costs kilobytes of flash.

use core::fmt::{self, Write};

use crate::alphabet::Alphabet;

/// Displays bytes that are known to be ASCII. It ignores any width: to format a `str` or a `char`
/// would bring the code that pads them, which the micro:bit v1 has no room for.
pub(crate) struct Ascii<'a>(pub(crate) &'a [u8]);

impl fmt::Display for Ascii<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|&byte| f.write_char(byte.into()))
    }
}

/// A number of things, as in `1 word` and `2 words`.
pub(crate) struct Counted(pub(crate) u32, pub(crate) &'static str);

impl fmt::Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.0)?;
        f.write_str(self.1)?;
        f.write_str(if self.0 == 1 { "" } else { "s" })
    }
}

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

/// The player's spelled text, made safe to show and short enough to fit.
pub(crate) struct Typed<'a>(pub(crate) &'a Alphabet, pub(crate) &'a [u8]);

impl fmt::Display for Typed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const LONGEST: usize = 32;
        self.0.show(&self.1[..self.1.len().min(LONGEST)]).fmt(f)?;
        f.write_str(if self.1.len() > LONGEST { "..." } else { "" })
    }
}

/// Seconds, as minutes and seconds.
pub(crate) struct Time(pub(crate) u32);

impl fmt::Display for Time {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{:02}", self.0 / 60, self.0 % 60)
    }
}

/// Whether a terminal or a browser would act on `c` rather than show it.
pub(crate) fn is_active(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A line to keep until it is shown. It has room for a clue of two sentences.
pub(crate) type Phrase = heapless::String<240>;

/// As much of `text` as fits, with any control character as `?`.
pub(crate) fn phrase(text: impl fmt::Display) -> Phrase {
    struct Filler(Phrase);

    impl Write for Filler {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            let mut glyphs = text.chars().map(|c| if is_active(c) { '?' } else { c });
            glyphs.try_for_each(|glyph| self.0.push(glyph).map_err(|_| fmt::Error))
        }
    }
    let mut filler = Filler(Phrase::new());
    let _ = write!(filler, "{text}");
    filler.0
}

/// Some things, with commas between them.
pub(crate) struct Listed<F>(pub(crate) F);

impl<F: Fn() -> I, I: Iterator<Item: fmt::Display>> fmt::Display for Listed<F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let commas = core::iter::once("").chain(core::iter::repeat(", "));
        (commas.zip(self.0())).try_for_each(|(comma, item)| write!(f, "{comma}{item}"))
    }
}
