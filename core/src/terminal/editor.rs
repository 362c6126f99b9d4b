//! A line editor.

use core::fmt::Write;

use super::key::Key;
use crate::{
    accents::{letters_of, visible},
    alphabet::Alphabet,
    commands::{HAS_PLAY, LONGEST_LINE, Mistake},
    lines::{Line, Output},
    text::for_each_glyph,
};

/// It keeps what was typed, and shows it as it is spelled, so that it knows the width. With no
/// alphabet, it shows it as it was typed.
#[derive(Default)]
pub(crate) struct Editor {
    /// UTF-8.
    line: heapless::Vec<u8, LONGEST_LINE>,
    spoiled: Option<Mistake<'static>>,
}

impl Editor {
    /// Applies a key that types or erases, and ignores any other.
    pub(crate) fn edit(&mut self, alphabet: Option<&Alphabet>, key: Key, out: &mut Output<'_>) {
        match key {
            Key::Text(glyph) | Key::Pasted(glyph @ ' '..) => self.insert(alphabet, glyph, out),
            Key::Tab | Key::Pasted(_) => self.insert(alphabet, ' ', out),
            Key::Backspace => {
                let starts_a_character = |byte: &u8| !matches!(byte, 0x80..0xc0);
                let last = self.line.iter().rposition(starts_a_character);
                self.erase_to(alphabet, last.unwrap_or(0), out);
            }
            Key::ERASE_WORD => {
                let words = self.line.trim_ascii_end();
                let space = words.iter().rposition(|&byte| byte == b' ');
                self.erase_to(alphabet, space.map_or(0, |space| space + 1), out);
            }
            Key::ERASE_LINE => {
                self.erase_to(alphabet, 0, out);
                self.spoiled = None;
            }
            _ => {}
        }
    }

    /// Shows the line again, after a new prompt.
    pub(crate) fn redraw(&self, alphabet: Option<&Alphabet>, out: &mut Output<'_>) {
        echo(alphabet, &self.line, out);
    }

    pub(crate) fn line(&self) -> Line<'_> {
        self.spoiled.map_or(Ok(self.line.trim_ascii()), Err)
    }

    pub(crate) fn len(&self) -> usize {
        self.line.len()
    }

    pub(crate) fn spoil(&mut self) {
        self.spoiled = Some(Mistake::KeysLost);
    }

    pub(crate) fn clear(&mut self) {
        self.line.clear();
        self.spoiled = None;
    }

    fn insert(&mut self, alphabet: Option<&Alphabet>, glyph: char, out: &mut Output<'_>) {
        // Surrounding spaces are forgiven, however many.
        if self.line.is_full() && self.line.trim_ascii().is_empty() {
            self.line.clear();
        }
        let room = &mut [0; 4];
        let bytes = glyph.encode_utf8(room).as_bytes();
        match self.line.extend_from_slice(bytes) {
            Ok(()) if glyph.is_ascii() => out.echo([visible(glyph as u8)]),
            Ok(()) => echo(alphabet, bytes, out),
            Err(_) if glyph == ' ' => {}
            Err(_) => self.spoiled = Some(Mistake::LineTooLong),
        }
    }

    fn erase_to(&mut self, alphabet: Option<&Alphabet>, len: usize, out: &mut Output<'_>) {
        for_each_shown(alphabet, &self.line[len..], &mut |_| out.echo("\x08 \x08"));
        self.line.truncate(len);
    }
}

fn echo(alphabet: Option<&Alphabet>, typed: &[u8], out: &mut Output<'_>) {
    if out.echo {
        for_each_shown(alphabet, typed, &mut |glyph| _ = out.write_char(glyph));
    }
}

/// Visits the characters on the screen, each of which takes a cell.
fn for_each_shown(alphabet: Option<&Alphabet>, typed: &[u8], visit: &mut dyn FnMut(char)) {
    match alphabet {
        Some(alphabet) => (alphabet.spell(typed)).for_each(|letter| visit(alphabet.small(letter))),
        None if HAS_PLAY => {
            for_each_glyph(str::from_utf8(typed).unwrap_or_default(), &mut |glyph| {
                if letters_of(glyph) != Some(b"") {
                    visit(glyph);
                }
            })
        }
        None => {}
    }
}
