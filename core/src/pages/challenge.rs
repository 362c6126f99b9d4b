//! Asks for a friend's challenge.

use super::node::{Node, Nodes, offer};
use crate::{
    action::{Action, Button},
    commands::Verb,
    messages::Message,
    text::{Phrase, is_active, phrase},
};

/// No code is shorter, and few words of a message are as long.
const SHORTEST_CODE: usize = 16;

#[derive(Default)]
pub(super) struct ChallengePage {
    typed: Phrase,
}

impl ChallengePage {
    /// Gives the code, once the player is done. It may have come in a link or a message.
    pub(super) fn act(&mut self, action: Action) -> Option<Phrase> {
        match action {
            Action::Type(glyph) | Action::Paste(glyph) => {
                // A link has its code at the end.
                while self
                    .typed
                    .push(if is_active(glyph) { ' ' } else { glyph })
                    .is_err()
                {
                    self.typed.remove(0);
                }
            }
            Action::Backspace => _ = self.typed.pop(),
            Action::EraseAll => self.typed.clear(),
            Action::Button(Button::Done) => {
                let parts = self.typed.split("%20");
                let words = parts.flat_map(|part| part.split(|c: char| !c.is_ascii_alphanumeric()));
                let code = words.filter(|word| word.len() >= SHORTEST_CODE).last();
                return Some(phrase(code.unwrap_or(&self.typed)));
            }
            _ => {}
        }
        None
    }

    pub(super) fn describe(&self, nodes: &mut Nodes<'_>) {
        nodes(Node::Title(
            Message::Name(Verb::Challenge),
            Message::Nothing,
        ));
        nodes(Node::Field(Message::AskCode, &self.typed));
        offer(&[Button::Done, Button::Leave], nodes);
    }
}
