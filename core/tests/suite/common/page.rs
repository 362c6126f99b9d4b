//! A page's nodes, as a test reads them.

use wordhoard_core::{
    messages::Message,
    pages::{Node, Pages},
    play::Wordhoard,
};

/// All that the page says, with a line for each node.
pub(crate) fn text_of(pages: &mut Pages, game: &mut Wordhoard<'_>) -> String {
    let mut page = String::new();
    pages.describe(game, &mut |node| page += &(line_of(&node) + "\n"));
    page
}

fn line_of(node: &Node<'_>) -> String {
    match node {
        Node::Title(first, second) | Node::Fact(first, second) | Node::Draft(first, second) => {
            format!("{first} {second}")
        }
        Node::Heading(text)
        | Node::Paragraph(_, text)
        | Node::Notice(_, text)
        | Node::Code(text)
        | Node::Link(text, _)
        | Node::Goblin(_, text, _) => text.to_string(),
        Node::Meter(_, name, figure, _) => format!("{name} {figure}"),
        Node::Board(tiles) => format!(
            "{:?} {}",
            Vec::from_iter((0..tiles.size.cells()).map(tiles.tile)),
            tiles.turns
        ),
        Node::Choice(choice) => format!("{} {} {}", choice.name, choice.value, choice.is_chosen),
        Node::Spelling(_, label, word, _) => format!("{label} {word}"),
        Node::Field(question, typed) => format!("{question} {typed}"),
        Node::Editor(editor) => format!("{} {}", editor.label, editor.text),
        Node::Dialog(question, [yes, no]) => {
            format!(
                "{question} {} {}",
                Message::Button(*yes),
                Message::Button(*no)
            )
        }
        Node::List(list) => {
            let mut line = format!("{:?} {:?}:", list.kind, list.chosen);
            (list.items)(&mut |_, item| line += &format!(" {} {}", item.text, item.note));
            line
        }
        Node::Button(button) => Message::Button(*button).to_string(),
        _ => String::new(),
    }
}
