//! A line editor.

use core::fmt;

use crate::{
    accents::{OTHER, fold},
    terminal::{Key, Output, visible},
};

/// Enough for `solve` and 128 cells with a separator after each.
const CAPACITY: usize = 300;

/// A line in lower case without surrounding spaces, or why it was rejected whole.
pub(crate) type Line<'a> = Result<&'a [u8], Spoiled>;

#[derive(Clone, Copy)]
pub(crate) enum Spoiled {
    TooLong,
    KeysLost,
}

impl fmt::Display for Spoiled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLong => "that line is too long",
            Self::KeysLost => "some keys were lost, so type that line again",
        })
    }
}

#[derive(Default)]
pub(crate) struct Editor {
    line: heapless::Vec<u8, CAPACITY>,
    spoiled: Option<Spoiled>,
}

impl Editor {
    /// Applies a key that types or erases, and ignores any other.
    pub(crate) fn edit(&mut self, key: Key, folds_accents: bool, out: &mut Output<'_>) {
        match key {
            Key::Text(byte) => self.insert(byte, out),
            Key::Tab => self.insert(b' ', out),
            Key::Foreign(bytes, len) if folds_accents => {
                fold(&bytes[..len.into()]).for_each(|letter| self.insert(letter, out));
            }
            Key::Foreign(..) => self.insert(OTHER, out),
            Key::Backspace => self.erase_to(self.line.len().saturating_sub(1), out),
            Key::ERASE_WORD => {
                let space = self
                    .line
                    .trim_ascii_end()
                    .iter()
                    .rposition(|&byte| byte == b' ');
                self.erase_to(space.map_or(0, |space| space + 1), out);
            }
            Key::ERASE_LINE => {
                self.erase_to(0, out);
                self.spoiled = None;
            }
            _ => {}
        }
    }

    /// Shows the line again, after a new prompt.
    pub(crate) fn redraw(&self, out: &mut Output<'_>) {
        self.line.iter().for_each(|&byte| out.echo([visible(byte)]));
    }

    pub(crate) fn line(&self) -> Line<'_> {
        self.spoiled.map_or(Ok(self.line.trim_ascii()), Err)
    }

    pub(crate) fn len(&self) -> usize {
        self.line.len()
    }

    pub(crate) fn spoil(&mut self) {
        self.spoiled = Some(Spoiled::KeysLost);
    }

    pub(crate) fn clear(&mut self) {
        self.line.clear();
        self.spoiled = None;
    }

    fn insert(&mut self, byte: u8, out: &mut Output<'_>) {
        // Surrounding spaces are forgiven, however many.
        if self.line.is_full() && self.line.trim_ascii().is_empty() {
            self.line.clear();
        }
        match self.line.push(byte.to_ascii_lowercase()) {
            Ok(()) => out.echo([visible(byte)]),
            Err(b' ') => {}
            Err(_) => self.spoiled = Some(Spoiled::TooLong),
        }
    }

    fn erase_to(&mut self, len: usize, out: &mut Output<'_>) {
        for _ in len..self.line.len() {
            self.line.pop();
            out.echo("\x08 \x08");
        }
    }
}
