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

use super::screen::{Screen, Style};
use crate::boggle::{Board, Path};

/// The columns that fit in 80 characters. A wider board is drawn in strips.
const STRIP: usize = 18;

pub(super) fn draw(board: &Board, path: &Path, screen: &mut Screen<'_>) {
    let (rows, width) = (board.size().rows(), board.size().columns());
    for first in (0..width).step_by(STRIP) {
        let columns = first..width.min(first + STRIP);
        let picture = Picture {
            board,
            path,
            columns,
        };
        picture.edge(screen);
        for row in 0..rows {
            picture.line(row, Picture::cell, screen);
            if row + 1 < rows {
                picture.line(row, Picture::links_below, screen);
            }
        }
        picture.edge(screen);
    }
}

struct Picture<'a> {
    board: &'a Board,
    path: &'a Path,
    columns: Range<usize>,
}

/// Four characters of a line, and whether the path runs through them.
type Patch = ([u8; 4], bool);

impl Picture<'_> {
    fn edge(&self, screen: &mut Screen<'_>) {
        screen.put("  +");
        screen.repeat("----", self.columns.len());
        screen.put("-+\n");
    }

    fn line(&self, row: usize, patch: fn(&Self, usize, bool) -> Patch, screen: &mut Screen<'_>) {
        let width = self.board.size().columns();
        screen.put("  | ");
        for column in self.columns.clone() {
            let (text, is_lit) = patch(self, row * width + column, column + 1 < width);
            if is_lit {
                screen.set_style(Some(Style::Lit));
                screen.put_bytes(&text);
                screen.set_style(None);
            } else {
                screen.put_bytes(&text);
            }
        }
        screen.put("|\n");
    }

    fn cell(&self, cell: usize, has_right: bool) -> Patch {
        let step = self.step_at(cell);
        let [open, close] = match step {
            None => *b"  ",
            Some(0) => *b"()",
            Some(_) => *b"[]",
        };
        let is_linked = has_right && self.joins(cell, cell + 1);
        let text = match (self.board.letters()[cell].to_ascii_uppercase(), is_linked) {
            (b'Q', true) => [open, b'Q', b'u', b'-'],
            (b'Q', false) => [open, b'Q', b'u', close],
            (letter, true) => [open, letter, close, b'-'],
            (letter, false) => [open, letter, close, b' '],
        };
        (text, step.is_some())
    }

    fn links_below(&self, cell: usize, has_right: bool) -> Patch {
        let below = cell + self.board.size().columns();
        let down = if self.joins(cell, below) { b'|' } else { b' ' };
        let falls = has_right && self.joins(cell, below + 1);
        let rises = has_right && self.joins(below, cell + 1);
        let across = b" \\/X"[usize::from(falls) + 2 * usize::from(rises)];
        ([b' ', down, b' ', across], down != b' ' || falls || rises)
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
