//! Standard output.

use std::io::{self, BufWriter, Write};

use anyhow::Result;
use serde::Serialize;
use serde_json::{Serializer, ser::Formatter};
use wordhoard_core::boggle::Score;

use crate::report::is_active;

/// Lends `write` a buffered standard output, and reports a failure to flush it too.
pub(crate) fn print(write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    write(&mut out)?;
    Ok(out.flush()?)
}

/// Writes `value` as a line of JSON that is safe to show on a terminal.
pub(crate) fn write_json(mut out: impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(&mut out, Printable))?;
    out.write_all(b"\n")
}

/// JSON itself asks for escapes only below U+0020.
struct Printable;

impl Formatter for Printable {
    fn write_string_fragment<W>(&mut self, out: &mut W, mut text: &str) -> io::Result<()>
    where
        W: Write + ?Sized,
    {
        while let Some((at, c)) = text.char_indices().find(|&(_, c)| is_active(c)) {
            write!(out, "{}\\u{:04x}", &text[..at], u32::from(c))?;
            text = &text[at + c.len_utf8()..];
        }
        out.write_all(text.as_bytes())
    }
}

/// A number of things, as in `1 word` and `2 words`.
pub(crate) fn counted(number: impl Into<u64>, thing: &str) -> String {
    match number.into() {
        1 => format!("1 {thing}"),
        number => format!("{number} {thing}s"),
    }
}

/// A score as a person would say it, such as `1 word, 2 points`.
pub(crate) fn spoken(Score { words, points }: Score) -> String {
    format!("{}, {}", counted(words, "word"), counted(points, "point"))
}
