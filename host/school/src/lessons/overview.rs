//! The lessons that there are, one of them, and how to pass it on.

use wordhoard_core::{
    messages::Message,
    pages::{Action, Button, Ink, Item, ListKind, Node, Nodes},
    play::Wordhoard,
};

use super::{
    cupboard::{Cupboard, Kept},
    draft,
};

/// The most bytes that a QR code holds.
const LONGEST_QR: usize = 2953;

/// Newest first. Each is picked by its number.
pub(super) fn all(cupboard: &Cupboard, game: &Wordhoard<'_>, nodes: &mut Nodes<'_>) {
    if cupboard.lessons.is_empty() {
        return;
    }
    nodes(Node::list(
        ListKind::Menu,
        cupboard.lessons.len(),
        &|items| {
            for (place, kept) in cupboard.lessons.iter().rev().enumerate() {
                let (lesson, number) = (kept.lesson(), kept.number);
                let title = match lesson.title {
                    "" => Message::LessonNumber(number),
                    _ => Message::Text(&lesson.title),
                };
                let (ink, note) = match game.lesson() == Some(lesson) {
                    true => (Ink::Good, Message::InUse),
                    false => (
                        Ink::Strong,
                        Message::WordsToSpell(lesson.entries().count() as u32),
                    ),
                };
                let item = Item::new(ink, title).noted(note, "");
                items(place, item.doing(Action::Pick(number)));
            }
        },
    ));
    nodes(Node::Heading(Message::NewLesson));
}

/// What can be done with a lesson, and its words.
pub(super) fn one(kept: &Kept, game: &Wordhoard<'_>, nodes: &mut Nodes<'_>) {
    use Button::*;
    let mut buttons = vec![Practise, Share, Print, Class, Edit, Delete];
    if game.lesson() == Some(kept.lesson()) {
        buttons.extend([HandIn, PutAway]);
    }
    nodes(Node::list(ListKind::Shortcuts, buttons.len(), &|items| {
        for (place, &button) in buttons.iter().enumerate() {
            let item = Item::new(Ink::Strong, Message::Button(button));
            items(place, item.doing(Action::Button(button)));
        }
    }));
    draft::list(kept.lesson().entries(), nodes);
    nodes(Node::Button(Back));
}

/// With no `link`, the game is a file.
pub(super) fn sharing(link: Option<&str>, nodes: &mut Nodes<'_>) {
    if let Some(link) = link {
        nodes(Node::Paragraph(Ink::Plain, Message::AboutLessonLink));
        nodes(match link.len() {
            ..=LONGEST_QR => Node::Qr(link),
            _ => Node::Paragraph(Ink::Faint, Message::TooLongForQr),
        });
        nodes(Node::Code(Message::Text(&link)));
        nodes(Node::Button(Button::Copy));
    } else {
        nodes(Node::Paragraph(Ink::Plain, Message::AboutLessonPage));
    }
    nodes(Node::Button(Button::SavePage));
    nodes(Node::Button(Button::Back));
}
