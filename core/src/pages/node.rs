//! What pages are made of. A node says what a thing is, and nothing of where.

use core::ops::Range;

use crate::{
    action::{Action, Button},
    alphabet::Language,
    boggle::Size,
    messages::Message,
};

/// Takes a page's nodes, in the order of reading.
pub type Nodes<'n> = dyn FnMut(Node<'_>) + 'n;

/// One thing on a page. Its text is never markup.
#[non_exhaustive]
pub enum Node<'a> {
    /// The page's name, and a detail such as whose it is. It comes first, unless a logo does.
    Title(Message<'a>, Message<'a>),
    /// The game's name, as a picture.
    Logo,
    /// A question, the button that does the deed, and the one that does not. It comes right after
    /// the title. Until it is answered the page takes nothing else, and need not be shown.
    Dialog(Message<'a>, [Button; 2]),
    /// The name of what follows.
    Heading(Message<'a>),
    /// Text of any length.
    Paragraph(Ink, Message<'a>),
    /// Text that answers the player, for a screen reader to speak.
    Notice(Ink, Message<'a>),
    /// A notice of a feat, to be shown with some ceremony.
    Cheer(Message<'a>),
    /// Text to be copied, and so to be shown whole or not at all.
    Code(Message<'a>),
    /// Text that leads to a web address.
    Link(Message<'a>, &'a str),
    /// A row of a table: a name and its value.
    Fact(Message<'a>, Message<'a>),
    /// A row of a wide table, whose first row and first column name the others. A screen of cells
    /// has none.
    Row(&'a [Item<'a>]),
    /// A web address, for a camera. A screen of cells has none.
    Qr(&'a str),
    /// A name, its figure, and how far that goes as a part and a whole.
    Meter(Ink, Message<'a>, Message<'a>, (u32, u32)),
    /// A Boggle board. What follows is its caption, up to the [`Aside`](Self::Aside).
    Board(Tiles<'a>),
    /// The word being made: the letters that have a path, and those after them.
    Draft(Message<'a>, Message<'a>),
    /// What follows goes with the board, but stands apart from it.
    Aside,
    /// The goblin, what he says, and the [things](Self::Stuff) that he has taken.
    Goblin(Mood, Message<'a>, Range<u32>),
    /// The things that the player still has. [`Message::Stuff`] names each, and they repeat.
    Stuff(Range<u32>),
    /// A label and a word to look at closely, with these bytes of it marked.
    Spelling(Ink, Message<'a>, &'a str, Range<usize>),
    /// Text to be said and never shown: when it appears, and again if the number changes.
    Speech(Message<'a>, Language, u32),
    /// One of several options.
    Choice(Choice<'a>),
    /// A question, and the text typed so far. To set it, erase it all and paste.
    Field(Message<'a>, &'a str),
    /// A field for text of any length. A screen of cells has none.
    Editor(Editor<'a>),
    /// Things of one kind.
    List(List<'a>),
    /// Buttons come last. [`Message::Button`] is the label.
    Button(Button),
}

/// A Boggle board, as it is to be shown.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Tiles<'a> {
    /// Its cells are numbered row by row, however it is turned.
    pub size: Size,
    /// Quarter turns, clockwise, from 0 to 3.
    pub turns: u8,
    /// Whether it takes [touches](Action::Touch).
    pub is_live: bool,
    /// The cells that are lit, in order.
    pub path: &'a [u8],
    /// Gives a cell's letters and ink, or none for a hole. A hidden tile has no letters.
    pub tile: &'a dyn Fn(usize) -> Option<(heapless::String<12>, Ink)>,
}

/// A setting, to [choose](Action::Choose).
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Choice<'a> {
    /// Its place among the page's choices.
    pub number: usize,
    /// What is being chosen.
    pub name: Message<'a>,
    /// What it is now.
    pub value: Message<'a>,
    /// What can be chosen.
    pub options: &'a [Message<'a>],
    /// The place of the value among those, if it is one of them.
    pub place: Option<usize>,
    /// Whether the arrow keys are on it.
    pub is_chosen: bool,
}

/// A field whose text the front end holds, in the `Form` that it gave the kit. After changing
/// that, it gives [`Action::Edited`].
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Editor<'a> {
    /// What the form calls it.
    pub name: &'static str,
    /// What the player does.
    pub label: Message<'a>,
    /// How many lines to show. With one, Enter is the page's.
    pub lines: usize,
    /// What it holds.
    pub text: &'a str,
}

/// Takes the items of a list, each with its place.
pub type Items<'i> = dyn FnMut(usize, Item<'_>) + 'i;

/// Things of one kind. Finding them may be slow, so they are given only on request.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct List<'a> {
    /// What they are.
    pub kind: ListKind,
    /// How many.
    pub len: usize,
    /// The place of the one that the arrow keys are on.
    pub chosen: Option<usize>,
    /// Visits each. Only findings and words may come out of order.
    pub items: &'a dyn Fn(&mut Items<'_>),
}

/// What a [`List`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ListKind {
    /// Things to pick, each with a note.
    Menu,
    /// Lesser things to pick.
    Shortcuts,
    /// A board's words to pick, with who found each. They have up to this many letters.
    Findings(usize),
    /// Words to read, of up to this many letters.
    Words(usize),
    /// Short labels.
    Tags,
    /// The letters of a hidden word. One that is still unknown has no text.
    Blanks,
    /// Letters to guess.
    Letters,
    /// Keys for the field before it, where the device has none of its own.
    Keypad,
    /// The names of the weekdays, and then days from a Monday.
    Calendar,
    /// Bars, oldest first.
    Chart,
}

/// One of a [`List`]'s things.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Item<'a> {
    /// What it says.
    pub text: Message<'a>,
    /// What is said about it.
    pub note: Message<'a>,
    /// A sign for its ink or its note, where there is no colour or no room.
    pub mark: &'static str,
    /// How it stands out.
    pub ink: Ink,
    /// What pressing it does.
    pub action: Option<Action>,
    /// The capital on a key that does the same, or `""`.
    pub key: &'static str,
    /// The height of its bar, in percent.
    pub height: u32,
}

/// How something stands out. A front end chooses the colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it")]
pub enum Ink {
    Plain,
    Faint,
    Strong,
    Accent,
    Good,
    Bad,
    Rival,
    Link,
    /// On a ground of the accent's colour.
    Lit,
    LitGood,
    LitBad,
}

/// The goblin's face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it")]
pub enum Mood {
    Sly,
    Bored,
    Cross,
    Gleeful,
    Triumphant,
    Beaten,
}

impl<'a> Node<'a> {
    /// A list that the arrow keys are not on.
    pub fn list(kind: ListKind, len: usize, items: &'a dyn Fn(&mut Items<'_>)) -> Self {
        Self::menu(kind, len, None, items)
    }

    pub(super) fn menu(
        kind: ListKind,
        len: usize,
        chosen: Option<usize>,
        items: &'a dyn Fn(&mut Items<'_>),
    ) -> Self {
        Self::List(List {
            kind,
            len,
            chosen,
            items,
        })
    }
}

