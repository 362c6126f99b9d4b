//! Turns a file's bytes into text, or says what else they are.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE};

use super::error::ListError;

/// How many bytes show what kind a file is, or what encoding.
const ENOUGH: usize = 64 << 10;

/// Decodes UTF-8, UTF-16 or an older code page, with or without a byte order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ListError> {
    // No library detects UTF-16 without a mark. Latin text has a zero in every other byte.
    let pairs = bytes[..bytes.len().min(ENOUGH)].as_chunks::<2>().0;
    let is_zero = |at: usize| 4 * pairs.iter().filter(|p| p[at] == 0).count() > 3 * pairs.len();
    let encoding = match str::from_utf8(bytes) {
        _ if is_zero(0) => UTF_16BE,
        _ if is_zero(1) => UTF_16LE,
        Ok(_) => UTF_8,
        Err(error) => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            let end = bytes.len().min(error.valid_up_to() + ENOUGH);
            detector.feed(&bytes[..end], false);
            // A Western domain settles close calls in favour of Windows-1252.
            detector.guess(Some(b"uk"), Utf8Detection::Deny)
        }
    };
    let text = encoding.decode(bytes).0;
    let is_control = |byte: &u8| *byte < b' ' && !byte.is_ascii_whitespace();
    let controls = text.bytes().take(ENOUGH).filter(is_control).count();
    let is_binary = text.contains('\0') || controls > 2 + text.len().min(ENOUGH) / 20;
    // Text may start with a short signature by chance, as "BMX" does with a bitmap's.
    match infer::get(bytes).map(|kind| kind.extension()) {
        Some(kind @ ("pdf" | "rtf" | "html" | "xml")) => Err(ListError::Document(kind)),
        _ if !is_binary => Ok(text),
        // Without its `std` feature, `infer` cannot tell Office's old formats apart.
        Some("doc") => Err(ListError::Document("doc/xls")),
        kind => Err(ListError::Binary(kind.unwrap_or("of no known kind"))),
    }
}
