//! The page that shows what to send to a friend.

use core::fmt::{self, Display};

use super::{
    errand::Abilities,
    node::{Ink, Node, Nodes, offer},
};
use crate::{
    action::Button,
    alphabet::Language,
    commands::Verb,
    messages::Message,
    play::{Challenge, Wordhoard},
};

/// A daily board's line, or else a round's code: as a link, if the game has an `address`.
pub(super) fn text(
    game: &Wordhoard<'_>,
    code: Option<&Challenge>,
    address: Option<&'static str>,
    language: Language,
) -> Option<impl Display + use<>> {
    let (daily, code) = (game.daily(), code.cloned());
    let has_text = daily.is_some() || code.is_some();
    has_text.then_some(fmt::from_fn(move |f| match (daily, &code, address) {
        (Some(progress), ..) => Message::ShareLine(progress).in_language(language).fmt(f),
        (_, Some(code), Some(address)) => {
            write!(f, "{address}#{}%20{code}", Verb::Challenge.name())
        }
        (_, code, _) => code.iter().try_for_each(|code| code.fmt(f)),
    }))
}

pub(super) fn describe(
    game: &Wordhoard<'_>,
    code: Option<&Challenge>,
    address: Option<&'static str>,
    language: Language,
    abilities: Abilities,
    nodes: &mut Nodes<'_>,
) {
    nodes(Node::Title(
        Message::Button(Button::Share),
        Message::Nothing,
    ));
    let Some(text) = text(game, code, address, language) else {
        nodes(Node::Paragraph(Ink::Plain, Message::TooLargeForACode));
        return nodes(Node::Button(Button::Back));
    };
    if game.daily().is_none() {
        nodes(Node::Paragraph(
            Ink::Plain,
            Message::SendThis(address.is_some()),
        ));
    }
    nodes(Node::Code(Message::Text(&text)));
    if let (Some(boggle), None, false) = (game.boggle(), game.daily(), abilities.has_files) {
        nodes(Node::Code(Message::Replay(&game.replay_line(boggle))));
    }
    offer(&[Button::Copy, Button::Back], nodes);
}
