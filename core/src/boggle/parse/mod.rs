//! Reads boards and sizes as people write them.

mod rows;
mod text;

use core::str::FromStr;

use self::{
    rows::{Row, RowBreak, Rows},
    text::{Pieces, is_separator, take_cell},
};
use super::{Board, BoardError, MAX_CELLS, Size, Tile};
use crate::{alphabet::Alphabet, text::number};

impl Board {
    /// Reads a board from UTF-8, in either case and with any accents folded away.
    ///
    /// - Rows are separated by slashes, line ends or spaces, and cells by spaces or commas.
    /// - Without rows, the cells form a square, unless a first line `ROWS COLUMNS` says otherwise.
    ///   One number there is the side of a square.
    /// - `[th]` is a tile, and needs no brackets in a row whose cells are set apart.
    /// - `.`, `#`, `_` or nothing between two commas is a hole.
    /// - `q` and `qu` both mean the Qu tile, but a run of letters is read one letter to a cell
    ///   if that fills the board. `[q]` is a Q alone.
    pub fn parse(text: &[u8]) -> Result<Self, BoardError> {
        Self::parse_in(&Alphabet::ENGLISH, text)
    }

    /// As [`parse`](Self::parse), in any alphabet. `q` is Qu only if the alphabet has it so.
    #[inline(never)]
    pub fn parse_in(alphabet: &Alphabet, text: &[u8]) -> Result<Self, BoardError> {
        if cfg!(feature = "scorer")
            && let Some(board) = plain_square(alphabet, text).or_else(|| as_printed(alphabet, text))
        {
            return Ok(board);
        }
        let (declared, text) = split_size_line(text)?;
        check_cells(alphabet, text)?;
        let rows = Rows::of(alphabet, text);
        rows.check_for_gaps()?;
        let first = rows.clone().next().ok_or(BoardError::Empty)?;
        let (size, row_len) = match rows.row_break {
            RowBreak::None => size_of_run(first, declared).map(|size| (size, size.cells())),
            _ => size_of_grid(&rows, first, declared).map(|size| (size, size.columns())),
        }?;
        let mut board = Self::blank(size, alphabet.qu());
        for (index, row) in rows.enumerate() {
            let joins_qu = row.joins_qu(row_len).ok_or(BoardError::UnevenRow {
                row: index + 1,
                found: row.width(true).cells,
                expected: row_len,
            })?;
            let mut outcome = Ok(());
            let mut set = |column, tile| {
                outcome = outcome.and(board.set(index * row_len + column, tile));
            };
            let written = row.read(joins_qu, &mut set).cells;
            (written..row_len).for_each(|column| set(column, Tile::HOLE));
            outcome?;
        }
        Ok(board)
    }
}

/// A run with an English letter for each cell of a square. The scorer is fed these by the million.
#[inline(always)]
fn plain_square(alphabet: &Alphabet, text: &[u8]) -> Option<Board> {
    let is_plain = || alphabet.is_english() && text.iter().all(u8::is_ascii_alphabetic);
    let mut board = Board::blank(square(text.len()).filter(|_| is_plain())?, alphabet.qu());
    for (place, letter) in board.letters_mut().iter_mut().zip(text) {
        *place = letter.to_ascii_lowercase();
    }
    Some(board)
}

/// Any board as it is displayed, in one pass: a square run of cells, or even rows between slashes.
fn as_printed(alphabet: &Alphabet, text: &[u8]) -> Option<Board> {
    let (mut tiles, mut columns) = (heapless::Vec::<Tile, MAX_CELLS>::new(), None);
    for mut row in text
        .strip_suffix(b"/")
        .unwrap_or(text)
        .split(|&byte| byte == b'/')
    {
        let before = tiles.len();
        while let Some(tile) = take_cell(alphabet, &mut row, false).ok()? {
            tiles.push(tile).ok()?;
        }
        let width = tiles.len() - before;
        if width == 0 || *columns.get_or_insert(width) != width {
            return None;
        }
    }
    let size = match text.contains(&b'/') {
        true => Size::new(tiles.len() / columns?, columns?).ok()?,
        false => square(tiles.len())?,
    };
    tiles.iter().find(|tile| !tile.is_hole())?;
    Board::from_tiles(size, alphabet.qu(), |cell| tiles.get(cell).copied())
}

