//! Rows of cells: what every format is parsed to.

use std::collections::HashSet;

use super::entry::{is_word, listed, trim};

/// Columns past this many are never looked at.
const WIDEST: usize = 256;

pub(super) type Row<'a> = Vec<&'a str>;

/// Cells as tab-separated text, which takes no more room than their file did.
#[derive(Default)]
pub(super) struct Table {
    pub(super) text: String,
    /// The names of JSON's fields. In other tables, a header row may name the columns.
    pub(super) fields: Vec<String>,
    /// Whether the cells were parted by spaces, and so may be the words of a sentence.
    pub(super) is_spaced: bool,
    /// How many tabs and line ends [`put`](Self::put) has added: one a cell, gaps included.
    pub(super) span: usize,
    /// The row and column of the last cell.
    last: (usize, usize),
}

impl Table {
    /// Adds a cell. It starts a new row unless it lies to the right of the last one.
    pub(super) fn put(&mut self, row: usize, column: usize, cell: &str) {
        let len = self.text.len();
        if (row != self.last.0 || column <= self.last.1) && !self.text.is_empty() {
            self.text.push('\n');
            self.last.1 = 0;
        }
        self.text.extend((self.last.1..column).map(|_| '\t'));
        self.span += self.text.len() - len;
        match cell.bytes().any(|byte| byte < b' ') {
            true => self.text += &cell.replace(['\t', '\n', '\r'], " "),
            false => self.text += cell,
        }
        self.last = (row, column);
    }

    pub(super) fn push<'a>(&mut self, cells: impl Iterator<Item = &'a str>) {
        let row = self.last.0 + 1;
        (0..).zip(cells).for_each(|(at, c)| self.put(row, at, c));
    }

    pub(super) fn sample(&self) -> Vec<Row<'_>> {
        let row = |line| cells(line).take(WIDEST).collect();
        sample(&self.text).into_iter().map(row).collect()
    }
}

pub(super) fn cells(row: &str) -> impl Iterator<Item = &str> {
    row.split('\t').map(trim)
}

/// About a thousand lines, in runs spread evenly through the text. The first run starts it.
pub(super) fn sample(text: &str) -> Vec<&str> {
    let (mut sample, mut rest) = (Vec::new(), text);
    while !rest.is_empty() {
        let from = rest.ceil_char_boundary(text.len() / 32);
        let end = rest[from..].find('\n').map_or(rest.len(), |n| from + n + 1);
        let run = rest[..end].lines().take(32);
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

/// For each column, how many different cells hold words.
pub(super) fn variety(rows: &[Row<'_>]) -> Vec<usize> {
    let words = |at| column(rows, at).filter(|cell| listed(cell).any(is_word));
    let count = |at| words(at).collect::<HashSet<_>>().len();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    (0..width).map(count).collect()
}

/// Visits each line, and says whether it is letters alone, as most lines of most lists are.
pub(super) fn for_each_line<'a>(mut text: &'a str, mut visit: impl FnMut(&'a str, bool)) {
    while !text.is_empty() {
        let letters = text.bytes().position(|byte| !byte.is_ascii_alphabetic());
        let letters = letters.unwrap_or(text.len());
        let others = text[letters..].bytes().take_while(|b| !b"\n\r".contains(b));
        let (line, rest) = text.split_at(letters + others.count());
        if !line.is_empty() {
            visit(line, line.len() == letters);
        }
        text = rest.get(1..).unwrap_or("");
    }
}
