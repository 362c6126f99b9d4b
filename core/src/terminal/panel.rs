//! The screen on a display of its own, with the terminal as its keyboard.

use super::{key::Key, stage::Stage};
use crate::{boggle::Size, lines::Output, play::Wordhoard, screen::Screen};

const ON_THE_PANEL: &str = "The game is on the panel, and keys act on it. Ctrl-C returns here.\n";

/// The memory for the full screen on a display beside the terminal, such as a handheld's.
#[derive(Debug, Default)]
pub struct Panel {
    screen: Screen,
    has_keys: bool,
    /// Whether the terminal has been told where its keys go.
    is_announced: bool,
    /// Those of a round in lines, whose clock the screen does not run.
    seconds_left: Option<u32>,
}

impl Panel {
    /// It is `const`, so that it can be a static.
    pub const fn new() -> Self {
        Self {
            screen: Screen::new(),
            has_keys: false,
            is_announced: false,
            seconds_left: None,
        }
    }
}

impl Stage for Panel {
    fn has_keys(&self) -> bool {
        self.has_keys
    }

    fn screen(&mut self) -> &mut Screen {
        &mut self.screen
    }

    fn take_keys(&mut self) {
        (self.has_keys, self.is_announced) = (true, false);
    }

    /// One that is too large gets a page that says so.
    fn wants_board(&self, _: Size) -> bool {
        true
    }

    fn update(
        &mut self,
        game: &mut Wordhoard<'_>,
        input: Option<(u32, Option<Key>)>,
        out: &mut Output<'_>,
    ) {
        match (core::mem::replace(&mut self.is_announced, true), input) {
            (_, None) => out.put(ON_THE_PANEL),
            // A touch took it from lines, which had the cursor after a prompt.
            (false, _) => write!(out, "\n{ON_THE_PANEL}"),
            _ => {}
        }
        let Some((now, Some(key))) = input else {
            return;
        };
        if key == Key::INTERRUPT {
            game.interrupt();
            self.screen.show(game);
            self.has_keys = false;
        } else if let Some(action) = key.action() {
            self.screen.act(game, action, now);
        }
    }

    fn next_tick_in(&self, game: &Wordhoard<'_>, now: u32) -> Option<u32> {
        self.screen.next_tick_in(game, now)
    }

    fn is_panel(&self) -> bool {
        true
    }

    fn notice(&mut self, game: &Wordhoard<'_>, key: Option<Key>) {
        let seconds_left = game.boggle().and_then(|boggle| boggle.seconds_left());
        let has_ticked = core::mem::replace(&mut self.seconds_left, seconds_left) != seconds_left;
        if has_ticked || matches!(key, Some(Key::Enter | Key::Control(_))) {
            self.screen.mark_changed();
        }
    }
}
