//! A grid of cells to draw a frame on. Whatever falls outside it is dropped.

use core::fmt::{self, Display, Write};

use super::{
    action::{Action, Point},
    ink::Ink,
};
use crate::word::WordBuf;

/// The largest frame. In a larger window it is centred.
pub(super) const WIDTH: usize = 80;
pub(super) const HEIGHT: usize = 24;
/// The alphabet, and a footer.
const MOST_BUTTONS: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Cell {
    /// 0 for a blank, so that a new grid is all zeros and takes no flash.
    code: u16,
    pub(super) ink: Ink,
}

impl Cell {
    pub(super) const BLANK: Self = Self {
        code: 0,
        ink: Ink::Plain,
    };

    pub(super) fn glyph(self) -> char {
        char::from_u32(self.code.into())
            .filter(|&glyph| glyph != '\0')
            .unwrap_or(' ')
    }
}

pub(super) type Grid = [[Cell; WIDTH]; HEIGHT];

/// A stretch of a row that can be clicked.
struct Button {
    start: Point,
    end: usize,
    action: Action,
}

pub(super) struct Canvas {
    pub(super) cells: Grid,
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) has_colour: bool,
    /// The word whose dictionary page the cells in [`Ink::Link`] lead to.
    pub(super) link: Option<WordBuf>,
    buttons: heapless::Vec<Button, MOST_BUTTONS>,
}

impl Canvas {
    pub(super) const fn new() -> Self {
        Self {
            cells: [[Cell::BLANK; WIDTH]; HEIGHT],
            width: 0,
            height: 0,
            has_colour: false,
            link: None,
            buttons: heapless::Vec::new(),
        }
    }

    pub(super) fn clear(&mut self, (columns, rows): (usize, usize), has_colour: bool) {
        self.cells.as_flattened_mut().fill(Cell::BLANK);
        (self.width, self.height) = (columns.min(WIDTH), rows.min(HEIGHT));
        (self.has_colour, self.link) = (has_colour, None);
        self.buttons.clear();
    }

    pub(super) fn put(&mut self, (x, y): Point, ink: Ink, glyph: char) {
        if x < self.width && y < self.height {
            // Only what is known to take one column: text may come from the caller.
            let is_narrow = matches!(glyph, ' '..='~' | '·' | '×' | '←'..='↓' | '─'..='▟');
            let code = if is_narrow { glyph } else { '?' } as u16;
            let is_blank = glyph == ' ' && !ink.marks_spaces();
            self.cells[y][x] = if is_blank {
                Cell::BLANK
            } else {
                Cell { code, ink }
            };
        }
    }

    pub(super) fn repeat(&mut self, (x, y): Point, ink: Ink, glyph: char, times: usize) {
        (x..x + times).for_each(|x| self.put((x, y), ink, glyph));
    }

    /// Returns the column after the text.
    pub(super) fn text(&mut self, (mut x, y): Point, ink: Ink, text: impl Display) -> usize {
        for_each_char(&text, &mut |glyph| {
            self.put((x, y), ink, glyph);
            x += 1;
        });
        x
    }

    /// Text that ends just before column `end`.
    pub(super) fn text_before(&mut self, (end, y): Point, ink: Ink, text: impl Display) {
        self.text((end.saturating_sub(width_of(&text)), y), ink, text);
    }

    pub(super) fn centred(&mut self, y: usize, ink: Ink, text: impl Display) {
        self.text((self.centre(width_of(&text)), y), ink, text);
    }

    /// The column at which something of this width is centred.
    pub(super) fn centre(&self, width: usize) -> usize {
        self.width.saturating_sub(width) / 2
    }

    /// A rounded box, at least two cells each way.
    pub(super) fn outline(&mut self, (x, y): Point, (width, height): (usize, usize), ink: Ink) {
        for row in 0..height {
            let [left, middle, right] = match row {
                0 => ['╭', '─', '╮'],
                _ if row + 1 == height => ['╰', '─', '╯'],
                _ => ['│', ' ', '│'],
            };
            self.put((x, y + row), ink, left);
            self.repeat((x + 1, y + row), ink, middle, width - 2);
            self.put((x + width - 1, y + row), ink, right);
        }
    }

    /// Makes a click between `start` and column `end` mean `action`.
    pub(super) fn button(&mut self, start: Point, end: usize, action: Action) {
        // Past the limit, an item is still reached by its key.
        let _ = self.buttons.push(Button { start, end, action });
    }

    pub(super) fn button_at(&self, (x, y): Point) -> Option<Action> {
        let is_hit =
            |button: &&Button| button.start.1 == y && (button.start.0..button.end).contains(&x);
        self.buttons.iter().find(is_hit).map(|button| button.action)
    }
}

/// Places things one after another, as words are placed in a paragraph.
pub(super) struct Flow {
    left: usize,
    right: usize,
    next: Point,
}

impl Flow {
    pub(super) fn new(start: Point, right: usize) -> Self {
        Self {
            left: start.0,
            right,
            next: start,
        }
    }

    /// Where a thing of this width goes, with `gap` after it.
    pub(super) fn place(&mut self, width: usize, gap: usize) -> Point {
        if self.next.0 > self.left && self.next.0 + width > self.right {
            self.next = (self.left, self.next.1 + 1);
        }
        let place = self.next;
        self.next.0 += width + gap;
        place
    }

    /// The row of the last thing placed.
    pub(super) fn row(&self) -> usize {
        self.next.1
    }
}

/// Text in capitals.
pub(super) struct Upper<'a>(pub(super) &'a [u8]);

impl Display for Upper<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .iter()
            .try_for_each(|letter| f.write_char(letter.to_ascii_uppercase().into()))
    }
}

/// A line to keep until it is drawn, cut short if it would not fit any frame.
pub(super) type Phrase = heapless::String<{ WIDTH + 16 }>;

pub(super) fn phrase(text: impl Display) -> Phrase {
    let mut phrase = Phrase::new();
    for_each_char(&text, &mut |glyph| phrase.push(glyph).unwrap_or_default());
    phrase
}

pub(super) fn width_of(text: &dyn Display) -> usize {
    let mut width = 0;
    for_each_char(text, &mut |_| width += 1);
    width
}

fn for_each_char(text: &dyn Display, visit: &mut dyn FnMut(char)) {
    struct Visitor<'a>(&'a mut dyn FnMut(char));

    impl Write for Visitor<'_> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            text.chars().for_each(&mut self.0);
            Ok(())
        }
    }
    // The visitor never fails.
    let _ = write!(Visitor(visit), "{text}");
}
