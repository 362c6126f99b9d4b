//! Text on its way to a shape.

use core::fmt::Display;

use crate::text::phrase;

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
