//! Text that fills a box, and scrolls if there is more.

use core::fmt::{self, Display, Write};

use super::{
    action::Action,
    frame::Frame,
    phrase::{width_of, wrap},
    shape::{Align, Ink, Kind},
    surface::{Area, Point},
};
use crate::text::Phrase;

/// A line of prose is no longer than this.
const WIDEST: usize = 100;

/// Which rows of a pane are in view.
#[derive(Default)]
pub(super) struct Scroll {
    top: usize,
    /// The rows in view, and in all, when it was last drawn.
    page: usize,
    total: usize,
    drag: Drag,
}

/// Follows the pointer up and down.
#[derive(Default)]
pub(super) struct Drag(Option<usize>);

impl Drag {
    /// How many rows up `action` has dragged.
    pub(super) fn rows(&mut self, action: Action) -> isize {
        let row = match action {
            Action::Drag(point) => Some(point.y / Point::PER_CELL),
            _ => None,
        };
        let moved = core::mem::replace(&mut self.0, row).zip(row);
        moved.map_or(0, |(from, to)| from.wrapping_sub(to) as isize)
    }
}

impl Scroll {
    pub(super) fn act(&mut self, action: Action) {
        let (page, dragged) = (self.page as isize, self.drag.rows(action));
        let rows = match action {
            Action::Up => -1,
            Action::Down => 1,
            Action::PageUp => -page,
            Action::PageDown => page,
            Action::First => isize::MIN,
            Action::Last => isize::MAX,
            _ => dragged,
        };
        self.top = self.top.saturating_add_signed(rows);
    }

    /// The last column is kept for a scrollbar.
    pub(super) fn draw(
        &mut self,
        frame: &mut Frame<'_>,
        area: Area,
        fill: impl FnOnce(&mut Pane<'_, '_>),
    ) {
        self.top = self.top.min(self.total.saturating_sub(area.height));
        let mut pane = Pane::new(
            frame,
            Area {
                width: area.width - 1,
                ..area
            },
        );
        pane.top = self.top;
        fill(&mut pane);
        pane.end_row();
        (self.page, self.total) = (area.height, pane.row);
        if let hidden @ 1.. = self.total.saturating_sub(self.page) {
            let (part, whole) = (self.top.min(hidden) as u32, hidden as u32);
            let track = Area::new((area.right() - 1, area.y), 1, area.height);
            frame.add(Kind::Scrollbar { part, whole }, track, Ink::Accent, "");
        }
    }
}

/// Places things one after another, as words are placed in a paragraph.
pub(super) struct Pane<'f, 'p> {
    pub(super) frame: &'f mut Frame<'p>,
    area: Area,
    /// The first row in view.
    top: usize,
    /// Where the next thing goes.
    row: usize,
    column: usize,
}

impl<'f, 'p> Pane<'f, 'p> {
    pub(super) fn new(frame: &'f mut Frame<'p>, area: Area) -> Self {
        Self {
            frame,
            area,
            top: 0,
            row: 0,
            column: 0,
        }
    }

    /// One piece that is not broken, with `gap` columns after it.
    pub(super) fn put(&mut self, kind: Kind<'_>, ink: Ink, text: impl Display, gap: usize) {
        let (text, room) = (crate::text::phrase(text), self.area.width);
        let width = width_of(&text);
        if self.column + width > room {
            self.end_row();
        }
        if let Some(row) = self
            .row
            .checked_sub(self.top)
            .filter(|&row| row < self.area.height)
        {
            let start = (self.area.x + self.column, self.area.y + row);
            (self.frame).line(
                kind,
                (start, Align::Left),
                ink,
                format_args!("{text:.room$}"),
            );
        }
        self.column += width + gap;
    }

    /// Moves to the next row, unless this one is empty.
    pub(super) fn end_row(&mut self) {
        self.row += usize::from(core::mem::take(&mut self.column) > 0);
    }

    /// Leaves an empty row, unless it would be the first.
    pub(super) fn gap(&mut self) {
        self.end_row();
        self.row += usize::from(self.row > 0);
    }

    /// Whether a paragraph would be in view whole.
    pub(super) fn has_room_for(&mut self, text: &str) -> bool {
        self.end_row();
        self.row + wrap(text, self.area.width.min(WIDEST)).count() <= self.top + self.area.height
    }

    /// Any length of text, broken at spaces. A line that ends in a colon is a heading.
    pub(super) fn paragraphs(&mut self, ink: Ink, text: impl Display) {
        self.end_row();
        let mut typist = Typist {
            pane: self,
            ink,
            line: Phrase::new(),
        };
        let _ = write!(typist, "{text}");
        if !typist.line.is_empty() {
            let _ = typist.write_char('\n');
        }
    }
}

struct Typist<'t, 'f, 'p> {
    pane: &'t mut Pane<'f, 'p>,
    ink: Ink,
    line: Phrase,
}

impl Write for Typist<'_, '_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let width = self.pane.area.width.min(WIDEST);
        for glyph in text.chars() {
            let is_full = glyph != '\n' && self.line.push(glyph).is_err();
            let is_long = self.line.len() > width && self.line.chars().count() > width;
            if glyph == '\n' || is_long || is_full {
                let (whole, pane) = (core::mem::take(&mut self.line), &mut *self.pane);
                let first = wrap(&whole, width).next().unwrap_or_default();
                let is_heading = glyph == '\n' && first.ends_with(':');
                pane.put(
                    Kind::Text,
                    if is_heading { Ink::Accent } else { self.ink },
                    first,
                    1,
                );
                pane.end_row();
                let _ = self.line.push_str(whole[first.len()..].trim_start());
            }
        }
        Ok(())
    }
}
