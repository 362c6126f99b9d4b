//! Text on its way to a shape.

use core::fmt::{self, Display, Write};

use crate::text::is_active;

/// A line to keep until it is drawn. It has room for a link to the longest word.
pub(crate) type Phrase = heapless::String<128>;

/// As much of `text` as fits, with any control character as `?`.
pub(super) fn phrase(text: impl Display) -> Phrase {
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

pub(super) fn width_of(text: impl Display) -> usize {
    phrase(text).chars().count()
}

/// Breaks `text` at spaces into lines of at most `width` characters. A longer word is cut.
///
/// ```
/// assert!(wordhoard_core::screen::wrap("No dice! No Z.", 11).eq(["No dice! No", "Z."]));
/// ```
pub fn wrap(mut text: &str, width: usize) -> impl Iterator<Item = &str> + Clone {
    core::iter::from_fn(move || {
        let end = match text.char_indices().nth(width.max(1)) {
            Some((limit, ' ')) => limit,
            Some((limit, _)) => text[..limit].rfind(' ').unwrap_or(limit),
            None => text.len(),
        };
        let (line, rest) = text.split_at(end);
        (!core::mem::replace(&mut text, rest.trim_start_matches(' ')).is_empty()).then_some(line)
    })
}

/// Letters in capitals.
pub(super) struct Upper<'a>(pub(super) &'a [u8]);

impl Display for Upper<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut capitals = self.0.iter().map(u8::to_ascii_uppercase);
        capitals.try_for_each(|letter| f.write_char(letter.into()))
    }
}
