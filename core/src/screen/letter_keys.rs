//! The alphabet, as buttons.

use super::{action::Action, frame::Frame, shape::Ink, surface::Area};
use crate::alphabet::Alphabet;

/// Returns the row after them.
pub(super) fn draw_letter_keys(
    frame: &mut Frame<'_>,
    alphabet: &Alphabet,
    top: usize,
    ink_of: impl Fn(u8) -> Ink,
) -> usize {
    let (rows, widest) = match (frame.has_keyboard, frame.rows) {
        (true, _) => (2, 4),
        (_, ..34) => (3, 7),
        _ => (4, 7),
    };
    let across = alphabet.letters().iter().count().div_ceil(rows);
    let (pitch, height) = ((frame.columns / across).min(widest), frame.button_height());
    let width = if frame.has_whole_cells {
        pitch.min(3)
    } else {
        pitch
    };
    let (left, mut bottom) = (frame.centre((across - 1) * pitch + width), top);
    for (index, letter) in alphabet.letters().iter().enumerate() {
        let place = (left + index % across * pitch, top + index / across * height);
        let key = Area::new(place, width, height);
        frame.button(
            key,
            ink_of(letter),
            alphabet.capital(letter),
            Action::Type(alphabet.small(letter)),
        );
        bottom = key.bottom();
    }
    bottom
}
