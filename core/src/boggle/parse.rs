//! Reads boards and sizes as people write them.

use core::{
    fmt::{self, Write},
    str::FromStr,
};

use super::{Board, MAX_CELLS, Size};
use crate::text::{number, words};

fn ends_row(byte: &u8) -> bool {
    matches!(byte, b'/' | b'\n' | b'\r')
}

fn is_comma(byte: &u8) -> bool {
    matches!(byte, b',' | b';')
}

fn is_gap(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'"') || is_comma(byte)
}

fn has_letters(text: &&[u8]) -> bool {
    text.iter().any(u8::is_ascii_alphabetic)
}

fn runs(text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
    text.split(|byte| !byte.is_ascii_alphabetic())
        .filter(has_letters)
}

/// The letter of each cell. With `join_qu`, a `u` after a `q` is part of that cell.
fn cells(text: &[u8], join_qu: bool) -> impl Iterator<Item = u8> {
    let mut previous = 0;
    text.iter().filter_map(move |byte| {
        let letter = byte.to_ascii_lowercase();
        let is_joined = join_qu && (previous, letter) == (b'q', b'u');
        previous = letter;
        (letter.is_ascii_lowercase() && !is_joined).then_some(letter)
    })
}

fn count_cells(text: &[u8], join_qu: bool) -> usize {
    cells(text, join_qu).count()
}

/// Whether `text` is several cells, each set apart from the next.
fn is_spaced(text: &[u8]) -> bool {
    let runs = runs(text).count();
    runs > 1 && runs == count_cells(text, true)
}

/// Whether `qu` must be read as one cell for `text` to have `len` cells; `None` if neither
/// reading does.
fn joins_qu(text: &[u8], len: usize) -> Option<bool> {
    if count_cells(text, false) == len && !is_spaced(text) {
        Some(false)
    } else {
        (count_cells(text, true) == len).then_some(true)
    }
}

/// What separates the rows of a board.
#[derive(Clone, Copy)]
enum Layout {
    /// Slashes or line ends.
    Lines,
    /// Spaces, between rows whose cells have commas.
    Spaces,
    /// Anything that is not a letter.
    Runs,
}

impl Layout {
    /// `None` if `text` shows no rows at all.
    fn of(text: &[u8]) -> Option<Self> {
        let pair_of_cells = |word: &[u8]| runs(word).count() > 1;
        if text.iter().all(u8::is_ascii_alphabetic) {
            None
        } else if text.contains(&b'/') || Self::Lines.rows(text).count() > 1 {
            Some(Self::Lines)
        } else if words(text).count() > 1 && words(text).all(pair_of_cells) {
            Some(Self::Spaces)
        } else {
            (runs(text).count() > 1 && !is_spaced(text)).then_some(Self::Runs)
        }
    }

    fn rows(self, text: &[u8]) -> impl Iterator<Item = &[u8]> + Clone {
        let separates = move |byte: &u8| match self {
            Self::Lines => ends_row(byte),
            Self::Spaces => byte.is_ascii_whitespace(),
            Self::Runs => !byte.is_ascii_alphabetic(),
        };
        text.split(separates).filter(has_letters)
    }
}

impl Board {
    /// Reads a board, in either case.
    ///
    /// - Rows are separated by slashes, line ends or spaces, and cells by spaces or commas.
    /// - Without rows, the cells form a square, unless a first line `ROWS COLUMNS` says otherwise.
    /// - `q` and `qu` both mean the Qu cell, but a run of letters is read one letter to a cell
    ///   if that fills the board.
    pub fn parse(text: &[u8]) -> Result<Self, BoardError> {
        let (declared, text) = split_size_line(text.trim_ascii())?;
        let is_known = |byte: &u8| byte.is_ascii_alphabetic() || is_gap(byte) || ends_row(byte);
        match text.iter().find(|byte| !is_known(byte)) {
            Some(&stray @ ..0x80) => return Err(BoardError::Stray(stray.into())),
            Some(_) => return Err(BoardError::Stray(char::REPLACEMENT_CHARACTER)),
            None => {}
        }
        match count_cells(text, true) {
            0 => return Err(BoardError::Empty),
            1..=MAX_CELLS => {}
            _ => return Err(BoardError::TooLarge),
        }
        match Layout::of(text) {
            Some(layout) => Self::from_rows(text, layout, declared),
            None => Self::from_cells(text, declared),
        }
    }

    fn from_cells(text: &[u8], declared: Option<Size>) -> Result<Self, BoardError> {
        let full_board = |join_qu: bool| {
            let cells = count_cells(text, join_qu);
            let square = (1..=cells)
                .find(|side| side * side >= cells)
                .and_then(|side| Size::new(side, side).ok());
            let size = declared.or(square).filter(|size| size.cells() == cells);
            size.map(|size| (size, join_qu)).ok_or(cells)
        };
        let (size, join_qu) = full_board(is_spaced(text))
            .or_else(|found| full_board(true).map_err(|_| found))
            .map_err(|found| {
                declared.map_or(BoardError::NotSquare(found), BoardError::NotAsDeclared)
            })?;
        let mut board = Self::blank(size);
        fill(board.letters_mut(), text, join_qu);
        Ok(board)
    }

