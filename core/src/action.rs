//! What a player can do to a page.

/// A key, or a use of something on the page. A pointer alone reaches everything.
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
    /// Erases the word or the field being typed.
    EraseAll,
    Tab,
    Escape,
    /// Ctrl-E, which ends a round early.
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
    /// Presses one of the page's buttons. Any other does nothing.
    Button(Button),
    /// Takes the page's item with this number.
    Pick(usize),
    /// Gives the page's choice with the first number the option with the second.
    Choose(usize, usize),
    /// Says that the text of one of the page's [editors](crate::pages::Editor) has changed.
    Edited,
    /// The pointer goes down on the board's cell with this number, or beside the board.
    Touch(Option<usize>),
    /// It comes near the middle of this cell while it is down.
    Slide(usize),
    /// It comes up.
    Release,
    /// It goes down somewhere on a [`Screen`](crate::screen::Screen), which finds what is there.
    Press(Point),
    /// It moves there while it is down.
    Drag(Point),
}

/// Where the pointer is on a screen: finer than a cell, so that a finger can cut a corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Point {
    /// From the left, at [`PER_CELL`](Self::PER_CELL) to a column.
    pub x: usize,
    /// From the top, at as many to a row.
    pub y: usize,
}

impl Point {
    /// The steps across one cell.
    pub const PER_CELL: usize = 16;
}

/// What a page may offer to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it")]
pub enum Button {
    /// Plays the word that has been tapped out.
    Submit,
    Clear,
    Hint,
    WordsLeft,
    Rotate,
    Pause,
    Resume,
    End,
    GiveUp,
    /// Throws a match away.
    Abandon,
    /// No, to a dialog.
    Cancel,
    Ready,
    Again,
    GoOn,
    /// Hides the word that is to be spelled.
    Cover,
    SayAgain,
    /// Turns to the daily board of the day that has just begun.
    NewBoard,
    Share,
    /// Likewise, from a page on which letters are typed.
    ShareSoFar,
    Meaning,
    AllWords,
    NewPlayer,
    Rename,
    Delete,
    Handicap,
    Start,
    Done,
    Erase,
    DayBefore,
    NextDay,
    Back,
    /// Goes home, from a page on which letters are typed.
    Leave,
    Home,
    Quit,
    /// For the front end to do: put [some text](crate::pages::Pages::text_to_copy) on the clipboard.
    Copy,
    /// For the front end to do: save the history as a file.
    Export,
    /// For the front end to do: merge a file into the history.
    Import,
    /// For the front end to do: open the teacher's pages, which need a heap.
    Lessons,
    /// For those pages to do, as are the next nine.
    HandIn,
    Save,
    Edit,
    Practise,
    PutAway,
    Print,
    SavePage,
    Class,
    AddFiles,
    SaveCsv,
    /// For a party's pages to do, as are the next two.
    Join,
    Remove,
    Settings,
}

impl Button {
    /// The key that presses it, and what is written on that key.
    pub(crate) fn key(self) -> Option<(Action, &'static str)> {
        Some(match self {
            Self::Clear => (Action::EraseAll, "Ctrl-U"),
            Self::Hint => (Action::Type('?'), "?"),
            Self::WordsLeft | Self::Cover | Self::SayAgain => (Action::Tab, "Tab"),
            Self::Rotate => (Action::Type('/'), "/"),
            Self::Pause | Self::Back | Self::Cancel | Self::Leave => (Action::Escape, "Esc"),
            Self::Submit | Self::Resume | Self::Ready | Self::Again | Self::GoOn | Self::Done => {
                (Action::Enter, "Enter")
            }
            Self::End | Self::GiveUp => (Action::Finish, "Ctrl-E"),
            Self::Abandon => (Action::Type('y'), "Y"),
            Self::Share | Self::Start => (Action::Type('s'), "S"),
            Self::ShareSoFar => (Action::Type('!'), "!"),
            Self::Meaning => (Action::Type('m'), "M"),
            Self::AllWords => (Action::Tab, "Tab"),
            Self::NewPlayer => (Action::Type('n'), "N"),
            Self::Rename => (Action::Type('r'), "R"),
            Self::Delete => (Action::Type('d'), "D"),
            Self::NewBoard => (Action::Type('+'), "+"),
            Self::Handicap => (Action::Type('v'), "V"),
            Self::Erase => (Action::Left, "←"),
            Self::DayBefore => (Action::Down, "↓"),
            Self::NextDay => (Action::Up, "↑"),
            Self::Home => (Action::Type('h'), "H"),
            Self::Quit => (Action::Type('q'), "Q"),
            _ => return None,
        })
    }
}
