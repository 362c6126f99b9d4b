//! The alphabet, as buttons.

use super::{action::Action, frame::Frame, phrase::Upper, shape::Ink, surface::Area};
use crate::word::Letters;

/// Returns the row after them.
pub(super) fn draw_letter_keys(
    frame: &mut Frame<'_>,
    top: usize,
    ink_of: impl Fn(u8) -> Ink,
) -> usize {
    let (across, widest) = match (frame.has_keyboard, frame.rows) {
        (true, _) => (13, 4),
        (_, ..34) => (9, 7),
        _ => (7, 7),
    };
    let (pitch, height) = ((frame.columns / across).min(widest), frame.button_height());
    let width = if frame.has_whole_cells { 3 } else { pitch };
    let (left, mut bottom) = (frame.centre((across - 1) * pitch + width), top);
    for (index, letter) in Letters::ALL.iter().enumerate() {
        let place = (left + index % across * pitch, top + index / across * height);
        let key = Area::new(place, width, height);
        frame.button(
            key,
            ink_of(letter),
            Upper(&[letter]),
            Action::Type(letter.into()),
        );
        bottom = key.bottom();
    }
    bottom
}
