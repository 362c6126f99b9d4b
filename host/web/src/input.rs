//! What the script tells the game, as JSON.

use serde::Deserialize;
use wordhoard_core::screen::{Action, Point};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Input {
    #[serde(rename_all = "camelCase")]
    Resize {
        columns: usize,
        rows: usize,
        cell: (usize, usize),
        can_type: bool,
    },
    /// A line of the menu.
    Open(String),
    /// By its name in a `KeyboardEvent`.
    Key(String),
    Paste(String),
    /// The button that was painted at this place in the list of shapes.
    Click(usize),
    Press(Place),
    Drag(Place),
    Release,
    Tick,
    Hidden,
    /// Whether the clipboard took the text.
    Copied(bool),
    /// The text of the file that the player chose.
    Import(String),
}

/// In cells, and parts of one.
#[derive(Deserialize)]
pub(crate) struct Place(f32, f32);

impl Place {
    pub(crate) fn point(self) -> Point {
        // What is off the top or the left is as far from everything as what is off the other end.
        let steps = |cells: f32| match cells {
            0.0.. => (cells * Point::PER_CELL as f32) as usize,
            _ => u16::MAX.into(),
        };
        Point {
            x: steps(self.0),
            y: steps(self.1),
        }
    }
}

pub(crate) fn action_of(key: &str) -> Option<Action> {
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