pub(super) fn offer(buttons: &[Button], nodes: &mut Nodes<'_>) {
    for &button in buttons {
        nodes(Node::Button(button));
    }
}

#[cfg(feature = "desk")]
impl crate::play::Kit<'_> {
    /// Gives `nodes` an [editor](Editor) of the text that the form has under `name`.
    pub fn editor(
        &self,
        name: &'static str,
        label: Message<'_>,
        lines: usize,
        nodes: &mut Nodes<'_>,
    ) {
        self.with_text(name, |text| {
            nodes(Node::Editor(Editor {
                name,
                label,
                lines,
                text,
            }))
        });
    }
}

impl<'a> Choice<'a> {
    /// One that the arrow keys are not on, whose value is the option at `place`.
    pub fn new(number: usize, name: Message<'a>, options: &'a [Message<'a>], place: usize) -> Self {
        Self {
            number,
            name,
            value: options.get(place).copied().unwrap_or(Message::Nothing),
            options,
            place: Some(place),
            is_chosen: false,
        }
    }

    /// Takes the next option or the one before, going round. From any other value, the first.
    pub(crate) fn step(&self, is_forwards: bool) -> Action {
        let len = self.options.len();
        let next = |place| (place + if is_forwards { 1 } else { len - 1 }) % len;
        Action::Choose(self.number, self.place.map_or(0, next))
    }
}

impl<'a> Item<'a> {
    /// One that only says its text.
    pub fn new(ink: Ink, text: Message<'a>) -> Self {
        Self {
            text,
            note: Message::Nothing,
            mark: "",
            ink,
            action: None,
            key: "",
            height: 0,
        }
    }

    /// With a note, and its mark.
    pub fn noted(self, note: Message<'a>, mark: &'static str) -> Self {
        Self { note, mark, ..self }
    }

    /// With what pressing it does.
    pub fn doing(mut self, action: Action) -> Self {
        self.action = Some(action);
        self
    }
}

impl Ink {
    /// Whether the colour is the ground's, and not the text's.
    pub fn is_lit(self) -> bool {
        self != self.unlit()
    }

    /// Its colour, on the ordinary ground.
    pub fn unlit(self) -> Self {
        match self {
            Self::Lit => Self::Accent,
            Self::LitGood => Self::Good,
            Self::LitBad => Self::Bad,
            other => other,
        }
    }
}
