//! Tells the names of columns, and numbers, from other cells.

use super::line::{MOST_CELLS, Separator};

/// What spreadsheets call a column of words.
const WORD_HEADERS: [&str; 9] = [
    "word", "words", "term", "lemma", "headword", "entry", "wordlist", "token", "spelling",
];

/// How the names of the other columns start.
const NOTE_HEADERS: [&str; 8] = [
    "def", "meaning", "desc", "gloss", "note", "count", "freq", "pos",
];

pub(super) fn is_word_header(cell: &str) -> bool {
    WORD_HEADERS
        .iter()
        .any(|name| cell.eq_ignore_ascii_case(name))
}

pub(super) fn is_note_header(cell: &str) -> bool {
    let cell = cell.to_lowercase();
    NOTE_HEADERS.iter().any(|name| cell.starts_with(name))
}

/// Whether `cell` could name a column, rather than be a count or a definition.
pub(super) fn is_label(cell: &str, separator: Separator) -> bool {
    let is_known = is_word_header(cell) || is_note_header(cell);
    let is_short =
        !is_number(cell) && (!cell.contains(' ') || cell.eq_ignore_ascii_case("part of speech"));
    is_known || separator != Separator::Spaces && is_short
}

pub(super) fn is_number(cell: &str) -> bool {
    let is_part = |c: char| c.is_ascii_digit() || ".,%+-eE()".contains(c);
    cell.contains(|c: char| c.is_ascii_digit()) && cell.chars().all(is_part)
}

pub(super) fn has_number(line: &str) -> bool {
    let pieces = line.split(|c: char| c.is_whitespace() || "|;,=:/\"".contains(c));
    pieces.take(MOST_CELLS).any(is_number)
}
