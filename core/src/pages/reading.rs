//! What is only to be read, on a page or in lines.

use super::node::{Ink, Item, ListKind, Node, Nodes, offer};
use crate::{
    action::Button,
    commands::{MOST_PLAYERS, Verb},
    messages::Message,
    name::Name,
    play::{BoggleMatch, Kit, Together, Winner, Wordhoard},
    text::{Phrase, joined, phrase},
    word::Word,
};

pub(crate) fn rules(nodes: &mut Nodes<'_>) {
    nodes(Node::Title(Message::Name(Verb::Rules), Message::Nothing));
    for (verb, rules) in [
        (Verb::Boggle, Message::AllOfBoggle),
        (Verb::Daily, Message::AllOfDaily),
        (Verb::Goblin, Message::AllOfGoblin),
        (Verb::Together, Message::AllOfTogether),
    ] {
        nodes(Node::Heading(Message::Name(verb)));
        nodes(Node::Paragraph(Ink::Plain, rules));
    }
    nodes(Node::Button(Button::Leave));
}

/// How a round of several players or a practice went.
pub(crate) fn summary(game: &Wordhoard<'_>, nodes: &mut Nodes<'_>) {
    if let Some((together, boggle)) = game.together().zip(game.boggle()) {
        standings(together, boggle, nodes);
    } else if let Some(practice) = game.practice() {
        nodes(Node::Title(Message::Name(Verb::Practice), Message::Nothing));
        let (total, hard) = (practice.total() as u32, || {
            practice.hard_words().map(|word| word.text)
        });
        nodes(Node::Notice(Ink::Good, Message::WellDone(total)));
        if !words(Message::TheseWereHard, hard, nodes) {
            nodes(Node::Paragraph(Ink::Plain, Message::NoneWasHard));
        }
        if game.lesson().is_some() {
            nodes(Node::Button(Button::HandIn));
        }
    }
    offer(&[Button::Again, Button::Home, Button::Quit], nodes);
}

/// What `word` means, if that is known. Says whether it is.
pub(crate) fn explain(kit: &Kit<'_>, word: Word<'_>, ink: Ink, nodes: &mut Nodes<'_>) -> bool {
    let definition = kit.definition(word);
    if !definition.is_empty() {
        nodes(Node::Paragraph(ink, Message::Means(&word, &definition)));
    }
    !definition.is_empty()
}

fn standings(together: &Together<'_>, boggle: &BoggleMatch<'_>, nodes: &mut Nodes<'_>) {
    let alphabet = boggle.alphabet();
    let players = || together.players().iter().enumerate();
    let leads = |&(player, _): &(usize, _)| together.result_of(player, boggle) != Winner::Opponent;
    nodes(Node::Title(Message::Name(Verb::Together), Message::Nothing));
    announce(
        Ink::Good,
        || players().filter(leads).map(|(_, name)| name),
        nodes,
    );
    for (player, name) in players() {
        let score = together.score_of(player, boggle);
        let standing = Message::Standing(name, score, together.share_of(player, boggle));
        nodes(Node::Paragraph(Ink::Strong, standing));
    }
    for (player, name) in players() {
        let found = |is_shared| {
            let sheet = together.words_of(player);
            (sheet.filter(move |word| word.1 == is_shared))
                .map(|word| phrase(alphabet.text(word.0)))
        };
        words(Message::FoundAlone(name), || found(false), nodes);
        words(Message::FoundToo(name), || found(true), nodes);
    }
}

/// Says who won, given those who have the most.
pub(super) fn announce<'n, I: Iterator<Item = &'n Name>>(
    ink: Ink,
    leaders: impl Fn() -> I,
    nodes: &mut Nodes<'_>,
) {
    let len = leaders().count();
    let others = joined(", ", || leaders().take(len - 1));
    let headline = match (len, leaders().last()) {
        (1, Some(name)) => Message::Wins(name),
        (..=MOST_PLAYERS, Some(last)) => Message::DrawBetween(&others, last),
        _ => Message::Draw,
    };
    nodes(Node::Notice(ink, headline));
}

/// Some words under a heading, if there are any.
pub(super) fn words<I: Iterator<Item = Phrase>>(
    heading: Message<'_>,
    words: impl Fn() -> I,
    nodes: &mut Nodes<'_>,
) -> bool {
    let len = words().count();
    if len > 0 {
        nodes(Node::Heading(heading));
        nodes(Node::list(ListKind::Tags, len, &|items| {
            for (place, word) in words().enumerate() {
                items(place, Item::new(Ink::Plain, Message::Text(&word)));
            }
        }));
    }
    len > 0
}
