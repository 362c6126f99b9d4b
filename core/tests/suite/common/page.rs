//! A page's nodes, as a test reads them.

use wordhoard_core::{
    alphabet::Language,
    messages::Message,
    pages::{Node, Nodes, Pages},
    play::Wordhoard,
};

/// All that the page says, with a line for each node.
pub(crate) fn text_of(pages: &mut Pages, game: &mut Wordhoard<'_>) -> String {
    text_in(game.messages(), |nodes| pages.describe(game, nodes))
}

pub(crate) fn text_in(language: Language, describe: impl FnOnce(&mut Nodes<'_>)) -> String {
    let mut page = String::new();
    describe(&mut |node| page += &(line_of(&node, language) + "\n"));
    page
}

fn line_of(node: &Node<'_>, language: Language) -> String {
    let say = |message: &Message<'_>| message.in_language(language).to_string();
    match node {
        Node::Title(first, second) | Node::Fact(first, second) | Node::Draft(first, second) => {
            format!("{} {}", say(first), say(second))
        }
        Node::Heading(text)
        | Node::Paragraph(_, text)
        | Node::Notice(_, text)
        | Node::Cheer(text)
        | Node::Code(text)
        | Node::Link(text, _)
        | Node::Goblin(_, text, _) => say(text),
        Node::Meter(_, name, figure, _) => format!("{} {}", say(name), say(figure)),
        Node::Board(tiles) => format!(
            "{:?} {}",
            Vec::from_iter((0..tiles.size.cells()).map(tiles.tile)),
            tiles.turns
        ),
        Node::Spelling(_, label, word, _) => format!("{} {word}", say(label)),
        Node::Choice(choice) => format!(
            "{} {} {}",
            say(&choice.name),
            say(&choice.value),
            choice.is_chosen
        ),
        Node::Field(question, typed) => format!("{} {typed}", say(question)),
        Node::Editor(editor) => format!("{} {}", say(&editor.label), editor.text),
        Node::Dialog(question, answers) => {
            let [yes, no] = answers.map(|answer| say(&Message::Button(answer)));
            format!("{} {yes} {no}", say(question))
        }
        Node::List(list) => {
            let mut items = vec![String::new(); list.len];
            (list.items)(&mut |place, item| {
                items[place] = format!(" {} {}", say(&item.text), say(&item.note))
            });
            format!("{:?} {:?}:{}", list.kind, list.chosen, items.concat())
        }
        Node::Row(cells) => String::from_iter(
            cells
                .iter()
                .map(|it| format!("{}{} ", say(&it.text), say(&it.note))),
        ),
        Node::Button(button) => say(&Message::Button(*button)),
        _ => String::new(),
    }
}
