//! Turns a file's bytes into text, or says what else they are.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::ListError;

const ARCHIVES: [(&[u8], &str); 6] = [
    (b"\x1f\x8b", "gzip"),
    (b"PK\x03\x04", "zip, xlsx or docx"),
    (b"\xfd7zXZ", "xz"),
    (b"BZh91AY", "bzip2"),
    (b"\x28\xb5\x2f\xfd", "zstd"),
    (b"7z\xbc\xaf", "7z"),
];
const DOCUMENTS: [(&[u8], &str); 4] = [
    (b"%PDF-", "PDF"),
    (b"{\\rtf", "rich text"),
    (b"<!DOCTYPE", "markup"),
    (b"<?xml", "markup"),
];
/// How much of a file shows what kind it is.
const OPENING: usize = 8192;

/// Decodes UTF-8, UTF-16 or Windows-1252, with or without a byte order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ListError> {
    let starts = |(magic, _): &(&[u8], &str)| bytes.starts_with(magic);
    if let Some((_, name)) = ARCHIVES.into_iter().find(starts) {
        return Err(ListError::Compressed(name));
    } else if let Some((_, name)) = DOCUMENTS.into_iter().find(starts) {
        return Err(ListError::Document(name));
    }
    let (encoding, mark) =
        Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked_encoding(bytes), 0));
    let text = match str::from_utf8(&bytes[mark..]) {
        _ if encoding != UTF_8 => encoding.decode_without_bom_handling(&bytes[mark..]).0,
        Ok(text) => Cow::Borrowed(text),
        Err(_) => Cow::Owned(decode_mixed(&bytes[mark..])),
    };
    let opening = &text.as_bytes()[..text.len().min(OPENING)];
    let controls = opening
        .iter()
        .filter(|&&byte| byte < b' ' && !byte.is_ascii_whitespace());
    if text.contains('\0') || controls.count() > 2 + opening.len() / 20 {
        return Err(ListError::Binary);
    }
    Ok(text)
}

/// In UTF-16, Latin text has a zero in every other byte.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    let pairs = bytes[..bytes.len().min(OPENING)].as_chunks::<2>().0;
    let mostly =
        |test: fn(&&[u8; 2]) -> bool| 4 * pairs.iter().filter(test).count() > 3 * pairs.len();
    if mostly(|pair| matches!(pair, [1..=0xff, 0])) {
        UTF_16LE
    } else if mostly(|pair| matches!(pair, [0, 1..=0xff])) {
        UTF_16BE
    } else {
        UTF_8
    }
}

/// Takes each line that is not UTF-8 as Windows-1252, since lists get pasted together.
fn decode_mixed(bytes: &[u8]) -> String {
    let lines = bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let decode = |line| match str::from_utf8(line) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => WINDOWS_1252.decode_without_bom_handling(line).0,
    };
    lines.map(decode).collect()
}
