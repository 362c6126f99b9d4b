//! One pupil's results for the lesson in use, as a file.

use wordhoard_core::{
    commands::Mistake,
    messages::Message,
    pages::{Button, Node, Nodes},
    play::{Name, Wordhoard},
};

use super::{
    device::{Device, File},
    words::Notice,
};
use crate::class::hand_in;

/// The name of its editor.
const NAME: &str = "pupil";

/// On a shared device, the next pupil must not find this one's name.
pub(super) fn forget_name(game: &Wordhoard<'_>) {
    if let Some(form) = game.kit().form {
        form.write(NAME, &"");
    }
}

pub(super) fn file(game: &mut Wordhoard<'_>, device: &dyn Device) -> Result<File, Notice> {
    let player = game.player();
    let typed = || game.kit().with_text(NAME, |name| name.parse::<Name>());
    let name = (player.clone().map_or_else(typed, Ok))
        .map_err(|error| Notice::bad(game, Message::Sorry(&Mistake::from(error))))?;
    let file = game.lesson().map(|lesson| {
        let lines = hand_in(&device.history(), player.as_ref(), lesson, &name);
        // Chromium shares files of only a few kinds, and JSON is not among them.
        File::new(&format!("{name} {}", lesson.title), "txt", lines)
    });
    (file.filter(|file| !file.text.is_empty()))
        .ok_or_else(|| Notice::bad(game, Message::NothingToHandIn))
}

pub(super) fn describe(game: &mut Wordhoard<'_>, nodes: &mut Nodes<'_>) {
    if game.player().is_none() {
        game.kit().editor(NAME, Message::AskName, 1, nodes);
    }
    nodes(Node::Button(Button::HandIn));
    nodes(Node::Button(Button::Home));
}
