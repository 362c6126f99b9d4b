//! Why a file gives no words, and the limits that it must keep to.

use std::{fmt::Display, io};

use wordhoard_core::dictionary::PackError;

use super::remark::{AUTO, Remark};
use crate::alphabet::LettersError;

/// The most bytes that a list may have, or unpack to.
pub(super) const LIMIT: u64 = 128 << 20;
/// The most cells that a list's tables may span. Each takes a byte, even if it is empty.
const MOST_CELLS: usize = 1 << 27;
/// The most arrays and objects that may lie one inside another.
pub(super) const DEEPEST: usize = 32;

/// Why a file gives no words.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum ListError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Pack(#[from] PackError),
    #[error("it is a folder, not a file")]
    Folder,
    #[error("it is empty")]
    Empty,
    #[error("its contents are larger than the limit of {} MiB", LIMIT >> 20)]
    TooLarge,
    #[error("{0} more than the limit of {MOST_CELLS} cells, counting the gaps")]
    TooManyCells(&'static str),
    #[cfg(feature = "files")]
    #[error(transparent)]
    NotText(#[from] crate::text::NotText),
    #[error("its JSON is nested deeper than the limit of {DEEPEST}")]
    TooDeep,
    #[error("it is a broken {0} file: {1}")]
    Broken(&'static str, String),
    #[error("it is source code, and not one plain list: save its words as text or JSON")]
    SourceCode,
    #[error("it has no column {0:?}, only {1}")]
    NoColumn(String, String),
    #[error("its words are in an alphabet other than {0}: {AUTO}")]
    OtherAlphabet(String),
    #[error("it is a pack, and has its own alphabet: {0}")]
    OtherPack(String),
    #[error(transparent)]
    Letters(#[from] LettersError),
    #[error("it has no words{}{}", if .0.is_empty() { "" } else { ": " }, .0)]
    NoWords(Box<Remark>),
}

pub(super) fn within_limit(size: impl TryInto<u64>) -> Result<usize, ListError> {
    let size = size.try_into().ok().filter(|&size| size <= LIMIT);
    Ok(size.ok_or(ListError::TooLarge)? as usize)
}

/// `what` says what spans them.
pub(super) fn within_cells(cells: usize, what: &'static str) -> Result<(), ListError> {
    let error = ListError::TooManyCells(what);
    (cells <= MOST_CELLS).then_some(()).ok_or(error)
}

/// Passes on a parser's complaint, which may quote the file.
pub(super) fn broken<E: Display>(kind: &'static str) -> impl Fn(E) -> ListError {
    move |cause| ListError::Broken(kind, cause.to_string().replace(char::is_control, "?"))
}
