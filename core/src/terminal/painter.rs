//! Brings the terminal up to date with a canvas, in few bytes.

use super::canvas::{Canvas, Cell, Mark, Place, marks_spaces};
use crate::{lines::Output, screen::Ink, text::Phrase};

/// Writing up to this many cells again is no dearer than moving over them.
const SHORT_GAP: usize = 4;

/// Each ink's weight and colour. There is no yellow, which light themes lose, and no blue,
/// which dark ones do.
const INKS: [(Ink, &str, &str); 11] = [
    (Ink::Plain, "", ""),
    (Ink::Faint, ";2", ""),
    (Ink::Strong, ";1", ""),
    (Ink::Accent, ";1", ";36"),
    (Ink::Good, "", ";32"),
    (Ink::Bad, "", ";31"),
    (Ink::Rival, "", ";35"),
    (Ink::Link, ";4", ";36"),
    (Ink::Lit, ";1;7", ";36"),
    (Ink::LitGood, ";1;7", ";32"),
    (Ink::LitBad, ";1;7", ";31"),
];

pub(super) struct Painter {
    /// Where the terminal's link leads.
    link: Phrase,
    cursor: Option<Place>,
}

impl Painter {
    pub(super) const fn new() -> Self {
        Self {
            link: Phrase::new(),
            cursor: None,
        }
    }

    pub(super) fn clear(&mut self, cells: &mut [Cell], out: &mut Output<'_>) {
        out.put("\x1b[0m\x1b[2J");
        cells.fill(Cell::BLANK);
        self.cursor = None;
    }

    /// Sends the changed cells one ink at a time, so that each ink is set only once.
    pub(super) fn paint(&mut self, canvas: Canvas<'_>, origin: Place, out: &mut Output<'_>) {
        let has_new_link = core::mem::replace(&mut self.link, canvas.link) != self.link;
        let is_stale =
            |cell: &Cell| cell.wanted != cell.shown || has_new_link && cell.wanted.ink == Ink::Link;
        let stale = canvas.cells.iter().filter(|cell| is_stale(cell));
        let stale_inks = stale.fold(0, |inks, cell| inks | 1 << cell.wanted.ink as u16);
        for (ink, weight, colour) in INKS {
            if stale_inks & 1 << ink as u16 == 0 {
                continue;
            }
            let colour = if out.colour { colour } else { "" };
            write!(out, "\x1b[0{weight}{colour}m");
            if ink == Ink::Link {
                write!(out, "\x1b]8;;{}\x1b\\", self.link);
            }
            for (y, row) in canvas.cells.chunks_mut(canvas.width).enumerate() {
                for x in 0..row.len() {
                    if row[x].wanted.ink == ink && is_stale(&row[x]) {
                        self.write(row, (x, y), origin, out);
                    }
                }
            }
            if ink == Ink::Link {
                out.put("\x1b]8;;\x1b\\");
            }
        }
    }

    /// Moves to a cell of `row` in the cheapest way, and writes it.
    fn write(&mut self, row: &mut [Cell], (x, y): Place, origin: Place, out: &mut Output<'_>) {
        let ink = row[x].wanted.ink;
        let suits = |cell: &Cell| {
            cell.wanted.ink == ink || cell.wanted == Mark::BLANK && !marks_spaces(ink)
        };
        let mut start = x;
        match self.cursor.filter(|&(from, row)| row == y && from <= x) {
            Some((from, _)) if x - from <= SHORT_GAP && row[from..x].iter().all(suits) => {
                start = from;
            }
            Some((from, _)) => write!(out, "\x1b[{}C", x - from),
            None => write!(out, "\x1b[{};{}H", origin.1 + y + 1, origin.0 + x + 1),
        }
        for cell in &mut row[start..=x] {
            out.put(cell.wanted.glyph().encode_utf8(&mut [0; 4]));
            cell.shown = cell.wanted;
        }
        self.cursor = Some((x + 1, y));
    }
}
