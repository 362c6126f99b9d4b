//! Keys.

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
}

/// What follows `ESC [` or `ESC O`: numbers, and a last character that says what they mean.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sequence {
    pub(crate) numbers: [u16; 3],
    pub(crate) last: u8,
}
