//! The smallest parts of a written board: separators, the pieces between them, and cells.

use crate::{
    accents::take_char,
    alphabet::Alphabet,
    boggle::{BoardError, Tile},
    word::is_letter,
};

pub(super) fn ends_row(byte: &u8) -> bool {
    matches!(byte, b'/' | b'\n' | b'\r')
}

pub(super) fn is_comma(byte: &u8) -> bool {
    matches!(byte, b',' | b';')
}

pub(super) fn is_separator(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t' | b'\x0c' | b'"') || is_comma(byte) || ends_row(byte)
}

/// The stretches of a text between separators, each with the separators before it.
#[derive(Clone)]
pub(super) struct Pieces<'a>(pub(super) &'a [u8]);

impl<'a> Iterator for Pieces<'a> {
    type Item = (&'a [u8], &'a [u8]);

    /// After the last piece, the separators that follow it remain.
    #[inline(never)]
    fn next(&mut self) -> Option<Self::Item> {
        let start = self.0.iter().position(|byte| !is_separator(byte))?;
        let (before, rest) = self.0.split_at_checked(start)?;
        let len = rest.iter().position(is_separator).unwrap_or(rest.len());
        let (piece, rest) = rest.split_at_checked(len)?;
        self.0 = rest;
        Some((before, piece))
    }
}

/// Takes one cell off a piece: a letter, a hole, or a tile in brackets.
/// With `joins_qu`, a `u` after a `q` is part of that cell.
pub(super) fn take_cell(
    alphabet: &Alphabet,
    piece: &mut &[u8],
    joins_qu: bool,
) -> Result<Option<Tile>, BoardError> {
    let (mut from_here, [q, u]) = (*piece, alphabet.qu().letters());
    Ok(Some(match alphabet.take(piece) {
        None => return Ok(None),
        Some((b'.' | b'#' | b'_', _)) => Tile::HOLE,
        Some((first, None)) if first == q && is_letter(q) => {
            let mut after_u = *piece;
            if joins_qu && alphabet.take(&mut after_u) == Some((u, None)) {
                *piece = after_u;
            }
            Tile::pair(q, u)
        }
        Some((first, second)) if is_letter(first) && second.is_none_or(is_letter) => {
            Tile::pair(first, second.unwrap_or(0))
        }
        Some((b'[', _)) => {
            let end = piece.iter().position(|&byte| byte == b']');
            let end = end.ok_or(BoardError::BadTile)?;
            let tile = spell(alphabet, &piece[..end]);
            *piece = &piece[end + 1..];
            tile.ok_or(BoardError::BadTile)?
        }
        Some((b']', _)) => return Err(BoardError::BadTile),
        Some(_) => {
            // Invisible characters may come first.
            from_here = &from_here[..from_here.len() - piece.len()];
            let last = core::iter::from_fn(|| take_char(&mut from_here)).last();
            #[cfg(feature = "alphabets")]
            if !alphabet.is_english() {
                return Err(BoardError::Foreign(last.unwrap_or_default()));
            }
            return Err(BoardError::Stray(last.unwrap_or_default()));
        }
    }))
}

/// The cells in a piece that is well formed.
pub(super) fn count_cells(alphabet: &Alphabet, mut piece: &[u8], joins_qu: bool) -> usize {
    core::iter::from_fn(|| take_cell(alphabet, &mut piece, joins_qu).ok()?).count()
}

/// The tile of a piece that is set apart, where `th` needs no brackets.
pub(super) fn lone_tile(alphabet: &Alphabet, mut piece: &[u8]) -> Option<Tile> {
    match count_cells(alphabet, piece, false) {
        1 => take_cell(alphabet, &mut piece, false).ok()?,
        _ => spell(alphabet, piece),
    }
}

/// The tile with just these letters.
fn spell(alphabet: &Alphabet, text: &[u8]) -> Option<Tile> {
    let tile = Tile::from_letters(alphabet.spell(text))?;
    (!tile.is_hole() && alphabet.spell(text).all(is_letter)).then_some(tile)
}
