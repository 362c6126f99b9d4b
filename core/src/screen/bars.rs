//! Quantities as bars.

use super::{action::Point, canvas::Canvas, ink::Ink};

/// A row of `width` cells, filled as far as `part` goes in `whole`.
pub(super) fn across(
    canvas: &mut Canvas,
    start: Point,
    width: usize,
    ink: Ink,
    (part, whole): (u32, u32),
) {
    canvas.repeat(start, Ink::Faint, '─', width);
    canvas.repeat(start, ink, '━', share(part, whole, width));
}

/// Two columns that rise from `foot` by up to `height` rows, in eighths of a row.
pub(super) fn upright(
    canvas: &mut Canvas,
    foot: Point,
    height: usize,
    ink: Ink,
    (part, whole): (u32, u32),
) {
    const EIGHTHS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let eighths = share(part, whole, 8 * height).max(1);
    for row in 0..eighths.div_ceil(8) {
        let glyph = EIGHTHS[(eighths - 8 * row).min(8) - 1];
        canvas.repeat((foot.0, foot.1 - row), ink, glyph, 2);
    }
}

/// Rounded so that only all fills it, and only nothing leaves it empty.
fn share(part: u32, whole: u32, steps: usize) -> usize {
    let exact = u64::from(part.min(whole)) * steps as u64 / u64::from(whole.max(1));
    (exact as usize).max(usize::from(part > 0)).min(steps)
}
