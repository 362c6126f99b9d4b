//! Small texts that the browser keeps by name, such as a player's unfinished match.

use std::fmt::Display;

use wordhoard_core::play::{Name, Shelf};

use crate::browser::{ask, ask_text};

/// Replaces the text of this name, which is one line. An empty text takes no room. False if it will
/// last only as long as the tab.
pub(crate) fn put(name: &str, text: &dyn Display) -> bool {
    ask("putText", format!("{name}\n{text}").as_bytes()).is_empty()
}

/// The text of this name, or `""`.
pub(crate) fn get(name: &str) -> String {
    ask_text("getText", name.as_bytes())
}

/// Each player's unfinished match.
#[derive(Default)]
pub(crate) struct Matches {
    last_read: String,
}

impl Shelf for Matches {
    fn put(&mut self, player: Option<&Name>, text: &dyn Display) {
        put(&match_of(player), text);
    }

    fn get(&mut self, player: Option<&Name>) -> &str {
        self.last_read = get(&match_of(player));
        &self.last_read
    }
}

fn match_of(player: Option<&Name>) -> String {
    format!("match:{}", player.map_or("", Name::as_str))
}
