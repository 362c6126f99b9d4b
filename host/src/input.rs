//! Text that people typed or saved: small files, and loose words.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, BufRead, BufReader, Read},
    path::Path,
    sync::Once,
};

use anyhow::{Result, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use wordhoard_core::alphabet::Alphabet;
use wordhoard_formats::{
    reader::spell,
    text::{Encoding, decode},
};

use crate::report;

pub(crate) type Stream = BufReader<Box<dyn Read + Send>>;

/// The text of a file of up to `limit` bytes, which holds `what`.
pub(crate) fn read_text(
    path: &Path,
    encoding: Option<Encoding>,
    limit: u64,
    what: &str,
) -> Result<String> {
    let mut bytes = Vec::new();
    let len = File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    let kib = limit >> 10;
    ensure!(
        len as u64 <= limit,
        "it is too large for {what}: the limit is {kib} KiB"
    );
    let (text, code_page) = decode(&bytes, encoding)?;
    if let Some(code_page) = code_page {
        report::remark(format_args!("{}: {code_page}", path.display()));
    }
    Ok(text.into_owned())
}

/// A stream that can be cut into lines a byte at a time, as UTF-16 cannot.
pub(crate) fn in_lines(mut stream: Stream, encoding: Option<Encoding>) -> io::Result<Stream> {
    let wide = encoding.filter(|encoding| !encoding.is_ascii_compatible());
    // The library waits for three bytes, so it only sees what may be a byte order mark.
    if wide.is_none() && !matches!(stream.fill_buf()?, [0xef | 0xfe | 0xff, ..]) {
        return Ok(stream);
    }
    let mut recoder = DecodeReaderBytesBuilder::new();
    let capacity = stream.capacity();
    let recoded = recoder.encoding(wide).bom_override(true).build(stream);
    Ok(BufReader::with_capacity(capacity, Box::new(recoded)))
}

/// The text of a line that came [`in_lines`]. Only the first that is not Unicode gets a remark.
pub(crate) fn line_text(line: &[u8], encoding: Option<Encoding>) -> Result<Cow<'_, str>> {
    static REMARKED: Once = Once::new();
    let (text, code_page) = decode(
        line,
        encoding.filter(|encoding| encoding.is_ascii_compatible()),
    )?;
    if let Some(code_page) = code_page {
        REMARKED.call_once(|| report::remark(code_page));
    }
    Ok(text)
}

/// The words in `text`. Bullets, numbering, quotes and full stops are left out.
pub(crate) fn words_in(text: &str) -> impl Iterator<Item = String> {
    let is_between = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '，' | '、');
    let is_mark = |c: char| c.is_ascii_punctuation() || "‘’“”„«»•…–—·\u{1a}".contains(c);
    let pieces = text.split(is_between).map(move |piece| {
        let unnumbered = piece.trim_start_matches(|c: char| c.is_ascii_digit());
        let is_numbered = unnumbered.starts_with(['.', ')']);
        (if is_numbered { unnumbered } else { piece }).trim_matches(is_mark)
    });
    pieces.filter(|piece| !piece.is_empty()).map(String::from)
}

/// A word's letters and its text, folded as in a list. What cannot be folded stays as it was written.
pub(crate) fn fold(alphabet: &Alphabet, written: &str) -> (Vec<u8>, String) {
    match spell(alphabet, written) {
        Some(letters) => {
            let text = alphabet.show(&letters).to_string();
            (letters, text)
        }
        None => (
            alphabet.spell(written.as_bytes()).collect(),
            written.to_lowercase(),
        ),
    }
}
