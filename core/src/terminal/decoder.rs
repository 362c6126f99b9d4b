//! Turns the bytes that terminals really send into keys.

use super::key::{Key, Sequence};
use crate::accents::take_char;

const CTRL_C: u8 = 0x03;
const ESCAPE: u8 = 0x1b;
/// After this long, an Esc is a key of its own and not the start of a sequence.
const ESCAPE_MS: u32 = 100;
/// After this long, a paste has lost its closing mark.
const PASTE_MS: u32 = 1000;

/// What the bytes so far lead us to expect.
#[derive(Clone, Copy, Default)]
enum After {
    #[default]
    Key,
    Return,
    Escape,
    /// `ESC` and this byte, which may only be that key with Alt.
    Opening(u8),
    /// With the index of the number being read.
    Sequence(Sequence, u8),
    /// The Linux console's `ESC [ [`, which one letter ends.
    Function,
    /// `ESC [ M`, and this many of the three bytes of an old terminal's click.
    Click([u8; 3], u8),
    /// Part of a character outside ASCII, and whether Alt was held.
    Foreign([u8; 4], u8, bool),
}

#[derive(Default)]
pub(crate) struct Decoder {
    after: After,
    fed_at: u32,
    is_pasting: bool,
}

impl Decoder {
    /// The key that `byte` cuts short, and the key that it completes.
    pub(crate) fn feed(&mut self, byte: u8, now: u32) -> [Option<Key>; 2] {
        self.fed_at = now;
        let key = match (core::mem::take(&mut self.after), byte) {
            (After::Return, b'\n') | (After::Function, b'A'..=b'Z') => None,
            (After::Escape, b'[' | b'O') => self.expect(After::Opening(byte)),
            // Alt sends Esc before its key.
            (After::Escape, 0x08 | 0x7f) => Some(Key::ERASE_WORD),
            (After::Escape, b' '..=b'~') => None,
            (After::Escape, 0x80..) => self.expect(After::Foreign([byte, 0, 0, 0], 1, true)),
            (After::Escape, ..ESCAPE) => self.begin(byte),
            (After::Opening(b'['), b'[') => self.expect(After::Function),
            (After::Opening(b'['), b'M') => self.expect(After::Click([0; 3], 0)),
            (After::Opening(_), b'M') => Some(Key::Enter),
            (After::Opening(_), b' '..=b'~') => self.extend(Sequence::default(), 0, byte),
            (After::Sequence(sequence, index), b' '..=b'~') => self.extend(sequence, index, byte),
            // A column past 223 comes as a zero.
            (After::Click(mut bytes, len), 0 | b' '..) => {
                bytes[usize::from(len)] = byte;
                match len {
                    2 => Some(click(bytes)),
                    _ => self.expect(After::Click(bytes, len + 1)),
                }
            }
            (After::Foreign(mut bytes, len, has_alt), 0x80..0xc0) => {
                bytes[usize::from(len)] = byte;
                self.after = After::Foreign(bytes, len + 1, has_alt);
                // A character's first byte counts its bytes in leading ones.
                let is_whole = len == 3 || bytes[0] << (len + 1) < 0x80;
                is_whole.then(|| self.cut_short()).flatten()
            }
            (unfinished, _) => {
                self.after = unfinished;
                return [self.cut_short(), self.begin(byte)];
            }
        };
        [None, key]
    }

    /// How long from `now` until [`expire`](Self::expire) may have something to do.
    pub(crate) fn next_tick_in(&self, now: u32) -> Option<u32> {
        let patience = match self.after {
            _ if self.is_pasting => PASTE_MS,
            After::Escape | After::Opening(_) => ESCAPE_MS,
            _ => return None,
        };
        Some(patience.saturating_sub(now.wrapping_sub(self.fed_at)))
    }

    /// An Esc that nothing has followed. Call it only while no byte is waiting.
    pub(crate) fn expire(&mut self, now: u32) -> Option<Key> {
        (self.next_tick_in(now)? == 0).then_some(())?;
        self.is_pasting = false;
        self.cut_short()
    }

    /// The key that has begun, as far as it has come.
    pub(crate) fn cut_short(&mut self) -> Option<Key> {
        match core::mem::take(&mut self.after) {
            After::Escape if !self.is_pasting => Some(Key::Escape),
            After::Foreign(bytes, len, false) => {
                take_char(&mut &bytes[..len.into()]).map(|glyph| self.text(glyph))
            }
            _ => None,
        }
    }

    fn begin(&mut self, byte: u8) -> Option<Key> {
        self.is_pasting &= byte != CTRL_C;
        Some(match byte {
            ESCAPE => return self.expect(After::Escape),
            0x80.. => return self.expect(After::Foreign([byte, 0, 0, 0], 1, false)),
            _ if self.is_pasting => Key::Pasted(byte.into()),
            b'\r' => {
                self.after = After::Return;
                Key::Enter
            }
            b'\n' => Key::Enter,
            b'\t' => Key::Tab,
            0x08 | 0x7f => Key::Backspace,
            ..b' ' => Key::Control(byte + b'@'),
            _ => Key::Text(byte.into()),
        })
    }

    fn extend(&mut self, mut sequence: Sequence, index: u8, byte: u8) -> Option<Key> {
        match (byte, sequence.numbers.get_mut(usize::from(index))) {
            (b'~', Some(mark @ (200 | 201))) => {
                self.is_pasting = *mark == 200;
                return None;
            }
            (last @ b'@'.., _) => return Some(Key::Sequence(Sequence { last, ..sequence })),
            (b'0'..=b'9', Some(number)) => {
                *number = (*number).min(999) * 10 + u16::from(byte - b'0');
            }
            _ => {}
        }
        let index = index.saturating_add((byte == b';').into());
        self.expect(After::Sequence(sequence, index))
    }

    fn text(&self, glyph: char) -> Key {
        match self.is_pasting {
            true => Key::Pasted(glyph),
            false => Key::Text(glyph),
        }
    }

    fn expect(&mut self, after: After) -> Option<Key> {
        self.after = after;
        None
    }
}

/// An old terminal's report, as a new one would give it. Each byte is 32 more than its number.
fn click(bytes: [u8; 3]) -> Key {
    const ANY_RELEASE: u16 = 3;
    let (numbers, last) = match bytes.map(|byte| u16::from(byte.saturating_sub(32))) {
        [ANY_RELEASE, column, row] => ([0, column, row], b'm'),
        numbers => (numbers, b'M'),
    };
    Key::Sequence(Sequence { numbers, last })
}
