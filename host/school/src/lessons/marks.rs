//! The class's table.

use wordhoard_core::{
    messages::Message,
    pages::{Button, Ink, Item, ListKind, Node, Nodes},
};

use crate::class::{Class, Standing, Tries};

pub(super) fn describe(class: &Class, nodes: &mut Nodes<'_>) {
    if class.pupils().is_empty() {
        nodes(Node::Paragraph(Ink::Plain, Message::NoResultsYet));
        nodes(Node::Button(Button::AddFiles));
    } else {
        hardest(class, nodes);
        table(class, nodes);
        nodes(Node::Button(Button::AddFiles));
        nodes(Node::Button(Button::SaveCsv));
    }
    nodes(Node::Button(Button::Back));
}

fn hardest(class: &Class, nodes: &mut Nodes<'_>) {
    for (place, hard) in class.hardest().iter().enumerate() {
        if place == 0 {
            nodes(Node::Heading(Message::HardestWords));
        }
        let slipped = Message::Slipped(hard.slipped, hard.tried, &hard.typed);
        nodes(Node::Fact(Message::Text(&hard.word), slipped));
    }
}

fn table(class: &Class, nodes: &mut Nodes<'_>) {
    nodes(Node::Heading(Message::Pupils));
    nodes(Node::list(ListKind::Tags, Standing::ALL.len(), &|items| {
        (Standing::ALL.into_iter().enumerate())
            .for_each(|(place, standing)| items(place, sign(standing, Message::Nothing)));
    }));
    let words = class.words();
    let mut head = vec![Item::new(Ink::Faint, Message::Pupils)];
    head.extend((words.iter()).map(|word| Item::new(Ink::Strong, Message::Text(word))));
    nodes(Node::Row(&head));
    for pupil in class.pupils() {
        let tries = Vec::from_iter(words.iter().map(|word| pupil.tries(word)));
        let typed = Vec::from_iter(tries.iter().copied().map(Tries::typed));
        let mut row = vec![Item::new(Ink::Strong, Message::Text(&pupil.label))];
        row.extend(
            tries
                .iter()
                .zip(&typed)
                .map(|(tries, typed)| match tries.standing() {
                    Some(standing) => sign(standing, Message::Text(typed)),
                    None => Item::new(Ink::Faint, Message::Nothing),
                }),
        );
        nodes(Node::Row(&row));
    }
}

fn sign(standing: Standing, note: Message<'_>) -> Item<'_> {
    let (ink, mark) = match standing {
        Standing::FirstTime => (Ink::Good, "✓"),
        Standing::Later => (Ink::Rival, "↻"),
        Standing::NotYet => (Ink::Bad, "✗"),
    };
    Item::new(ink, standing.name()).noted(note, mark)
}
