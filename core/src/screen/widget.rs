//! What a painter is given.

use super::surface::Area;
use crate::{
    action::Action,
    pages::{Ink, Mood},
};

/// One thing on a page. It lies within the surface, and no two overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Widget<'a> {
    /// What it is. A painter that does not know a kind can show its text.
    pub kind: Kind<'a>,
    /// Where it lies.
    pub area: Area,
    /// How it stands out.
    pub ink: Ink,
    /// What it says, or is called. It holds no control character, and is not markup.
    pub text: &'a str,
    /// Where the text sits, in a font that does not fill the area.
    pub align: Align,
}

/// What a [`Widget`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant describes its fields")]
pub enum Kind<'a> {
    /// A line of text.
    Text,
    /// The page's name, with room for a rule after it.
    Title,
    /// Text that leads to a web `address`.
    Link { address: &'a str },
    /// Letters on a square, or none while they are hidden. One on the board has its `cell`'s
    /// number. One on a path has its `step`, from 0, and the tile that it is reached `from`.
    Tile {
        cell: Option<usize>,
        step: Option<usize>,
        from: Option<Area>,
    },
    /// A cell of the board that has no tile.
    Hole,
    /// A button, with the name of a `key` that does the same, or `""`.
    Button { action: Action, key: &'static str },
    /// A button that is a row of a list, with a `note` at its far end. It is lit while chosen.
    Item {
        action: Action,
        key: &'static str,
        note: &'a str,
    },
    /// A track, filled from the left as far as `part` goes in `whole`.
    Meter { part: u32, whole: u32 },
    /// A column of a chart, filled likewise from its foot.
    Bar { part: u32, whole: u32 },
    /// An upright track, with a thumb that far down.
    Scrollbar { part: u32, whole: u32 },
    /// The goblin himself: in 15 cells by 6 or, on a touch screen that is short of room, 8 by 3.
    Goblin(Mood),
    /// A message in a bubble that points left at him. Inside a border of two columns and one
    /// row, the text fits as [`wrap`](super::wrap()) breaks it.
    Speech,
    /// One of 13 things that he takes. The text names it.
    Stuff(usize),
}

impl Kind<'_> {
    /// What a press on it does, if it is a button.
    pub fn action(self) -> Option<Action> {
        match self {
            Self::Button { action, .. } | Self::Item { action, .. } => Some(action),
            _ => None,
        }
    }
}

/// Which part of its area some text keeps to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Align {
    Left,
    Centre,
    Right,
}
