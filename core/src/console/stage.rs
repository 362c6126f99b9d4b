//! Where the menu's `play` opens.

use core::mem;

use crate::{
    commands::Topic,
    lines::Output,
    messages::Message,
    play::Wordhoard,
    screen::Screen,
    terminal::{Key, Window},
};

pub(super) enum Stage<'a> {
    /// The terminal's own.
    Window(&'a mut Window),
    Panel(Panel<'a>),
}

/// A display beside the terminal. It goes on while the keys are at the menu.
pub(super) struct Panel<'a> {
    pub(super) screen: &'a mut Screen,
    pub(super) has_keys: bool,
    /// Whether a touch has taken the keys from a match in lines, which has yet to be told.
    pub(super) has_taken_keys: bool,
}

impl Stage<'_> {
    /// Whether keys go to its screen, and not to the menu.
    pub(super) fn has_keys(&self) -> bool {
        match self {
            Self::Window(window) => window.screen.is_open(),
            Self::Panel(panel) => panel.has_keys,
        }
    }

    /// Shows `topic` and takes the keys, unless that is a board too large for a window. A panel
    /// has a page that says so.
    pub(super) fn show(&mut self, game: &mut Wordhoard<'_>, topic: Topic) {
        let size = game.boggle().map(|boggle| boggle.round().board().size());
        match self {
            Self::Window(window) if size.is_none_or(Window::can_show) => {
                window.screen.pages.show(game, topic)
            }
            Self::Window(_) => {}
            Self::Panel(panel) => {
                panel.screen.pages.show(game, topic);
                panel.has_keys = true;
            }
        }
    }

    /// Takes the time and perhaps a key. Given neither, it starts afresh, as on a new terminal.
    pub(super) fn update(
        &mut self,
        game: &mut Wordhoard<'_>,
        input: Option<(u32, Option<Key>)>,
        out: &mut Output<'_>,
    ) {
        let panel = match self {
            Self::Window(window) => return window.update(game, input, out),
            Self::Panel(panel) => panel,
        };
        if mem::take(&mut panel.has_taken_keys) || input.is_none() {
            // Lines had the cursor after a prompt.
            out.put(if input.is_some() { "\n" } else { "" });
            out.say(Message::OnThePanel);
        }
        match input {
            Some((_, Some(Key::INTERRUPT))) => {
                game.interrupt();
                panel.screen.pages.show(game, Topic::Home);
                panel.has_keys = false;
            }
            Some((now, Some(key))) if let Some(action) = key.action() => {
                panel.screen.act(game, action, now)
            }
            _ => {}
        }
    }

    pub(super) fn next_tick_in(&self, game: &Wordhoard<'_>, now: u32) -> Option<u32> {
        match self {
            Self::Window(window) => window.next_tick_in(game, now),
            Self::Panel(panel) => panel.screen.next_tick_in(game, now),
        }
    }
}