    fn from_rows(text: &[u8], layout: Layout, declared: Option<Size>) -> Result<Self, BoardError> {
        let rows = layout.rows(text);
        let first = rows.clone().next().unwrap_or_default();
        let fits_all = |columns: usize| rows.clone().all(|row| joins_qu(row, columns).is_some());
        let columns = match declared {
            Some(size) => size.columns(),
            None => count_cells(first, !fits_all(count_cells(first, false))),
        };
        let mut board = Self::blank(Size::new(rows.clone().count(), columns)?);
        if let Some(size) = declared.filter(|&size| size != board.size()) {
            return Err(BoardError::NotAsDeclared(size));
        }
        let places = board.letters_mut().chunks_mut(columns);
        for (index, (row, place)) in rows.zip(places).enumerate() {
            let join_qu = joins_qu(row, columns).ok_or(BoardError::UnevenRow {
                row: index + 1,
                found: count_cells(row, true),
                expected: columns,
            })?;
            fill(place, row, join_qu);
        }
        Ok(board)
    }
}

fn fill(places: &mut [u8], text: &[u8], join_qu: bool) {
    for (place, letter) in places.iter_mut().zip(cells(text, join_qu)) {
        *place = letter;
    }
}

/// Takes off a first line of `ROWS COLUMNS`, if there is one.
fn split_size_line(text: &[u8]) -> Result<(Option<Size>, &[u8]), BoardError> {
    match text.iter().position(|byte| matches!(byte, b'\n' | b'\r')) {
        Some(end) if text[0].is_ascii_digit() => {
            Ok((Some(Size::parse(&text[..end])?), &text[end..]))
        }
        _ => Ok((None, text)),
    }
}

impl Size {
    pub(crate) fn parse(text: &[u8]) -> Result<Self, BoardError> {
        let parts = text.split(|byte| is_gap(byte) || byte.eq_ignore_ascii_case(&b'x'));
        let mut numbers = parts.filter(|part| !part.is_empty()).map(number);
        match (numbers.next(), numbers.next(), numbers.next()) {
            (Some(Some(rows)), Some(Some(columns)), None) => {
                Self::new(rows as usize, columns as usize)
            }
            _ => Err(BoardError::BadSize),
        }
    }
}

/// As [`Board::parse`], but it can name a stray character outside ASCII.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::parse(text.as_bytes()).map_err(|error| match error {
            BoardError::Stray(char::REPLACEMENT_CHARACTER) => text
                .chars()
                .find(|c| !c.is_ascii())
                .map_or(error, BoardError::Stray),
            _ => error,
        })
    }
}

impl FromStr for Size {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        Self::parse(text.as_bytes())
    }
}

/// Why some text is not a [`Board`] or a [`Size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum BoardError {
    /// There are no cells.
    Empty,
    /// There are more than [`MAX_CELLS`].
    TooLarge,
    /// This character is neither a letter nor a separator.
    Stray(char),
    /// There are no rows, and this many cells are not a square.
    NotSquare(usize),
    /// A row differs in length from the first.
    UnevenRow {
        /// Which row, counting from 1.
        row: usize,
        /// Its cells.
        found: usize,
        /// The cells that a row should have.
        expected: usize,
    },
    /// The cells do not make the size that the first line gives.
    NotAsDeclared(#[cfg_attr(feature = "defmt", defmt(Display2Format))] Size),
    /// A size is not two numbers.
    BadSize,
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Empty => f.write_str("a board needs at least one cell"),
            Self::TooLarge => write!(f, "a board has at most {MAX_CELLS} cells"),
            // Only characters that a terminal shows as themselves are repeated back.
            Self::Stray(stray @ ('!'..='~' | '¡'..='¬' | '®'..='ӿ')) => {
                f.write_char('\'')?;
                f.write_char(stray)?;
                f.write_str("' is not a letter from a to z")
            }
            Self::Stray(char::REPLACEMENT_CHARACTER) => {
                f.write_str("a character is not a letter from a to z")
            }
            Self::Stray(stray) => {
                write!(f, "U+{:04X} is not a letter from a to z", u32::from(stray))
            }
            Self::NotSquare(cells) => write!(
                f,
                "{cells} cells are not a square: put a slash after each row, as in pers/late/sind"
            ),
            Self::UnevenRow {
                row,
                found,
                expected,
            } => write!(f, "row {row} has {found} cells, not {expected}"),
            Self::NotAsDeclared(size) => {
                write!(
                    f,
                    "the rows do not make the {size} board that the first line promises"
                )
            }
            Self::BadSize => f.write_str("a size is rows by columns, as in 4x5"),
        }
    }
}

impl core::error::Error for BoardError {}
