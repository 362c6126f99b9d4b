//! A line editor for what terminals really send.

use core::fmt;

use super::screen::{Screen, visible};

/// Enough for `solve` and 128 cells with a separator after each.
const CAPACITY: usize = 300;
/// Stands for any character outside ASCII.
const FOREIGN: u8 = 0xff;
const CTRL_C: u8 = 0x03;
const CTRL_D: u8 = 0x04;
const BACKSPACE: u8 = 0x08;
const CTRL_U: u8 = 0x15;
const ESCAPE: u8 = 0x1b;
const DELETE: u8 = 0x7f;

/// A key that ends the line.
#[derive(Clone, Copy)]
pub(super) enum Key {
    Enter,
    Interrupt,
    EndOfInput,
}

/// A line in lower case without surrounding spaces, or why it was rejected whole.
pub(super) type Line<'a> = Result<&'a [u8], Spoiled>;

#[derive(Clone, Copy)]
pub(super) enum Spoiled {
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

/// What the byte before leads us to expect.
#[derive(Clone, Copy, Default)]
enum After {
    #[default]
    Plain,
    Return,
    Foreign,
    Escape,
    /// `ESC [` or `ESC O`, which run up to a final letter or `~`.
    Sequence,
}

#[derive(Default)]
pub(super) struct Editor {
    line: heapless::Vec<u8, CAPACITY>,
    spoiled: Option<Spoiled>,
    after: After,
}

impl Editor {
    pub(super) fn feed(&mut self, byte: u8, screen: &mut Screen<'_>) -> Option<Key> {
        match (core::mem::take(&mut self.after), byte) {
            (After::Return, b'\n') | (After::Sequence, b'@'..=b'~') => {}
            (After::Escape, b'[' | b'O') | (After::Sequence, b' '..=b'?') => {
                self.after = After::Sequence;
            }
            (After::Foreign, 0x80..0xc0) => self.after = After::Foreign,
            (_, ESCAPE) => self.after = After::Escape,
            (_, b'\r' | b'\n') => {
                if byte == b'\r' {
                    self.after = After::Return;
                }
                screen.echo("\n");
                return Some(Key::Enter);
            }
            (_, CTRL_C) => {
                screen.echo("^C");
                screen.put("\n");
                return Some(Key::Interrupt);
            }
            (_, CTRL_D) if self.line.is_empty() => return Some(Key::EndOfInput),
            (_, BACKSPACE | DELETE) => self.erase(1, screen),
            (_, CTRL_U) => {
                self.erase(CAPACITY, screen);
                self.spoiled = None;
            }
            (_, b'\t') => self.insert(b' ', screen),
            (_, b' '..=b'~') => self.insert(byte, screen),
            (_, 0x80..) => {
                self.after = After::Foreign;
                self.insert(FOREIGN, screen);
            }
            _ => {}
        }
        None
    }

    pub(super) fn line(&self) -> Line<'_> {
        self.spoiled.map_or(Ok(self.line.trim_ascii()), Err)
    }

    pub(super) fn len(&self) -> usize {
        self.line.len()
    }

    pub(super) fn spoil(&mut self) {
        self.spoiled = Some(Spoiled::KeysLost);
        self.after = After::Plain;
    }

    pub(super) fn clear(&mut self) {
        self.line.clear();
        self.spoiled = None;
    }

    fn insert(&mut self, byte: u8, screen: &mut Screen<'_>) {
        // Surrounding spaces are forgiven, however many.
        if self.line.is_full() && self.line.trim_ascii().is_empty() {
            self.line.clear();
        }
        match self.line.push(byte.to_ascii_lowercase()) {
            Ok(()) => screen.echo([visible(byte)]),
            Err(b' ') => {}
            Err(_) => self.spoiled = Some(Spoiled::TooLong),
        }
    }

    fn erase(&mut self, characters: usize, screen: &mut Screen<'_>) {
        for _ in 0..characters.min(self.line.len()) {
            self.line.pop();
            screen.echo("\x08 \x08");
        }
    }
}
