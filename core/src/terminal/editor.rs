//! A line editor.

use super::key::Key;
use crate::{
    accents::visible,
    alphabet::Alphabet,
    commands::{LONGEST_LINE, Mistake},
    lines::{Line, Output},
};

/// It keeps what was typed, and shows it as it is spelled, so that it knows the width.
#[derive(Default)]
pub(crate) struct Editor {
    /// UTF-8.
    line: heapless::Vec<u8, LONGEST_LINE>,
    spoiled: Option<Mistake<'static>>,
}

impl Editor {
    /// Applies a key that types or erases, and ignores any other.
    pub(crate) fn edit(&mut self, alphabet: &Alphabet, key: Key, out: &mut Output<'_>) {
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
    pub(crate) fn redraw(&self, alphabet: &Alphabet, out: &mut Output<'_>) {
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

    fn insert(&mut self, alphabet: &Alphabet, glyph: char, out: &mut Output<'_>) {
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

    fn erase_to(&mut self, alphabet: &Alphabet, len: usize, out: &mut Output<'_>) {
        alphabet
            .spell(&self.line[len..])
            .for_each(|_| out.echo("\x08 \x08"));
        self.line.truncate(len);
    }
}

fn echo(alphabet: &Alphabet, typed: &[u8], out: &mut Output<'_>) {
    if out.echo {
        (alphabet.spell(typed)).for_each(|letter| write!(out, "{}", alphabet.show(&[letter])));
    }
}
