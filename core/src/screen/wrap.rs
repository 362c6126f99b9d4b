//! Breaks text into lines.

use core::{fmt::Display, mem};

use crate::text::for_each_glyph;

/// No line of text is longer.
pub(super) const WIDEST: usize = 76;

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
        (!mem::replace(&mut text, rest.trim_start_matches(' ')).is_empty()).then_some(line)
    })
}

/// Likewise for text of any length, which is never held whole. Returns the number of lines.
pub(crate) fn for_each_line(
    text: impl Display,
    width: usize,
    visit: &mut dyn FnMut(&str),
) -> usize {
    let (mut line, mut lines) = (heapless::String::<{ 4 * (WIDEST + 1) }>::new(), 0);
    let width = width.min(WIDEST);
    for_each_glyph(text, &mut |glyph| {
        let _ = line.push(glyph);
        if line.len() > width && line.chars().count() > width {
            let whole = mem::take(&mut line);
            let first = wrap(&whole, width).next().unwrap_or_default();
            visit(first);
            lines += 1;
            let _ = line.push_str(whole[first.len()..].trim_start());
        }
    });
    lines + wrap(&line, width).map(visit).count()
}
