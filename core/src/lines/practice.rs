//! The dialogue of a practice. Nothing can be covered here, so the clue is the question.

use super::{
    document::{document, paragraph},
    output::{Line, Output},
};
use crate::{
    commands::is_named,
    messages::Message,
    pages::{digits, introduction, verdict},
    play::Wordhoard,
};

pub(super) fn greet(game: &Wordhoard<'_>, out: &mut Output<'_>) {
    introduction(game, Message::ReadAndWrite, &mut document(out));
    (game.practice().into_iter()).for_each(|practice| digits(practice, &mut document(out)));
    ask(game, out);
}

pub(super) fn enter(game: &mut Wordhoard<'_>, line: Line<'_>, out: &mut Output<'_>) {
    out.end_unechoed_line();
    match line {
        Ok(line) if is_named(line, "/quit") => return game.leave(),
        Ok([b'/', ..]) => return greet(game, out),
        Ok(line) => {
            let attempt = game.answer(str::from_utf8(line).unwrap_or_default());
            (attempt.iter()).for_each(|attempt| verdict(attempt, &mut document(out)));
        }
        Err(mistake) => out.apologise(&mistake),
    }
    ask(game, out);
}

/// Asks for the word, if one is left.
pub(super) fn ask(game: &Wordhoard<'_>, out: &mut Output<'_>) {
    let Some(practice) = game.practice() else {
        return;
    };
    let Some(word) = practice.word() else { return };
    let (known, total) = (practice.known() as u32, practice.total() as u32);
    out.put("\n");
    out.say(Message::KnownSoFar(known, total));
    match game.clue_for(&word) {
        clue if clue.is_empty() => out.say(Message::Shuffled(&game.shuffled(&word))),
        clue => paragraph(Message::Clue(&clue), out),
    }
    out.prompt(Message::Heading(&Message::Spelling));
    out.put(" ");
}
