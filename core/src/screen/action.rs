//! What a player can do to a page.

use super::surface::Point;
use crate::options::Command;

/// Where a page sends the player after an action, if anywhere.
pub(super) type Go = Option<Command<'static>>;

/// A key, or a move of the pointer. A pointer alone reaches everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "most are the keys of those names")]
pub enum Action {
    /// A character, in either case.
    Type(char),
    /// A character of pasted text, which may spell a word or a date but is never a command.
    Paste(char),
    Enter,
    Backspace,
    /// Erases the word being typed.
    EraseAll,
    Tab,
    Escape,
    /// Ends a round early.
    Finish,
    /// Hides a round's board, as when the player looks away.
    Pause,
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    /// The Home key.
    First,
    /// The End key.
    Last,
    /// The pointer goes down. On a button, that is the button's action.
    Press(Point),
    /// It moves while it is down.
    Drag(Point),
    /// It comes up.
    Release,
    /// Chooses the page's item with this number.
    Pick(usize),
    /// For the front end to do: put [some text](super::Screen::text_to_copy) on the clipboard.
    Copy,
    /// For the front end to do: save the history as a file.
    Export,
    /// For the front end to do: merge a file into the history.
    Import,
}

impl Action {
    /// Whether it only moves about, and so cannot be left over from making a word.
    pub(super) fn is_movement(self) -> bool {
        use Action::*;
        matches!(
            self,
            Up | Down
                | Left
                | Right
                | PageUp
                | PageDown
                | First
                | Last
                | Pick(_)
                | Drag(_)
                | Release
        )
    }
}
