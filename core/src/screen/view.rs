//! The pages on a surface: what is in view, and what a pointer is on.

use core::{fmt, mem};

use super::{
    frame::Frame,
    layout::{Extent, Fit, Layout},
    pair::Tap,
    surface::{Area, Surface},
    widget::{Align, Widget},
    wrap::for_each_line,
};
use crate::{
    action::{Action, Button, Point},
    commands::Topic,
    messages::Message,
    pages::{Ink, Pages},
    play::Wordhoard,
    text::width_of,
};

/// A page is centred as if it had at least this many rows, so that it seldom moves.
const USUAL_ROWS: usize = 20;

/// Every page of the game, in cells. The [module](super) has an example.
///
/// Times are milliseconds from any start, and may wrap.
pub struct Screen {
    pub(crate) pages: Pages,
    surface: Surface,
    fit: Fit,
    /// The first row in view, and the empty ones above the page.
    scroll: (usize, usize),
    /// As it was last laid out. Unlike an `Option`, it is all zeros while empty.
    measured: heapless::Vec<Extent, 1>,
    /// What the arrow keys were on when that was last brought into view.
    followed: Option<usize>,
    /// The row that the pointer is dragging, unless it went down on a tile.
    dragged: Option<usize>,
    /// The last tap, unless that was dropped.
    tap: heapless::Vec<Tap, 1>,
    /// Whether it has paused a round for want of room.
    has_paused: bool,
}

impl Screen {
    /// A closed screen. [Size](Self::resize) it, and then [open](Self::open) it.
    #[expect(clippy::new_without_default, reason = "it must be `const`")]
    pub const fn new() -> Self {
        Self {
            pages: Pages::new(),
            surface: Surface::new(0, 0, (0, 0)),
            fit: Fit::Roomy,
            scroll: (0, 0),
            measured: heapless::Vec::new(),
            followed: None,
            dragged: None,
            tap: heapless::Vec::new(),
            has_paused: false,
        }
    }

    /// Lays the pages out for `surface`.
    pub fn resize(&mut self, game: &mut Wordhoard<'_>, surface: Surface) {
        if mem::replace(&mut self.surface, surface) != surface {
            let abilities = &mut self.pages.abilities;
            (abilities.can_quit, abilities.can_type) = (surface.can_quit, surface.has_keyboard);
            (self.pages.has_changed, self.followed) = (true, None);
            self.measure(game);
        }
    }

    /// [Opens](Pages::open) at a line of `play`'s menu, such as `""` for home or `"goblin 6 3"`.
    pub fn open(&mut self, game: &mut Wordhoard<'_>, line: &str) {
        self.pages.open(game, line);
    }

    /// False until it is opened, and once the player has quit.
    pub fn is_open(&self) -> bool {
        self.pages.is_open()
    }

    /// Lets time pass up to `now`, and then takes an action.
    pub fn act(&mut self, game: &mut Wordhoard<'_>, action: Action, now: u32) {
        let extent = self.measure(game);
        let (page, grid) = (extent.in_view as isize, extent.grid);
        let action = match action {
            Action::Press(point) => {
                let cell = grid.and_then(|grid| grid.cell_at(point));
                self.dragged = cell.is_none().then_some(point.y / Point::PER_CELL);
                let button = self.dragged.and_then(|_| self.button_at(point, game));
                let action = button.unwrap_or(Action::Touch(cell));
                let tap = Tap::new(point, now, action);
                if self.tap.pop().is_some_and(|first| first.is_echoed_by(&tap)) {
                    return;
                }
                self.tap = [tap].into();
                action
            }
            Action::Release => {
                self.tap.iter_mut().for_each(|tap| tap.at = now);
                action
            }
            _ => action,
        };
        let rows = match (action, self.dragged, extent.chosen) {
            (Action::Escape, ..) if extent.lacks_room => return self.pages.show(game, Topic::Home),
            _ if extent.lacks_room => return,
            (Action::Drag(point), Some(from), _) => {
                from.wrapping_sub(*self.dragged.insert(point.y / Point::PER_CELL)) as isize
            }
            (Action::Drag(point), ..) => {
                if let Some(cell) = grid.and_then(|grid| grid.cell_near(point)) {
                    self.pages.act(game, Action::Slide(cell), now);
                }
                return;
            }
            (Action::PageUp, ..) => -page,
            (Action::PageDown, ..) => page,
            _ if extent.chosen.is_some() || extent.rows <= extent.in_view => {
                return self.pages.act(game, action, now);
            }
            (Action::Up, ..) => -1,
            (Action::Down, ..) => 1,
            (Action::First, ..) => isize::MIN,
            (Action::Last, ..) => isize::MAX,
            _ => {
                // What a move adds comes first.
                if grid.is_some() && !matches!(action, Action::Touch(None) | Action::Release) {
                    self.scroll.0 = 0;
                }
                return self.pages.act(game, action, now);
            }
        };
        let hidden = extent.rows.saturating_sub(extent.in_view);
        self.scroll.0 = self.scroll.0.saturating_add_signed(rows).min(hidden);
        self.pages.has_changed = true;
        if let (Action::PageUp | Action::PageDown, Some((_, height))) = (action, extent.chosen) {
            self.pages.step(game, rows / height as isize);
        }
    }

