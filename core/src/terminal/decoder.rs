//! Turns the bytes that terminals really send into keys.

use super::key::{Key, Sequence};

const ESCAPE: u8 = 0x1b;
/// After this long, an Esc is a key of its own and not the start of a sequence.
const ESCAPE_MS: u32 = 100;

/// What the bytes so far lead us to expect.
#[derive(Clone, Copy, Default)]
enum After {
    #[default]
    Key,
    Return,
    Escape,
    /// With the index of the number being read.
    Sequence(Sequence, u8),
    /// The Linux console's `ESC [ [`, which one letter ends.
    Function,
    /// Part of a character outside ASCII.
    Foreign([u8; 4], u8),
}

#[derive(Default)]
pub(crate) struct Decoder {
    after: After,
    fed_at: u32,
}

impl Decoder {
    /// The key that `byte` cuts short, and the key that it completes.
    pub(crate) fn feed(&mut self, byte: u8, now: u32) -> [Option<Key>; 2] {
        self.fed_at = now;
        let key = match (self.after, byte) {
            (After::Return, b'\n') | (After::Function, b'A'..=b'Z') => self.expect(After::Key),
            (After::Escape, b'[' | b'O') => self.expect(After::Sequence(Sequence::default(), 0)),
            (After::Sequence(..), b'[') => self.expect(After::Function),
            (After::Sequence(sequence, index), b';') => {
                self.expect(After::Sequence(sequence, index.saturating_add(1)))
            }
            (After::Sequence(mut sequence, index), b' '..=b'?') => {
                if let (Some(number), b'0'..=b'9') =
                    (sequence.numbers.get_mut(usize::from(index)), byte)
                {
                    *number = (*number).min(999) * 10 + u16::from(byte - b'0');
                }
                self.expect(After::Sequence(sequence, index))
            }
            (After::Sequence(sequence, _), last @ b'@'..=b'~') => {
                self.after = After::Key;
                Some(Key::Sequence(Sequence { last, ..sequence }))
            }
            (After::Foreign(mut bytes, len), 0x80..0xc0) => {
                bytes[usize::from(len)] = byte;
                self.after = After::Foreign(bytes, len + 1);
                // A character's first byte counts its bytes in leading ones.
                let is_whole = len == 3 || bytes[0] << (len + 1) < 0x80;
                is_whole.then(|| self.cut_short()).flatten()
            }
            _ => return [self.cut_short(), self.begin(byte)],
        };
        [None, key]
    }

    /// How long from `now` until [`expire`](Self::expire) may have a key.
    pub(crate) fn next_tick_in(&self, now: u32) -> Option<u32> {
        let wait = ESCAPE_MS.saturating_sub(now.wrapping_sub(self.fed_at));
        matches!(self.after, After::Escape).then_some(wait)
    }

    /// An Esc that nothing has followed. Call it only while no byte is waiting.
    pub(crate) fn expire(&mut self, now: u32) -> Option<Key> {
        (self.next_tick_in(now)? == 0).then(|| self.cut_short())?
    }

    /// The key that has begun, as far as it has come.
    pub(crate) fn cut_short(&mut self) -> Option<Key> {
        match core::mem::take(&mut self.after) {
            After::Escape => Some(Key::Escape),
            After::Foreign(bytes, len) => Some(Key::Foreign(bytes, len)),
            _ => None,
        }
    }

    fn begin(&mut self, byte: u8) -> Option<Key> {
        Some(match byte {
            ESCAPE => return self.expect(After::Escape),
            0x80.. => return self.expect(After::Foreign([byte, 0, 0, 0], 1)),
            b'\r' => {
                self.after = After::Return;
                Key::Enter
            }
            b'\n' => Key::Enter,
            b'\t' => Key::Tab,
            0x08 | 0x7f => Key::Backspace,
            ..b' ' => Key::Control(byte + b'@'),
            _ => Key::Text(byte),
        })
    }

    fn expect(&mut self, after: After) -> Option<Key> {
        self.after = after;
        None
    }
}
