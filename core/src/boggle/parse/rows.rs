//! How a written board divides into rows, and a row into cells.

use super::text::{Pieces, count_cells, ends_row, is_comma, is_separator, lone_tile, take_cell};
use crate::{
    alphabet::Alphabet,
    boggle::{BoardError, Tile},
    text::{has, words},
};

/// What separates the rows of a board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum RowBreak {
    /// Nothing does: the cells run on.
    None,
    /// Slashes or line ends.
    Lines,
    /// Spaces, between rows whose cells have commas.
    Spaces,
    /// Any separator, between rows that are runs of cells.
    Any,
}

impl RowBreak {
    fn of(alphabet: &Alphabet, text: &[u8]) -> Self {
        let (mut pieces, mut cells, mut are_tiles, mut has_single) = (0, 0, true, false);
        for (before, piece) in Pieces(text) {
            if pieces > 0 && before.iter().any(ends_row) {
                return Self::Lines;
            }
            pieces += 1;
            are_tiles &= lone_tile(alphabet, piece).is_some();
            cells += count_cells(alphabet, piece, true);
            has_single |= count_cells(alphabet, piece, false) == 1;
        }
        // `Th e r In` is four cells, but `tea r s nil` is more likely rows with a slip.
        let are_cells = cells == pieces || are_tiles && has_single && 2 * cells <= 3 * pieces;
        let has_commas_inside = |word: &[u8]| match Pieces(word).count() {
            1 => word.first().is_some_and(is_comma),
            pieces => pieces > 1,
        };
        if has(text, b'/') {
            Self::Lines
        } else if words(text).count() > 1 && words(text).all(has_commas_inside) {
            Self::Spaces
        } else if pieces == 1 || are_cells {
            Self::None
        } else {
            Self::Any
        }
    }

    fn is_at(self, byte: &u8) -> bool {
        match self {
            Self::None => false,
            Self::Lines => ends_row(byte),
            Self::Spaces => byte.is_ascii_whitespace(),
            Self::Any => is_separator(byte),
        }
    }
}

/// The rows of a board's text, in which every piece is known to be well formed.
#[derive(Clone)]
pub(super) struct Rows<'a> {
    alphabet: &'a Alphabet,
    text: &'a [u8],
    pub(super) row_break: RowBreak,
    /// The comma, semicolon or tab that sets cells apart, so that a cell can be empty.
    delimiter: Option<u8>,
    /// The empty cells before every row, as in a spreadsheet that starts at column B.
    margin: usize,
    /// Whether a row has been given. Empty ones before it are no part of the board.
    has_begun: bool,
}

impl<'a> Rows<'a> {
    #[inline(never)]
    pub(super) fn of(alphabet: &'a Alphabet, text: &'a [u8]) -> Self {
        let mut rows = Self {
            alphabet,
            text,
            row_break: RowBreak::of(alphabet, text),
            delimiter: None,
            margin: usize::MAX,
            has_begun: false,
        };
        for row in rows.clone() {
            for (between, _) in Pieces(row.text).skip(1) {
                for &byte in between {
                    // Beside commas, tabs only line the cells up.
                    if is_comma(&byte) || byte == b'\t' && rows.delimiter.is_none() {
                        rows.delimiter = Some(byte);
                    }
                }
            }
        }
        for row in rows.clone() {
            if let Some((before, _)) = Pieces(row.text).next() {
                rows.margin = rows.margin.min(row.delimiters_in(before));
            }
        }
        rows
    }