    /// Lets time pass up to `now`. Call it only while no action is waiting.
    pub fn tick(&mut self, game: &mut Wordhoard<'_>, now: u32) {
        self.pages.tick(game, now);
    }

    /// How long from `now` until it wants a [tick](Self::tick). Others are harmless.
    pub fn next_tick_in(&self, game: &Wordhoard<'_>, now: u32) -> Option<u32> {
        self.pages.next_tick_in(game, now)
    }

    /// Whether it may look different from when it was last drawn.
    pub fn has_changed(&self) -> bool {
        self.pages.has_changed
    }

    /// Gives `paint` every widget of the page.
    pub fn draw(&mut self, game: &mut Wordhoard<'_>, paint: &mut dyn FnMut(Widget<'_>)) {
        // A board sets its page out, so that need not be measured for each move of a finger.
        self.measured.retain(|extent| extent.grid.is_some());
        let (surface, lacks_room) = (self.surface, self.measure(game).lacks_room);
        let frame = Frame {
            surface,
            language: self.pages.language,
            paint: Some(paint),
        };
        match lacks_room {
            true => draw_no_room(frame),
            false => self.measured = [self.lay_out(game, frame)].into(),
        }
        self.pages.has_changed = false;
    }

    /// Finds the roomiest fit that does not scroll, and brings what the arrow keys are on into view.
    fn measure(&mut self, game: &mut Wordhoard<'_>) -> Extent {
        match self.pages.has_changed {
            // Only that tells whether a dialog has come or gone.
            true => self.pages.describe(game, &mut |_| {}),
            false => self.pages.follow(game),
        }
        if mem::take(&mut self.pages.has_turned) {
            (self.scroll.0, self.followed) = (0, None);
            self.tap.iter_mut().for_each(|tap| tap.has_turned = true);
        }
        let (surface, has_moved) = (self.surface, self.followed != Some(self.pages.chosen));
        if let (&[extent], false) = (&*self.measured, has_moved) {
            return extent;
        }
        let mut extent = Extent {
            lacks_room: true,
            ..Extent::default()
        };
        self.scroll.1 = 0;
        for fit in [Fit::Roomy, Fit::Snug, Fit::Tight, Fit::Bare, Fit::Roomy] {
            if surface.has_room()
                && (extent.lacks_room || extent.rows > extent.in_view && extent.grid.is_none())
            {
                let (language, paint) = (self.pages.language, None);
                self.fit = fit;
                extent = self.lay_out(
                    game,
                    Frame {
                        surface,
                        language,
                        paint,
                    },
                );
            }
        }
        let (top, inset) = &mut self.scroll;
        if let (Some((row, height)), true) = (extent.chosen, has_moved) {
            let least = (row + height).saturating_sub(extent.in_view);
            *top = least.max(*top).min(row);
        }
        *top = (*top).min(extent.rows.saturating_sub(extent.in_view));
        *inset = extent.in_view.saturating_sub(extent.rows.max(USUAL_ROWS)) / 2;
        if extent.lacks_room && game.boggle().is_some() && !game.is_hidden
            || !extent.lacks_room && self.has_paused
        {
            self.has_paused = extent.lacks_room;
            game.set_hidden(extent.lacks_room);
        }
        (self.measured, self.followed) = ([extent].into(), Some(self.pages.chosen));
        extent
    }

    fn lay_out(&mut self, game: &mut Wordhoard<'_>, frame: Frame<'_, '_>) -> Extent {
        let mut layout = Layout::new(frame, self.fit, self.scroll);
        self.pages.describe(game, &mut |node| layout.add(node));
        layout.finish()
    }

    /// It draws the page to see, so that no button need be stored.
    fn button_at(&mut self, point: Point, game: &mut Wordhoard<'_>) -> Option<Action> {
        let mut action = None;
        self.draw(game, &mut |widget| {
            action = action.or(widget.kind.action().filter(|_| widget.area.holds(point)));
        });
        self.pages.has_changed = true;
        action
    }
}

impl fmt::Debug for Screen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Screen").finish_non_exhaustive()
    }
}

fn draw_no_room(mut frame: Frame<'_, '_>) {
    let (mut rows, columns) = (0.., frame.columns.max(1));
    let text = frame.say(Message::NoRoom(frame.can_quit));
    let lines = for_each_line(text, columns, &mut |line| {
        frame.line((0, rows.next().unwrap_or(0)), Align::Left, Ink::Plain, line);
    });
    if frame.has_room() {
        let home = frame.say(Message::Button(Button::Home));
        let area = Area::new((0, lines + 1), width_of(home) + 4, frame.button_height());
        frame.button(area, Ink::Plain, home, Action::Escape);
    }
}
