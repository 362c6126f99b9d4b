//! The screen, in a terminal's window.

use super::{
    canvas::{Canvas, Cell},
    figures,
    key::{Key, Sequence},
    painter::Painter,
};
use crate::{
    boggle::Size,
    commands::Topic,
    lines::Output,
    messages::Message,
    play::Wordhoard,
    screen::{Action, Area, Grid, Screen, Surface},
};

/// The alternate screen, no cursor, no wrapping, reports of the mouse's drags, and marked pastes.
const ENTER: &str = "\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1002h\x1b[?1006h\x1b[?2004h";
/// It clears the window first, for a terminal that has no alternate screen.
pub(crate) const LEAVE: &str =
    "\x1b[0m\x1b[H\x1b[J\x1b[?2004l\x1b[?1006l\x1b[?1002l\x1b[?7h\x1b[?25h\x1b[?1049l";
/// Asks where the far corner is, since a serial line has no other way to learn the size.
const ASK_SIZE: &str = "\x1b[999;999H\x1b[6n";
/// Columns and rows.
const USUAL_WINDOW: (usize, usize) = (80, 24);

/// The memory for the full screen on a terminal: 8 bytes for each of `CELLS`. In a window that
/// has more, the picture is centred.
pub struct FullScreen<const CELLS: usize = { 80 * 24 }>(pub(crate) Window<[Cell; CELLS]>);

impl<const CELLS: usize> FullScreen<CELLS> {
    /// It is `const` and all zeros, so that a static one takes no flash.
    #[expect(clippy::new_without_default, reason = "it is too large to pass about")]
    pub const fn new() -> Self {
        Self(Window {
            screen: Screen::new(),
            painter: Painter::new(),
            size: (0, 0),
            is_told_size: false,
            is_ours: false,
            is_drawn: false,
            cells: [Cell::BLANK; CELLS],
        })
    }
}

pub(crate) struct Window<C: ?Sized = [Cell]> {
    pub(crate) screen: Screen,
    painter: Painter,
    /// Columns and rows, or zeros until they are known.
    size: (usize, usize),
    /// Whether the caller knows them, so that the terminal need not be asked.
    is_told_size: bool,
    /// Whether the terminal is in our modes.
    is_ours: bool,
    /// Whether it shows what the cells say.
    is_drawn: bool,
    cells: C,
}

impl Window {
    /// Whether a usual window has room for a board of this size.
    pub(crate) fn can_show(size: Size) -> bool {
        Grid::largest(Surface::terminal(USUAL_WINDOW), size).is_some()
    }

    pub(crate) fn resize(&mut self, columns: u16, rows: u16) {
        self.is_told_size = true;
        self.set_size(columns, rows);
    }

    pub(crate) fn next_tick_in(&self, game: &Wordhoard<'_>, now: u32) -> Option<u32> {
        match self.is_drawn {
            true => self.screen.next_tick_in(game, now),
            false => Some(0),
        }
    }

    /// Takes the time and perhaps a key, and sends what has changed. Given neither, it starts
    /// afresh, as on a new terminal.
    pub(crate) fn update(
        &mut self,
        game: &mut Wordhoard<'_>,
        input: Option<(u32, Option<Key>)>,
        out: &mut Output<'_>,
    ) {
        self.screen.resize(game, Surface::terminal(self.frame()));
        match input {
            Some((_, Some(Key::INTERRUPT))) => {
                game.interrupt();
                self.screen.pages.show(game, Topic::Quit);
            }
            None | Some((_, Some(Key::REDRAW))) => self.is_ours = false,
            // With a row of 1, it would be Shift-F3.
            Some((_, Some(Key::Sequence(Sequence { numbers, last }))))
                if last == b'R' && numbers[0] > 1 =>
            {
                self.set_size(numbers[1], numbers[0]);
                self.screen.resize(game, Surface::terminal(self.frame()));
            }
            Some((now, key)) => match key.and_then(|key| self.action_of(key)) {
                Some(action) => self.screen.act(game, action, now),
                None => self.screen.tick(game, now),
            },
        }
        if self.screen.is_open() {
            self.paint(game, out);
        } else {
            self.is_ours = false;
            out.put(LEAVE);
            let code = self.screen.pages.challenge.take();
            (code.iter()).for_each(|code| out.say(Message::ChallengeCode(code)));
        }
    }

    fn paint(&mut self, game: &mut Wordhoard<'_>, out: &mut Output<'_>) {
        if !core::mem::replace(&mut self.is_ours, true) {
            out.put(ENTER);
            out.put(if self.is_told_size { "" } else { ASK_SIZE });
            self.is_drawn = false;
        }
        if !core::mem::replace(&mut self.is_drawn, true) {
            self.painter.clear(&mut self.cells, out);
        } else if !self.screen.has_changed() {
            return;
        }
        let (frame, origin) = (self.frame(), self.origin());
        let mut canvas = Canvas::new(&mut self.cells, frame, out.colour);
        self.screen
            .draw(game, &mut |widget| figures::draw(&mut canvas, widget));
        self.painter.paint(canvas, origin, out);
    }

    fn set_size(&mut self, columns: u16, rows: u16) {
        let size = (columns.into(), rows.into());
        self.is_drawn &= core::mem::replace(&mut self.size, size) == size;
    }

    fn size(&self) -> (usize, usize) {
        match self.size {
            (0, _) | (_, 0) => USUAL_WINDOW,
            size => size,
        }
    }

    /// As much of the window as there are cells for.
    fn frame(&self) -> (usize, usize) {
        let ((columns, rows), cells) = (self.size(), self.cells.len());
        let rows = rows.min(cells / columns.min(USUAL_WINDOW.0)).max(1);
        (columns.min(cells / rows), rows)
    }

    fn origin(&self) -> (usize, usize) {
        let (window, frame) = (self.size(), self.frame());
        ((window.0 - frame.0) / 2, (window.1 - frame.1) / 2)
    }

    fn action_of(&self, key: Key) -> Option<Action> {
        let Key::Sequence(Sequence { numbers, last }) = key else {
            return key.action();
        };
        let ([code, column, row], (left, top)) = (numbers.map(usize::from), self.origin());
        let cell = column.checked_sub(1 + left).zip(row.checked_sub(1 + top));
        let point = cell.map(|cell| Area::new(cell, 1, 1).middle());
        match (last, code) {
            (b'M', 0) => point.map(Action::Press),
            (b'M', 32) => point.map(Action::Drag),
            (b'm', 0) => Some(Action::Release),
            _ => key.action(),
        }
    }
}
