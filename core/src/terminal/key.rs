//! Keys.

use crate::screen::Action;

/// One key, or one report from the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    /// Any character but an ASCII control.
    Text(char),
    /// Any character of a paste that the terminal marked as one.
    Pasted(char),
    Enter,
    Backspace,
    Tab,
    Escape,
    /// Ctrl with this capital letter.
    Control(u8),
    Sequence(Sequence),
}

impl Key {
    pub(crate) const INTERRUPT: Self = Self::Control(b'C');
    pub(crate) const END_OF_INPUT: Self = Self::Control(b'D');
    pub(crate) const REDRAW: Self = Self::Control(b'L');
    pub(crate) const ERASE_LINE: Self = Self::Control(b'U');
    pub(crate) const ERASE_WORD: Self = Self::Control(b'W');

    /// What it does on a screen, unless that depends on where the mouse is.
    pub(crate) fn action(self) -> Option<Action> {
        Some(match self {
            Self::Text(glyph) => Action::Type(glyph),
            Self::Pasted(glyph) => Action::Paste(glyph),
            Self::Enter => Action::Enter,
            Self::Backspace => Action::Backspace,
            Self::ERASE_LINE | Self::ERASE_WORD => Action::EraseAll,
            Self::Tab => Action::Tab,
            Self::Escape => Action::Escape,
            Self::Control(b'E') | Self::END_OF_INPUT => Action::Finish,
            Self::Control(_) => return None,
            Self::Sequence(Sequence { numbers, last }) => match (last, numbers[0]) {
                (b'A', _) | (b'M', 64) => Action::Up,
                (b'B', _) | (b'M', 65) => Action::Down,
                (b'C', _) => Action::Right,
                (b'D', _) => Action::Left,
                (b'H', _) | (b'~', 1 | 7) => Action::First,
                (b'F', _) | (b'~', 4 | 8) => Action::Last,
                (b'~', 5) => Action::PageUp,
                (b'~', 6) => Action::PageDown,
                _ => return None,
            },
        })
    }
}

/// What follows `ESC [` or `ESC O`: numbers, and a last character that says what they mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sequence {
    pub(crate) numbers: [u16; 3],
    pub(crate) last: u8,
}
