//! What keys and the mouse mean to a page.

use crate::terminal::{Key, Sequence};

/// A column and a row, from 0.
pub(super) type Point = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    /// Printable ASCII, in lower case.
    Text(u8),
    Enter,
    Backspace,
    EraseAll,
    Tab,
    Escape,
    /// Ends a round early.
    Finish,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    First,
    Last,
    Press(Point),
    Drag(Point),
    Release,
    /// A click on the item with this number.
    Pick(usize),
}

impl Action {
    /// `origin` is where the canvas lies in the window.
    pub(super) fn of(key: Key, origin: Point) -> Option<Self> {
        Some(match key {
            Key::Text(byte) => Self::Text(byte.to_ascii_lowercase()),
            Key::Enter => Self::Enter,
            Key::Backspace => Self::Backspace,
            Key::ERASE_LINE | Key::ERASE_WORD => Self::EraseAll,
            Key::Tab => Self::Tab,
            Key::Escape => Self::Escape,
            Key::Control(b'E') | Key::END_OF_INPUT => Self::Finish,
            Key::Sequence(sequence) => return Self::of_sequence(sequence, origin),
            _ => return None,
        })
    }

    /// Whether it only moves about, and so cannot be left over from typing a word.
    pub(super) fn is_movement(self) -> bool {
        use Action::*;
        matches!(
            self,
            Up | Down | Left | Right | PageUp | PageDown | First | Last | Pick(_)
        )
    }

    fn of_sequence(Sequence { numbers, last }: Sequence, origin: Point) -> Option<Self> {
        let [code, column, row] = numbers.map(usize::from);
        let point = || {
            Some((
                column.checked_sub(1 + origin.0)?,
                row.checked_sub(1 + origin.1)?,
            ))
        };
        Some(match (last, code) {
            (b'A', _) | (b'M', 64) => Self::Up,
            (b'B', _) | (b'M', 65) => Self::Down,
            (b'C', _) => Self::Right,
            (b'D', _) => Self::Left,
            (b'H', _) | (b'~', 1 | 7) => Self::First,
            (b'F', _) | (b'~', 4 | 8) => Self::Last,
            (b'~', 5) => Self::PageUp,
            (b'~', 6) => Self::PageDown,
            (b'M', 0) => Self::Press(point()?),
            (b'M', 32) => Self::Drag(point()?),
            (b'm', 0) => Self::Release,
            _ => return None,
        })
    }
}
