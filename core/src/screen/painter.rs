//! Brings the terminal up to date with a canvas, in few bytes.

use super::{
    action::Point,
    canvas::{Canvas, Cell, Grid, HEIGHT, WIDTH},
    ink::Ink,
};
use crate::{terminal::Output, word::WordBuf};

/// The alternate screen, no cursor, no wrapping, and reports of the mouse's drags.
const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1002h\x1b[?1006h";
pub(crate) const LEAVE: &str = "\x1b[0m\x1b[?1006l\x1b[?1002l\x1b[?7h\x1b[?25h\x1b[?1049l";
pub(super) const DICTIONARY: &str = "en.wiktionary.org/wiki/";
/// Writing up to this many cells again is no dearer than moving over them.
const SHORT_GAP: usize = 4;

pub(super) struct Painter {
    /// What the terminal shows.
    shown: Grid,
    link: Option<WordBuf>,
    cursor: Option<Point>,
}

impl Painter {
    pub(super) const fn new() -> Self {
        Self {
            shown: [[Cell::BLANK; WIDTH]; HEIGHT],
            link: None,
            cursor: None,
        }
    }

    /// Takes the terminal over. It is harmless to do so again.
    pub(super) fn enter(out: &mut Output<'_>) {
        out.put(ENTER);
    }

    pub(super) fn clear(&mut self, out: &mut Output<'_>) {
        out.put("\x1b[0m\x1b[2J");
        self.shown.as_flattened_mut().fill(Cell::BLANK);
        self.cursor = None;
    }

    /// Sends the changed cells one ink at a time, so that each ink is set only once.
    pub(super) fn paint(&mut self, canvas: &Canvas, origin: Point, out: &mut Output<'_>) {
        let has_new_link = core::mem::replace(&mut self.link, canvas.link) != canvas.link;
        let changed_rows: heapless::Vec<usize, HEIGHT> = (0..HEIGHT)
            .filter(|&y| has_new_link || canvas.cells[y] != self.shown[y])
            .collect();
        for ink in Ink::ALL {
            let mut is_inked = false;
            for &y in &changed_rows {
                for (x, &cell) in canvas.cells[y]
                    .iter()
                    .enumerate()
                    .filter(|(_, cell)| cell.ink == ink)
                {
                    if cell != self.shown[y][x] || ink == Ink::Link && has_new_link {
                        if !core::mem::replace(&mut is_inked, true) {
                            self.dip(ink, out);
                        }
                        self.move_to((x, y), canvas, origin, out);
                        self.write((x, y), cell, out);
                    }
                }
            }
            if is_inked && ink == Ink::Link {
                out.put("\x1b]8;;\x1b\\");
            }
        }
    }

    fn dip(&self, ink: Ink, out: &mut Output<'_>) {
        let [weight, colour] = ink.codes();
        write!(
            out,
            "\x1b[0{weight}{}m",
            if out.colour { colour } else { "" }
        );
        if let (Ink::Link, Some(word)) = (ink, &self.link) {
            write!(out, "\x1b]8;;https://{DICTIONARY}{word}\x1b\\");
        }
    }

    fn move_to(&mut self, (x, y): Point, canvas: &Canvas, origin: Point, out: &mut Output<'_>) {
        let Some((from, _)) = self.cursor.filter(|&(from, row)| row == y && from <= x) else {
            return write!(out, "\x1b[{};{}H", origin.1 + y + 1, origin.0 + x + 1);
        };
        let (gap, ink) = (&canvas.cells[y][from..x], canvas.cells[y][x].ink);
        let suits = |&cell: &Cell| cell.ink == ink || cell == Cell::BLANK && !ink.marks_spaces();
        if gap.len() <= SHORT_GAP && gap.iter().all(suits) {
            (from..)
                .zip(gap)
                .for_each(|(x, &cell)| self.write((x, y), cell, out));
        } else {
            write!(out, "\x1b[{}C", gap.len());
        }
    }

    fn write(&mut self, (x, y): Point, cell: Cell, out: &mut Output<'_>) {
        out.put(cell.glyph().encode_utf8(&mut [0; 4]));
        (self.shown[y][x], self.cursor) = (cell, Some((x + 1, y)));
    }
}
