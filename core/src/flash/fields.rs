//! Tagged fields. A reader asks for those that it knows, and so passes over the rest.

use core::{
    fmt::{self, Write},
    iter,
    str::FromStr,
};

/// Room for the largest board, with the longest word and name.
pub(super) const MOST_BYTES: usize = 1020;
/// A field starts with its tag and its length, in this many bytes.
pub(super) const HEAD_LEN: usize = 2;
const LENGTH_BITS: u32 = 10;
/// Set in each byte of a number but its last.
const MORE: u8 = 0x80;

/// The tag, and the length of the value.
pub(super) fn read_head(head: [u8; HEAD_LEN]) -> (u8, usize) {
    let head = u16::from_le_bytes(head);
    let len = head % (1 << LENGTH_BITS);
    ((head >> LENGTH_BITS) as u8, len.into())
}

/// A run of fields, to read.
#[derive(Clone, Copy)]
pub(super) struct Fields<'a>(pub(super) &'a [u8]);

impl<'a> Fields<'a> {
    pub(super) fn bytes(mut self, wanted: u8) -> Option<&'a [u8]> {
        loop {
            let (head, rest) = self.0.split_first_chunk()?;
            let (tag, len) = read_head(*head);
            let (value, rest) = rest.split_at_checked(len)?;
            if tag == wanted {
                return Some(value);
            }
            self.0 = rest;
        }
    }

    pub(super) fn text(self, tag: u8) -> Option<&'a str> {
        str::from_utf8(self.bytes(tag)?).ok()
    }

    pub(super) fn parsed<T: FromStr>(self, tag: u8) -> Option<T> {
        self.text(tag)?.parse().ok()
    }

    pub(super) fn numbers(self, tag: u8) -> impl Iterator<Item = u32> {
        let bytes = self.bytes(tag).unwrap_or_default();
        let numbers = bytes.split_inclusive(|byte| byte & MORE == 0);
        numbers
            .map(|bytes| (bytes.iter()).rfold(0, |high, byte| high << 7 | u32::from(byte & !MORE)))
    }

    pub(super) fn number(self, tag: u8) -> Option<u32> {
        self.numbers(tag).next()
    }

    pub(super) fn pairs(self, tag: u8) -> impl Iterator<Item = (u32, u32)> {
        let mut numbers = self.numbers(tag);
        iter::from_fn(move || numbers.next().zip(numbers.next()))
    }
}

/// Fields as they are written. One that would be empty, or has no room, is left out.
#[derive(Default)]
pub(super) struct Writer(pub(super) heapless::Vec<u8, MOST_BYTES>);

impl Writer {
    /// A field of whatever `fill` writes, which may be more fields.
    pub(super) fn field(&mut self, tag: u8, fill: &mut dyn FnMut(&mut Self) -> fmt::Result) {
        let start = self.0.len();
        let filled = self.put(&[0; HEAD_LEN]).and_then(|()| fill(self));
        match (filled, &mut self.0[start..]) {
            (Ok(()), [low, high, value @ ..]) if !value.is_empty() => {
                [*low, *high] = (u16::from(tag) << LENGTH_BITS | value.len() as u16).to_le_bytes();
            }
            _ => self.0.truncate(start),
        }
    }

    pub(super) fn bytes(&mut self, tag: u8, bytes: &[u8]) {
        self.field(tag, &mut |value| value.put(bytes));
    }

    pub(super) fn text(&mut self, tag: u8, text: Option<impl fmt::Display>) {
        if let Some(text) = text {
            self.field(tag, &mut |value| write!(value, "{text}"));
        }
    }

    pub(super) fn numbers(&mut self, tag: u8, numbers: impl IntoIterator<Item = u32>) {
        let mut numbers = numbers.into_iter();
        self.field(tag, &mut |value| {
            numbers.try_for_each(|number| value.put_number(number))
        });
    }

    fn put_number(&mut self, mut number: u32) -> fmt::Result {
        while number >= MORE.into() {
            self.put(&[number as u8 | MORE])?;
            number >>= 7;
        }
        self.put(&[number as u8])
    }

    fn put(&mut self, bytes: &[u8]) -> fmt::Result {
        self.0.extend_from_slice(bytes).map_err(|_| fmt::Error)
    }
}

impl Write for Writer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.put(text.as_bytes())
    }
}
