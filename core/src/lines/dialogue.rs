//! What is said around a match of any game.

use super::{
    boggle,
    document::{define, document, paragraph},
    ending, goblin,
    output::{Line, Output},
    practice,
};
use crate::{
    commands::HAS_PLAY,
    messages::Message,
    pages::summary,
    play::{Match, Series, Together, Wordhoard},
};

/// Writes a match's opening lines and, unless it is already over, its first prompt.
pub(crate) fn greet(game: &mut Wordhoard<'_>, out: &mut Output<'_>) {
    if game.is_plays() {
        out.tell_fault(game);
        let turn = game.together().and_then(Together::turn);
        match (turn, game.practice()) {
            (Some(name), _) if game.is_hidden => return out.prompt(Message::TurnOf(name)),
            (_, Some(_)) => return practice::greet(game, out),
            _ => introduce(game, out),
        }
        // Lines have no pause.
        game.set_hidden(false);
    }
    match &game.current {
        Some(Match::Goblin(goblin)) => goblin::greet(goblin, out),
        Some(Match::Boggle(boggle)) => boggle::greet(boggle, game, out),
        _ => {}
    }
}

/// Plays a line, and prompts again if the match goes on.
pub(crate) fn enter(game: &mut Wordhoard<'_>, line: Line<'_>, out: &mut Output<'_>) {
    if HAS_PLAY && game.is_hidden {
        game.set_hidden(false);
        out.end_unechoed_line();
        greet(game, out);
        if line.is_ok_and(<[u8]>::is_empty) {
            return;
        }
    }
    match game.goblin() {
        Some(_) => goblin::enter(game, line, out),
        None if game.practice().is_some() => practice::enter(game, line, out),
        None => boggle::enter(game, line, out),
    }
}

/// Takes the end of the input.
pub(crate) fn hang_up(game: &mut Wordhoard<'_>, out: &mut Output<'_>) {
    match game.goblin() {
        Some(_) => out.echo("\n"),
        None => out.put("\n"),
    }
    game.stop();
}

/// Shows where the match stands, and prompts.
pub(crate) fn redraw(game: &Wordhoard<'_>, out: &mut Output<'_>) {
    match game.current.as_ref().filter(|_| !game.is_hidden) {
        Some(Match::Goblin(goblin)) => goblin::redraw(goblin, out),
        Some(Match::Boggle(boggle)) => boggle::redraw(boggle, out),
        Some(Match::Practice(_)) if HAS_PLAY => practice::ask(game, out),
        _ => {}
    }
}

/// Tells how a match ended, and leaves it for the next or for none.
pub(crate) fn conclude(game: &mut Wordhoard<'_>, out: &mut Output<'_>) {
    match (&game.current, &game.series) {
        // It is the next player's turn, and what was typed must be out of their sight.
        _ if game.winner().is_none() => return out.clear(),
        (_, Series::Together(_)) if HAS_PLAY => summary(game, &mut document(out)),
        (Some(Match::Practice(_)), _) if HAS_PLAY => {
            out.put("\n");
            summary(game, &mut document(out));
        }
        (Some(Match::Goblin(goblin)), _) => {
            goblin::conclude(goblin, out);
            if let (Some(word), true) = (goblin.word(), game.is_plays()) {
                define(game, word.as_word(), out);
            }
        }
        (Some(Match::Boggle(boggle)), _) => ending::conclude(boggle, game, out),
        _ => {}
    }
    game.leave();
}

/// Who is playing, the rules the first time, and what there is to beat.
fn introduce(game: &mut Wordhoard<'_>, out: &mut Output<'_>) {
    if let Some(name) = game.player().filter(|_| game.together().is_none()) {
        out.say(Message::PlayingAs(&name));
    }
    (game.new_to().into_iter()).for_each(|kind| paragraph(Message::HowToPlay(kind), out));
    if let Some(score) = game.boggle().and_then(|boggle| boggle.challenger()) {
        out.say(Message::AChallenge(score));
    }
    if let Some(progress) = game.daily() {
        let (date, enough) = (progress.daily.date, progress.words_for_streak());
        out.say(Message::DailyTerms(date, enough));
        if let words @ 1.. = progress.words() {
            out.say(Message::DailyRank(progress.rank(), words));
        }
    }
}
