//! A lesson as a link. `docs/teaching.md` specifies it.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use wordhoard_core::play::{Lesson, LessonError};

/// What the line of a link starts with.
pub(super) const START: &str = "lesson=";
/// In bytes, well over what the editor makes.
const LARGEST: usize = 256 << 10;

/// The link that opens the lesson of this `text`.
pub(super) fn to(text: &str, address: &str) -> String {
    let code = BASE64_URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), 9));
    format!("{address}#{START}{code}")
}

/// The text of the lesson that has this `code`, which may have a sentence's punctuation after it.
pub(super) fn read(code: &str) -> Result<String, LessonError> {
    let code = code.trim_end_matches([' ', '.', ',', ')', '>', '!']);
    let text = (BASE64_URL_SAFE_NO_PAD.decode(code).ok())
        .and_then(|zipped| decompress_to_vec_zlib_with_limit(&zipped, LARGEST).ok())
        .and_then(|bytes| String::from_utf8(bytes).ok())
        .ok_or(LessonError::Damaged)?;
    Lesson::read(&text)?;
    Ok(text)
}
