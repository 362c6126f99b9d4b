//! Draws a board, with a path that stays clear without colour:
//!
//! ```text
//! +-------------+
//! |  S  [E]-[T] |
//! |    /        |
//! | (N)  Qu  A  |
//! +-------------+
//! ```

use core::ops::Range;

use super::output::{Output, Style};
use crate::{
    alphabet::Alphabet,
    boggle::{Board, Path},
};

/// The characters for cells that fit on a line. A wider board is drawn in strips.
const STRIP: usize = 72;

pub(super) fn draw(alphabet: &Alphabet, board: &Board, path: &Path, out: &mut Output<'_>) {
    let (rows, width) = (board.size().rows(), board.size().columns());
    let pitch = 4 + usize::from(board.tiles().any(|tile| tile.letters().len() > 2));
    for first in (0..width).step_by(STRIP / pitch) {
        let columns = first..width.min(first + STRIP / pitch);
        let picture = Picture {
            alphabet,
            board,
            path,
            columns,
            pitch,
        };
        picture.edge(out);
        for row in 0..rows {
            picture.line(row, Picture::cell, out);
            if row + 1 < rows {
                picture.line(row, Picture::links_below, out);
            }
        }
        picture.edge(out);
    }
}

struct Picture<'a> {
    alphabet: &'a Alphabet,
    board: &'a Board,
    path: &'a Path,
    columns: Range<usize>,
    /// The characters from one cell to the next.
    pitch: usize,
}

/// One cell's marks and letters on a line, and whether the path runs through them.
type Patch = ([u8; 5], bool);

impl Picture<'_> {
    fn edge(&self, out: &mut Output<'_>) {
        out.put("  +");
        out.repeat("-", self.pitch * self.columns.len());
        out.put("-+\n");
    }

    fn line(&self, row: usize, patch: fn(&Self, usize, bool) -> Patch, out: &mut Output<'_>) {
        let width = self.board.size().columns();
        out.put("  | ");
        for column in self.columns.clone() {
            let (text, is_lit) = patch(self, row * width + column, column + 1 < width);
            if is_lit {
                out.set_style(Some(Style::Lit));
                self.put(&text[..self.pitch], out);
                out.set_style(None);
            } else {
                self.put(&text[..self.pitch], out);
            }
        }
        out.put("|\n");
    }

    /// A tile's first letter is a capital, and the `X` where two links cross is no letter.
    #[inline(always)]
    fn put(&self, text: &[u8], out: &mut Output<'_>) {
        if self.alphabet.is_english() || text.ends_with(b"X") {
            return out.put_bytes(text);
        }
        let (start, rest) = text.split_at(2);
        write!(out, "{}", self.alphabet.show_capitals(start));
        write!(out, "{}", self.alphabet.show(rest));
    }

    fn cell(&self, cell: usize, has_right: bool) -> Patch {
        let step = self.step_at(cell);
        let [open, close] = match step {
            None => *b"  ",
            Some(0) => *b"()",
            Some(_) => *b"[]",
        };
        let mut text = [open, b'.', b' ', b' ', b' '];
        let tile = self.board.tile(cell);
        for (place, &letter) in text[1..].iter_mut().zip(tile.letters()) {
            *place = letter;
        }
        if self.alphabet.is_english() {
            text[1].make_ascii_uppercase();
        }
        let end = 1 + tile.letters().len().max(1);
        text[end] = close;
        if has_right && self.joins(cell, cell + 1) {
            // A wide tile gives up its closing bracket for the link.
            text[(end + 1).min(self.pitch - 1)..].fill(b'-');
        }
        (text, step.is_some())
    }

    fn links_below(&self, cell: usize, has_right: bool) -> Patch {
        let below = cell + self.board.size().columns();
        let down = if self.joins(cell, below) { b'|' } else { b' ' };
        let falls = has_right && self.joins(cell, below + 1);
        let rises = has_right && self.joins(below, cell + 1);
        let across = b" \\/X"[usize::from(falls) + 2 * usize::from(rises)];
        let mut text = [b' ', down, b' ', b' ', b' '];
        text[self.pitch - 1] = across;
        (text, down != b' ' || falls || rises)
    }

    /// Whether the path steps from one of these cells to the other.
    fn joins(&self, a: usize, b: usize) -> bool {
        let steps = self.step_at(a).zip(self.step_at(b));
        steps.is_some_and(|(a, b)| a.abs_diff(b) == 1)
    }

    fn step_at(&self, cell: usize) -> Option<usize> {
        self.path.cells().position(|other| other == cell)
    }
}
