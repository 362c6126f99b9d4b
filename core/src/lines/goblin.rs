//! What the goblin says. His lines are an interface: scripts rely on them byte for byte.

use super::{
    line::{Line, Spoiled},
    output::Output,
};
use crate::{
    goblin::Reply,
    play::{GoblinMatch, Winner, Wordhoard},
    text::{Ascii, Counted},
};

const PROMPT: &str = "Goblin says \"Guess a letter\": ";
const ONE_LETTER: &str = "Goblin says \"One letter! Guess a single letter\": ";
const HELP: &str = "\
Type one letter at a time. Only a new, wrong one costs a guess.
/hint  suggest a letter
/quit  leave this game
";
const DEBUG_RULE: usize = 50;

pub(super) fn greet(game: &GoblinMatch<'_>, out: &mut Output<'_>) {
    let options = game.options();
    // A player who did not choose both numbers must be told them.
    if options.letters.is_none() || options.guesses.is_none() || options.varied {
        out.put("The goblin has your stuff. Find his word to win it back (/help for more).\n");
        show_position(game, out);
    }
    list_candidates(game, out);
    out.put(PROMPT);
}

#[inline(never)] // Keeps its locals off a small stack while the menu deals a board.
pub(super) fn enter(game: &mut Wordhoard<'_>, line: Line<'_>, out: &mut Output<'_>) {
    let mut reply = None;
    let is = |command: &[u8]| line.is_ok_and(|line| line.eq_ignore_ascii_case(command));
    match line {
        _ if is(b"/quit") => game.leave(),
        _ if is(b"/help") => game.goblin().into_iter().for_each(|game| help(game, out)),
        _ if is(b"/hint") => {
            if let Some(hint) = game.letter_hint() {
                writeln!(
                    out,
                    "Hint: try '{}'",
                    game.kit().alphabet.show(&[hint.letter])
                );
            }
        }
        Err(cause @ Spoiled::KeysLost) => out.apologise(&cause),
        _ => {
            let guessed = game.guess(line.unwrap_or_default());
            reply = guessed.inspect_err(|error| out.apologise(error)).ok();
        }
    }
    if let Some(game) = game.goblin() {
        let prompt = reply.map_or(PROMPT, |reply| answer(game, reply, out));
        out.put(if game.winner().is_none() { prompt } else { "" });
    }
}

pub(super) fn redraw(game: &GoblinMatch<'_>, out: &mut Output<'_>) {
    show_position(game, out);
    out.put(PROMPT);
}

pub(super) fn conclude(game: &GoblinMatch<'_>, out: &mut Output<'_>) {
    if game.winner() == Some(Winner::Player) {
        out.put("Goblin says \"You win... here's your stuff. But I'll get you next time!\"\n");
    } else if let Some(word) = game.word() {
        let word = game.alphabet().show(word.as_word().as_bytes());
        writeln!(
            out,
            "Goblin says \"I win! I was thinking of the word '{word}'"
        );
        out.put("Your stuff is all mine... I'll come back for more soon!\"\n");
    }
}

/// Says the reply, and returns the prompt that follows it.
fn answer(game: &GoblinMatch<'_>, reply: Reply, out: &mut Output<'_>) -> &'static str {
    let clues = game.alphabet().show(game.goblin().clues().pattern());
    let left = game.goblin().guesses_left();
    match reply {
        Reply::Invalid => return ONE_LETTER,
        Reply::Repeated => {
            list_guesses("Goblin says \"You already guessed", game, out);
            return "Guess a new letter\": ";
        }
        Reply::Right => writeln!(out, "Goblin says \"Yeah, yeah, it's like this: {clues}\""),
        Reply::Wrong => writeln!(out, "Goblin says \"No dice! {left} wrong guesses left...\""),
    }
    list_candidates(game, out);
    PROMPT
}

fn help(game: &GoblinMatch<'_>, out: &mut Output<'_>) {
    out.put(HELP);
    out.put(match game.options().repeats {
        true => "His word may repeat a letter.\n",
        false => "His word has no repeated letter.\n",
    });
    if game.goblin().guessed().next().is_some() {
        list_guesses("Letters tried", game, out);
    }
    show_position(game, out);
}

fn list_guesses(heading: &str, game: &GoblinMatch<'_>, out: &mut Output<'_>) {
    out.put(heading);
    for (index, guess) in game.goblin().guessed().enumerate() {
        out.put(if index == 0 { ": " } else { ", " });
        out.put_letters(game.alphabet(), &[guess]);
    }
    out.put("\n");
}

fn show_position(game: &GoblinMatch<'_>, out: &mut Output<'_>) {
    let (clues, left) = (game.goblin().clues(), game.goblin().guesses_left());
    let letters = Counted(clues.letters() as u32, "letter");
    let clues = game.alphabet().show(clues.pattern());
    let guesses = Ascii(if left == 1 { b"guess" } else { b"guesses" });
    writeln!(
        out,
        "{clues} has {letters}, and you have {left} wrong {guesses}."
    );
}

fn list_candidates(game: &GoblinMatch<'_>, out: &mut Output<'_>) {
    if game.options().debug {
        out.repeat("-", DEBUG_RULE);
        let mut separator = "\n";
        game.goblin().for_each_candidate(|word| {
            out.put(separator);
            out.put_letters(game.alphabet(), word.as_bytes());
            separator = ", ";
        });
        out.put("\n");
        out.repeat("-", DEBUG_RULE);
        out.put("\n");
    }
}
