//! ASCII scanning and display. The standard library's, being Unicode-aware, costs kilobytes of flash.

use core::fmt::{self, Write};

/// Displays bytes that are known to be ASCII. It ignores any width.
pub(crate) struct Ascii<'a>(pub(crate) &'a [u8]);

impl fmt::Display for Ascii<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|&byte| f.write_char(byte.into()))
    }
}

/// A number with spaces before it, up to a width.
#[derive(Clone, Copy)]
pub(crate) struct Padded(pub(crate) u32, pub(crate) u32);

impl fmt::Display for Padded {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self(number, width), mut least) = (*self, 1);
        for _ in 1..width {
            least *= 10;
            f.write_str(if number < least { " " } else { "" })?;
        }
        number.fmt(f)
    }
}

/// A number of things, as in `1 word` and `2 words`.
pub(crate) struct Counted(pub(crate) u32, pub(crate) &'static str);

impl fmt::Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} {}{}",
            self.0,
            self.1,
            if self.0 == 1 { "" } else { "s" }
        )
    }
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
