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

/// Displays a whole number. The standard library's way costs a kilobyte of flash.
#[derive(Clone, Copy)]
pub(crate) struct Digits {
    number: usize,
    width: u8,
}

pub(crate) fn digits(number: impl TryInto<usize>) -> Digits {
    let number = number.try_into().unwrap_or(usize::MAX);
    Digits { number, width: 0 }
}

impl Digits {
    /// With spaces before it, up to `width`.
    pub(crate) fn padded(self, width: u8) -> Self {
        Self { width, ..self }
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (number, width) = (self.number / 10, self.width.saturating_sub(1));
        match number {
            0 => (0..width).try_for_each(|_| f.write_char(' '))?,
            _ => Self { number, width }.fmt(f)?,
        }
        f.write_char((b'0' + (self.number % 10) as u8).into())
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

#[expect(
    clippy::manual_contains,
    reason = "`contains` brings a word-at-a-time search"
)]
pub(crate) fn has(text: &[u8], wanted: u8) -> bool {
    text.iter().any(|&byte| byte == wanted)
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
