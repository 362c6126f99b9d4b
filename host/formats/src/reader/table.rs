//! Rows of cells: what every format is parsed to.

use super::entry::has_letters;

/// Columns past this many are never looked at.
pub(super) const WIDEST: usize = 256;

pub(super) type Row<'a> = Vec<&'a str>;

/// Cells as tab-separated text, which takes no more room than their file did. Empty lines keep
/// each row at its number in the file.
#[derive(Default)]
pub(super) struct Table {
    pub(super) text: String,
    /// The names of JSON's fields. In other tables, a header row may name the columns.
    pub(super) fields: Vec<String>,
    /// The conditions by which JSON's records have been chosen already.
    pub(super) met: Vec<(String, String)>,
    /// What parted the cells, in a text.
    pub(super) separator: &'static str,
    /// The row and column of the last cell.
    last: Option<(usize, usize)>,
}

impl Table {
    /// Adds a cell, in a new row unless it lies to the right of the last. Counts it, with the gap.
    pub(super) fn put(&mut self, row: usize, column: usize, cell: &str) -> usize {
        let (down, right) = match self.last.replace((row, column)) {
            Some((last, left)) if last == row && left < column => (0, column - left),
            Some((last, _)) => (row.saturating_sub(last).max(1), column),
            None => (row, column),
        };
        (0..down).for_each(|_| self.text.push('\n'));
        (0..right).for_each(|_| self.text.push('\t'));
        match cell.bytes().any(|byte| byte < b' ') {
            true => self.text += &cell.replace(['\t', '\n', '\r'], " "),
            false => self.text += cell,
        }
        down + right
    }

    pub(super) fn push<'a>(&mut self, row: usize, cells: impl Iterator<Item = &'a str>) {
        (0..)
            .zip(cells)
            .for_each(|(at, c)| _ = self.put(row, at, c));
    }

    /// Whether the cells were parted by spaces, and so may be the words of a sentence.
    pub(super) fn is_spaced(&self) -> bool {
        matches!(self.separator, " " | " $")
    }

    /// The text that starts in a cell. In the last of `width` columns, it may hold separators.
    pub(super) fn prose(&self, row: &str, at: usize, width: usize) -> Option<String> {
        let runs_on = |cell: &&str| at + 1 >= width && (self.is_spaced() || cell.starts_with(' '));
        let mut cells = row.split('\t').skip(at);
        let parts = Vec::from_iter(cells.next().into_iter().chain(cells.take_while(runs_on)));
        let text = parts.join(self.separator.trim_end_matches('+'));
        has_letters(&text).then(|| one_line(&text))
    }
}

/// `text` with single spaces, and nothing that a terminal would act on or that turns text round.
pub(super) fn one_line(text: &str) -> String {
    let turns = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let pieces = text.split(|c: char| c.is_whitespace() || c.is_control() || turns(c));
    Vec::from_iter(pieces.filter(|piece| !piece.is_empty())).join(" ")
}

/// About a thousand lines, in runs spread evenly through the text. The first run starts it.
pub(super) fn sample(text: &str) -> Vec<&str> {
    let (mut sample, mut rest) = (Vec::new(), text);
    while !rest.is_empty() {
        let from = rest.ceil_char_boundary(text.len() / 32);
        let end = rest[from..].find('\n').map_or(rest.len(), |n| from + n + 1);
        let run = rest[..end].lines().filter(|line| !line.is_empty()).take(32);
        sample.extend(run.map(|line| &line[..line.floor_char_boundary(8192)]));
        rest = &rest[end..];
    }
    sample
}

/// The cells of one column that are not empty.
pub(super) fn column<'a>(rows: &[Row<'a>], at: usize) -> impl Iterator<Item = &'a str> {
    let cells = rows.iter().filter_map(move |row| row.get(at).copied());
    cells.filter(|cell| !cell.is_empty())
}

/// Visits each line that is not empty, with its number from 0, and says whether it is letters
/// alone, as most lines of most lists are.
pub(super) fn for_each_line<'a>(mut text: &'a str, mut visit: impl FnMut(usize, &'a str, bool)) {
    let mut number = 0;
    while !text.is_empty() {
        let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
        let others = text[letters..].bytes().take_while(|b| !b"\n\r".contains(b));
        let (line, rest) = text.split_at(letters + others.count());
        if !line.is_empty() {
            visit(number, line, line.len() == letters);
        }
        number += usize::from(!rest.starts_with("\r\n"));
        text = rest.get(1..).unwrap_or("");
    }
}