/// Checks that every piece is made of cells, and that some cell has a letter.
fn check_cells(alphabet: &Alphabet, text: &[u8]) -> Result<(), BoardError> {
    let mut outcome = Err(BoardError::Empty);
    for (_, mut piece) in Pieces(text) {
        while let Some(tile) = take_cell(alphabet, &mut piece, false)? {
            if !tile.is_hole() {
                outcome = Ok(());
            }
        }
    }
    outcome
}

fn square(cells: usize) -> Option<Size> {
    let side = (1..=MAX_CELLS.isqrt()).find(|side| side * side == cells)?;
    Size::new(side, side).ok()
}

/// The size of a board that shows no rows.
fn size_of_run(run: Row<'_>, declared: Option<Size>) -> Result<Size, BoardError> {
    let (cells, joined) = (run.width(false).cells, run.width(true).cells);
    match declared {
        _ if joined > MAX_CELLS => Err(BoardError::TooLarge),
        Some(size) if run.joins_qu(size.cells()).is_some() => Ok(size),
        Some(size) => Err(BoardError::NotAsDeclared(size)),
        None => (square(cells).or(square(joined))).ok_or(BoardError::NotSquare(cells)),
    }
}

/// The size of a board with rows. Unless it is declared, the first row gives the width.
fn size_of_grid(
    rows: &Rows<'_>,
    first: Row<'_>,
    declared: Option<Size>,
) -> Result<Size, BoardError> {
    let (height, width) = (rows.clone().count(), first.width(false));
    Size::new(height, 1)?;
    let fits_all = |&columns: &usize| rows.clone().all(|row| row.joins_qu(columns).is_some());
    let mut widths = width.cells..MAX_CELLS.min(width.cells + width.spare) + 1;
    match declared {
        Some(size) if size.rows() == height => Ok(size),
        Some(size) => Err(BoardError::NotAsDeclared(size)),
        None => Size::new(
            height,
            widths.find(fits_all).unwrap_or(first.width(true).cells),
        ),
    }
}

/// Takes off a first line of `ROWS COLUMNS` or `SIDE`, if there is one.
fn split_size_line(text: &[u8]) -> Result<(Option<Size>, &[u8]), BoardError> {
    let trimmed = text.trim_ascii();
    match trimmed
        .iter()
        .position(|byte| matches!(byte, b'\n' | b'\r'))
    {
        Some(end) if trimmed[0].is_ascii_digit() => {
            let rest = &text.trim_ascii_start()[end..];
            let mut parts = trimmed[..end]
                .split(is_separator)
                .filter(|part| !part.is_empty());
            let size = match (parts.next().and_then(number), parts.next()) {
                (Some(side), None) => Size::new(side as usize, side as usize),
                _ => Size::parse(&trimmed[..end]),
            };
            Ok((Some(size?), rest))
        }
        _ => Ok((None, text)),
    }
}

impl Size {
    pub(crate) fn parse(text: &[u8]) -> Result<Self, BoardError> {
        let is_between = |byte: &u8| match byte {
            b'/' => false,
            _ => is_separator(byte) || byte.eq_ignore_ascii_case(&b'x'),
        };
        let mut numbers = text
            .split(is_between)
            .filter(|part| !part.is_empty())
            .map(number);
        match (numbers.next(), numbers.next(), numbers.next()) {
            (Some(Some(rows)), Some(Some(columns)), None) => {
                Self::new(rows as usize, columns as usize)
            }
            _ => Err(BoardError::BadSize),
        }
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::parse(text.as_bytes())
    }
}

impl FromStr for Size {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::parse(text.as_bytes())
    }
}
