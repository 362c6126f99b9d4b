//! Turns a file's bytes into text, or says what else they are.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::UTF_8;

/// How many bytes show what kind a file is, or what encoding.
const ENOUGH: usize = 64 << 10;

/// A way to save text, such as Windows-1250.
pub type Encoding = &'static encoding_rs::Encoding;

/// What a file is, that is not plain text.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum NotText {
    #[error("it is a binary file ({0}), not text: unpack it, or save it as plain text")]
    Binary(&'static str),
    #[error("it is a binary file, not text, unless it is UTF-16: then give --encoding utf-16")]
    Unknown,
    #[error("it is a document ({}), not plain text: save it as plain text", .0.to_uppercase())]
    Document(&'static str),
}

/// The text, and if it was not Unicode, a remark on how it was read. A byte order mark settles the
/// encoding, and so does valid UTF-8. Otherwise it is the `named` one, or else a guess.
pub fn decode(
    bytes: &[u8],
    named: Option<Encoding>,
) -> Result<(Cow<'_, str>, Option<String>), NotText> {
    let encoding = match (str::from_utf8(bytes), named) {
        // The letters a to z in UTF-16 are valid UTF-8 too.
        (_, Some(named)) if !named.is_ascii_compatible() => named,
        (Ok(_), _) => UTF_8,
        (Err(error), _) => named.unwrap_or_else(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            let end = bytes.len().min(error.valid_up_to() + ENOUGH);
            detector.feed(&bytes[..end], false);
            detector.guess(None, Utf8Detection::Deny)
        }),
    };
    let (text, encoding, _) = encoding.decode(bytes);
    check_kind(bytes, &text)?;
    let remark = (encoding.output_encoding() != UTF_8).then(|| {
        let mut words = text.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
        let word = words.find(|word| !word.is_ascii()).unwrap_or_default();
        let (name, word) = (encoding.name(), String::from_iter(word.chars().take(30)));
        format!("read as {name}, as in {word:?} (choose with --encoding NAME)")
    });
    Ok((text, remark))
}

fn check_kind(bytes: &[u8], text: &str) -> Result<(), NotText> {
    let is_control = |byte: &u8| *byte < b' ' && !byte.is_ascii_whitespace();
    let controls = text.bytes().take(ENOUGH).filter(is_control).count();
    let is_binary = text.contains('\0') || controls > 2 + text.len().min(ENOUGH) / 20;
    // Text may start with a short signature by chance, as "BMX" does with a bitmap's.
    match infer::get(bytes).map(|kind| kind.extension()) {
        Some(kind @ ("pdf" | "rtf" | "html" | "xml")) => Err(NotText::Document(kind)),
        _ if !is_binary => Ok(()),
        // Without its `std` feature, `infer` cannot tell Office's old formats apart.
        Some("doc") => Err(NotText::Document("doc/xls")),
        kind => Err(kind.map_or(NotText::Unknown, NotText::Binary)),
    }
}

/// The encoding that a browser would know by this name.
pub fn encoding_named(name: &str) -> Option<Encoding> {
    encoding_rs::Encoding::for_label_no_replacement(name.as_bytes())
}
