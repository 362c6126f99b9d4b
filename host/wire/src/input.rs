//! What `script/input.js` sends, as actions.

use serde::Deserialize;
use wordhoard_core::pages::Action;

use crate::Frame;

/// Something that the player did in the browser.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Input {
    /// By its name in a `KeyboardEvent`.
    Key(String),
    /// Text from the clipboard.
    Paste(String),
    /// All that the page's field now holds.
    Fill(String),
    /// An editor's name, and all that it now holds. Let the [`Texts`](crate::Texts) see it first.
    Edit(String, String),
    /// By the name that a frame gave it.
    Button(String),
    /// As [`Action::Pick`].
    Pick(usize),
    /// As [`Action::Choose`].
    Choose(usize, usize),
    /// As [`Action::Touch`].
    Touch(Option<usize>),
    /// As [`Action::Slide`].
    Slide(usize),
    /// As [`Action::Release`].
    Release,
}

impl Input {
    /// What it does to the page that `frame` shows. A button that is not there does nothing.
    pub fn actions(&self, frame: &Frame) -> Vec<Action> {
        match *self {
            Self::Key(ref key) => Vec::from_iter(action_of(key)),
            Self::Paste(ref text) => text.chars().map(Action::Paste).collect(),
            Self::Fill(ref text) => std::iter::once(Action::EraseAll)
                .chain(text.chars().map(Action::Paste))
                .collect(),
            Self::Edit(..) => vec![Action::Edited],
            Self::Button(ref name) => Vec::from_iter(frame.button(name).map(Action::Button)),
            Self::Pick(item) => vec![Action::Pick(item)],
            Self::Choose(choice, option) => vec![Action::Choose(choice, option)],
            Self::Touch(cell) => vec![Action::Touch(cell)],
            Self::Slide(cell) => vec![Action::Slide(cell)],
            Self::Release => vec![Action::Release],
        }
    }
}

fn action_of(key: &str) -> Option<Action> {
    Some(match key {
        "Enter" => Action::Enter,
        "Backspace" => Action::Backspace,
        "Clear" => Action::EraseAll,
        "Escape" => Action::Escape,
        "ArrowUp" => Action::Up,
        "ArrowDown" => Action::Down,
        "ArrowLeft" => Action::Left,
        "ArrowRight" => Action::Right,
        "PageUp" => Action::PageUp,
        "PageDown" => Action::PageDown,
        "Home" => Action::First,
        "End" => Action::Last,
        glyph => Action::Type(glyph.parse().ok()?),
    })
}
