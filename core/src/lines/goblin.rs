//! The dialogue of a game of Goblin.

use core::fmt::{self, Display, Write};

use super::output::{Line, Output};
use crate::{
    commands::{Mistake, is_named},
    goblin::Reply,
    messages::Message,
    play::{GoblinMatch, Winner, Wordhoard},
    text::joined,
};

const DEBUG_RULE: usize = 50;

pub(super) fn greet(game: &GoblinMatch<'_>, out: &mut Output<'_>) {
    let options = game.options();
    // A player who did not choose both numbers must be told them.
    if options.letters.is_none() || options.guesses.is_none() || options.varied {
        out.say(Message::GoblinIntroduction);
        show_position(game, out);
    }
    list_candidates(game, out);
    out.prompt(Message::SaysGuess);
}

#[inline(never)] // Keeps its locals off a small stack while the menu deals a board.
pub(super) fn enter(game: &mut Wordhoard<'_>, line: Line<'_>, out: &mut Output<'_>) {
    let is = |command: &str| line.is_ok_and(|line| is_named(line, command));
    let mut reply = None;
    match line {
        _ if is("/quit") => game.leave(),
        _ if is("/help") => game.goblin().into_iter().for_each(|game| help(game, out)),
        _ if is("/hint") => {
            if let Some(hint) = game.letter_hint() {
                out.say(Message::LetterHint(
                    &game.kit().alphabet.show(&[hint.letter]),
                ));
            }
        }
        Err(cause @ Mistake::KeysLost) => out.apologise(&cause),
        _ => {
            let guessed = game.guess(line.unwrap_or_default());
            reply = guessed.inspect_err(|error| out.apologise(error)).ok();
        }
    }
    let Some(game) = game.goblin() else { return };
    match reply {
        Some(Reply::Invalid) => return out.prompt(Message::SaysOneLetter),
        Some(Reply::Repeated) => return out.prompt(Message::SaysRepeated(&guesses(game))),
        Some(Reply::Right) => out.say(Message::SaysRight(&pattern(game))),
        Some(Reply::Wrong) => out.say(Message::SaysWrong(game.goblin().guesses_left())),
        None => {}
    }
    if reply.is_some() {
        list_candidates(game, out);
    }
    if game.winner().is_none() {
        out.prompt(Message::SaysGuess);
    }
}

pub(super) fn redraw(game: &GoblinMatch<'_>, out: &mut Output<'_>) {
    show_position(game, out);
    out.prompt(Message::SaysGuess);
}

pub(super) fn conclude(game: &GoblinMatch<'_>, out: &mut Output<'_>) {
    if game.winner() == Some(Winner::Player) {
        out.say(Message::SaysYouWin);
    } else if let Some(word) = &game.word() {
        out.say(Message::SaysIWin(&game.alphabet().show(word.as_ref())));
    }
}

fn help(game: &GoblinMatch<'_>, out: &mut Output<'_>) {
    out.say(Message::GoblinHelp);
    out.say(Message::Repeats(game.options().repeats));
    show_position(game, out);
}

fn pattern(game: &GoblinMatch<'_>) -> impl Display {
    game.alphabet().show(game.goblin().clues().pattern())
}

fn guesses(game: &GoblinMatch<'_>) -> impl Display {
    joined(", ", || {
        let glyphs = (game.goblin().guessed()).map(|guess| game.alphabet().small(guess));
        glyphs.map(|glyph| fmt::from_fn(move |f| f.write_char(glyph)))
    })
}

fn show_position(game: &GoblinMatch<'_>, out: &mut Output<'_>) {
    let goblin = game.goblin();
    if goblin.guessed().next().is_some() {
        out.say(Message::Tried(&guesses(game)));
    }
    let (letters, left) = (goblin.clues().letters() as u32, goblin.guesses_left());
    out.say(Message::Position(&pattern(game), letters, left));
}

fn list_candidates(game: &GoblinMatch<'_>, out: &mut Output<'_>) {
    if game.options().debug {
        out.repeat("-", DEBUG_RULE);
        let mut separator = "\n";
        game.goblin().for_each_candidate(|word| {
            out.put(separator);
            write!(out, "{}", game.alphabet().show(word.as_bytes()));
            separator = ", ";
        });
        out.put("\n");
        out.repeat("-", DEBUG_RULE);
        out.put("\n");
    }
}
