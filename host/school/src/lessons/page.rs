//! The desk's pages, and what is on each.

use wordhoard_core::{
    messages::Message,
    pages::{Button, Node, Nodes},
    play::Wordhoard,
};

use super::{
    cupboard::{Cupboard, Kept},
    device::Device,
    draft::Draft,
    handing_in, marks, overview,
    printing::Printing,
    words::Notice,
};
use crate::class::Class;

pub(super) enum Page {
    Closed,
    /// All the lessons, and a new one.
    All(Draft),
    One(Kept, View),
    HandingIn,
}

pub(super) enum View {
    Words,
    Deleting,
    Editing(Draft),
    /// With its link, if the game has an address.
    Sharing(Option<String>),
    Printing(Printing),
    Marking(Class),
}

impl Page {
    pub(super) fn describe(
        &self,
        game: &mut Wordhoard<'_>,
        notice: Option<&Notice>,
        device: &dyn Device,
        nodes: &mut Nodes<'_>,
    ) {
        let (name, title) = match self {
            Self::Closed => return,
            Self::All(_) => (Button::Lessons, ""),
            Self::One(kept, view) => (view.name(), kept.lesson().title),
            Self::HandingIn => (Button::HandIn, game.lesson().map_or("", |it| it.title)),
        };
        nodes(match name {
            Button::Lessons if !title.is_empty() => {
                Node::Title(Message::Text(&title), Message::Nothing)
            }
            _ => Node::Title(Message::Button(name), Message::Text(&title)),
        });
        if let Self::One(_, View::Deleting) = self {
            let answers = [Button::Delete, Button::Cancel];
            nodes(Node::Dialog(Message::AskDeleteLesson, answers));
        }
        if let Some(Notice(ink, text)) = notice {
            nodes(Node::Notice(*ink, Message::Text(text)));
        }
        match self {
            Self::Closed => {}
            Self::All(draft) => {
                let all = Cupboard::read(&device.stored()).unwrap_or_default();
                overview::all(&all, game, nodes);
                draft.describe(game, nodes);
                nodes(Node::Button(Button::Save));
                nodes(Node::Button(Button::Home));
            }
            Self::One(kept, View::Words | View::Deleting) => overview::one(kept, game, nodes),
            Self::One(_, View::Editing(draft)) => {
                draft.describe(game, nodes);
                nodes(Node::Button(Button::Save));
                nodes(Node::Button(Button::Cancel));
            }
            Self::One(_, View::Sharing(link)) => overview::sharing(link.as_deref(), nodes),
            Self::One(_, View::Printing(printing)) => printing.describe(nodes),
            Self::One(_, View::Marking(class)) => marks::describe(class, nodes),
            Self::HandingIn => handing_in::describe(game, nodes),
        }
    }
}

impl View {
    /// The button that leads to it.
    fn name(&self) -> Button {
        match self {
            Self::Words | Self::Deleting => Button::Lessons,
            Self::Editing(_) => Button::Edit,
            Self::Sharing(_) => Button::Share,
            Self::Printing(_) => Button::Print,
            Self::Marking(_) => Button::Class,
        }
    }
}
