//! What the room and the phones both see.

use crate::{
    action::Button,
    messages::Message,
    pages::{
        draft::Cells,
        node::{Ink, Node, Nodes, offer},
        reading::explain,
        scoreboard,
    },
    play::{Party, Stage},
};

/// What a front end keeps at hand for when it cannot reach the party: a notice, and the buttons
/// of a word that has been tapped out.
pub fn describe_cut_off(nodes: &mut Nodes<'_>) {
    nodes(Node::Notice(Ink::LitBad, Message::CutOff));
    offer(&[Button::Clear, Button::Submit], nodes);
}

/// The whole page, if the stage is one that has only a line to read. Says whether it is.
pub(super) fn interlude(party: &Party<'_>, nodes: &mut Nodes<'_>) -> bool {
    let line = match party.stage() {
        Stage::Countdown => Message::Number(party.countdown()),
        Stage::Closing => Message::TimeIsUp,
        Stage::Over => Message::PartyIsOver,
        _ => return false,
    };
    nodes(Node::Logo);
    if party.stage() == Stage::Countdown {
        nodes(Node::Paragraph(Ink::Strong, Message::GetReady));
    }
    nodes(Node::Notice(Ink::Lit, line));
    true
}

/// The board of a judged round, with the best word that nobody found on it and under it.
pub(super) fn best_missed(party: &Party<'_>, turns: u8, nodes: &mut Nodes<'_>) {
    let Some(boggle) = party.boggle() else { return };
    let (round, word) = (boggle.round(), party.best_missed().next());
    let path = word.and_then(|word| round.board().trace(word).ok()?);
    let cells = Cells::from_iter(
        path.iter()
            .flat_map(|path| path.cells())
            .map(|cell| cell as u8),
    );
    scoreboard::board(&party.game, (turns, u128::MAX), (&cells, Ink::Lit), nodes);
    if let Some(word) = word {
        let text = boggle.alphabet().show_capitals(word.as_bytes());
        let missed = Message::NobodyFound(&text, round.rules().points(word.len()));
        nodes(Node::Paragraph(Ink::Strong, missed));
        explain(party.kit(), word, Ink::Plain, nodes);
    }
    if let Some(error) = party.failure() {
        nodes(Node::Notice(Ink::Bad, Message::Sorry(error)));
    }
}
