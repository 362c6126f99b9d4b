//! Text that people typed or saved: small files, and loose words.

use std::{fs::File, io::Read, path::Path};

use anyhow::{Result, ensure};
use wordhoard_core::alphabet::Alphabet;
use wordhoard_formats::reader::{decode, spell};

/// The text of a file of up to `limit` bytes, which holds `what`.
pub(crate) fn read_text(path: &Path, limit: u64, what: &str) -> Result<String> {
    let mut bytes = Vec::new();
    let len = File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    let kib = limit >> 10;
    ensure!(
        len as u64 <= limit,
        "it is too large for {what}: the limit is {kib} KiB"
    );
    Ok(decode(&bytes)?.into_owned())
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