    /// Refuses spaces that leave room for a cell, since to close them up would join
    /// tiles that do not touch.
    #[inline(never)]
    pub(super) fn check_for_gaps(&self) -> Result<(), BoardError> {
        if self.delimiter.is_some() || self.row_break != RowBreak::Lines {
            return Ok(());
        }
        // The least distance from one cell to the next, and the least indentation.
        let (mut pitch, mut indent) = (usize::MAX, usize::MAX);
        for row in self.clone() {
            let mut previous = None;
            for (before, piece) in Pieces(row.text) {
                let width = lone_tile(self.alphabet, piece)
                    .map_or(piece.len(), |tile| tile.letters().len());
                match previous.replace(width) {
                    Some(previous) => pitch = pitch.min(before.len() + width.max(previous).max(1)),
                    None => indent = indent.min(before.len()),
                }
            }
        }
        // Beside a slash, spaces mean nothing.
        let is_drawn = !has(self.text, b'/');
        for (above, row) in self.clone().enumerate() {
            // A long row may be written in groups, if they are all alike.
            let (is_set_apart, mut group) = (row.is_set_apart(), None);
            for (index, (before, piece)) in Pieces(row.text).enumerate() {
                let cells = count_cells(self.alphabet, piece, false);
                let is_odd_group = !is_set_apart && *group.get_or_insert(cells) != cells;
                let is_gap = match index {
                    0 => is_drawn && before.len() - indent >= pitch,
                    _ => before.len().div_ceil(2) >= pitch,
                };
                if is_gap || is_odd_group {
                    return Err(BoardError::Gap(above + 1));
                }
            }
        }
        Ok(())
    }
}

impl<'a> Iterator for Rows<'a> {
    type Item = Row<'a>;

    #[inline(never)]
    fn next(&mut self) -> Option<Row<'a>> {
        loop {
            // Empty rows after the last piece are no part of the board either.
            Pieces(self.text).next()?;
            let len = self.text.iter().position(|byte| self.row_break.is_at(byte));
            let (text, rest) = self.text.split_at_checked(len.unwrap_or(self.text.len()))?;
            self.text = rest.get(1..).unwrap_or_default();
            let row = Row {
                alphabet: self.alphabet,
                text,
                delimiter: self.delimiter,
                margin: self.margin,
            };
            if Pieces(text).next().is_some() || self.has_begun && row.delimiters_in(text) > 0 {
                self.has_begun = true;
                return Some(row);
            }
        }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    alphabet: &'a Alphabet,
    text: &'a [u8],
    delimiter: Option<u8>,
    margin: usize,
}

/// How many cells a row has.
#[derive(Clone, Copy)]
pub(super) struct Width {
    pub(super) cells: usize,
    /// The empty cells after those, which are holes if the row needs them.
    pub(super) spare: usize,
}

impl Row<'_> {
    /// Visits each cell with its column.
    pub(super) fn read(self, joins_qu: bool, visit: &mut dyn FnMut(usize, Tile)) -> Width {
        let is_set_apart = self.is_set_apart();
        let mut cells = 0;
        let mut add = |tile| {
            visit(cells, tile);
            cells += 1;
        };
        let (mut pieces, mut not_holes) = (Pieces(self.text), self.margin);
        for (before, mut piece) in &mut pieces {
            (not_holes..self.delimiters_in(before)).for_each(|_| add(Tile::HOLE));
            not_holes = 1;
            match lone_tile(self.alphabet, piece) {
                Some(tile) if is_set_apart => add(tile),
                _ => {
                    while let Ok(Some(tile)) = take_cell(self.alphabet, &mut piece, joins_qu) {
                        add(tile);
                    }
                }
            }
        }
        let spare = self.delimiters_in(pieces.0) + usize::from(cells == 0);
        Width { cells, spare }
    }

    pub(super) fn width(self, joins_qu: bool) -> Width {
        self.read(joins_qu, &mut |_, _| {})
    }

    /// Whether `qu` must be read as one cell for the row to fill `columns`; `None` if
    /// neither reading does.
    pub(super) fn joins_qu(self, columns: usize) -> Option<bool> {
        [false, true].into_iter().find(|&joins_qu| {
            let Width { cells, spare } = self.width(joins_qu);
            (cells..=cells + spare).contains(&columns)
        })
    }

    /// Whether each piece is one cell.
    fn is_set_apart(self) -> bool {
        (Pieces(self.text).count() > 1 || self.delimiters_in(self.text) > 0)
            && Pieces(self.text).all(|(_, piece)| lone_tile(self.alphabet, piece).is_some())
    }

    #[inline(never)]
    fn delimiters_in(self, text: &[u8]) -> usize {
        let is_delimiter = |&&byte: &&u8| Some(byte) == self.delimiter;
        text.iter().filter(is_delimiter).count()
    }
}
