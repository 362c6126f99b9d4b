//! What is said around a match: only the match's own lines, or all that `play` adds to them.

use super::{
    boggle, ending, goblin,
    line::Line,
    output::{Output, Style},
};
use crate::{
    play::{DailyProgress, Game, Match, Practice, Together, Wordhoard},
    summary::{
        BOGGLE_RULES, GOBLIN_RULES, ShareLine, clue, meaning, practice_results, table_results,
    },
    word::Word,
};

/// As provided, it has a casual match's lines. Firmware that has no [`Play`] links no others.
pub(crate) trait Dialogue {
    /// Says how to start, at a menu that stands in for the home screen.
    fn welcome(&self, _: &mut Wordhoard<'_>, _: &mut Output<'_>) {}

    /// Writes a match's opening lines and, unless it is already over, its first prompt.
    fn greet(&self, game: &mut Wordhoard<'_>, out: &mut Output<'_>) {
        match game.current() {
            Some(Match::Goblin(goblin)) => goblin::greet(goblin, out),
            Some(Match::Boggle(boggle)) => boggle::greet(boggle, game, out),
            None => {}
        }
    }

    /// Plays a line, and prompts again if the match goes on.
    fn enter(&self, game: &mut Wordhoard<'_>, line: Line<'_>, out: &mut Output<'_>) {
        match game.goblin() {
            Some(_) => goblin::enter(game, line, out),
            None => {
                boggle::enter(game, line, out);
                boggle::prompt(game, out);
            }
        }
    }

    /// Tells how a match ended, and leaves it for the next turn or for none.
    fn conclude(&self, game: &mut Wordhoard<'_>, out: &mut Output<'_>) {
        tell_ending(game, out);
        game.leave();
    }

    /// Follows the last turn, or a visit to the full screen.
    fn part(&self, _: &mut Wordhoard<'_>, _: &mut Output<'_>) {}
}

pub(crate) struct Casual;

impl Dialogue for Casual {}

pub(crate) struct Play;

impl Dialogue for Play {
    fn welcome(&self, game: &mut Wordhoard<'_>, out: &mut Output<'_>) {
        if let Some(name) = game.player() {
            writeln!(out, "Playing as {name}.");
        }
        if let Some(DailyProgress { found, total, .. }) = game.todays_progress() {
            writeln!(out, "Today's board: {found}/{total} words.");
        }
        out.put("Type daily, boggle or goblin to play, stats, settings, or help for more.\n");
    }

    fn greet(&self, game: &mut Wordhoard<'_>, out: &mut Output<'_>) {
        tell_fault(game, out);
        if let (Some(name), true) = (game.together().and_then(Together::turn), game.is_hidden()) {
            return write!(
                out,
                "It is {name}'s turn. The others look away. Press Enter to start: "
            );
        } else if let (Some(practice), Some(goblin)) = (game.practice(), game.goblin()) {
            writeln!(
                out,
                "\nKnown: {} of {}.",
                practice.known(),
                practice.total()
            );
            let clue = goblin.secret().map(|word| clue(game, word));
            (clue.filter(|clue| !clue.is_empty()).iter())
                .for_each(|clue| writeln!(out, "Clue: {clue}"));
            return goblin::redraw(goblin, out);
        }
        if !game.is_casual() && game.together().is_none() {
            introduce(game, out);
        }
        Casual.greet(game, out);
    }

    fn enter(&self, game: &mut Wordhoard<'_>, line: Line<'_>, out: &mut Output<'_>) {
        if game.is_hidden() {
            game.set_hidden(false);
            out.end_unechoed_line();
            Casual.greet(game, out);
            if line.is_ok_and(<[u8]>::is_empty) {
                return;
            }
        }
        if game.is_casual() || game.goblin().is_some() {
            return Casual.enter(game, line, out);
        }
        let before = game.daily();
        boggle::enter(game, line, out);
        match (line, game.boggle(), game.daily().zip(before)) {
            (Ok(b"/hint"), Some(boggle), _) => {
                let clue = boggle.hinted_word().map(|word| clue(game, word));
                (clue.filter(|clue| !clue.is_empty()).iter())
                    .for_each(|clue| writeln!(out, "It means: {clue}"));
            }
            (Ok(b"/left"), Some(boggle), Some(_)) => {
                let (used, mut heading) = (boggle.cells_left(), "No word left uses:");
                let tiles = boggle.round().board().tiles().enumerate();
                for (_, tile) in tiles.filter(|&(cell, _)| used >> cell & 1 == 0) {
                    write!(
                        out,
                        "{} {}",
                        core::mem::take(&mut heading),
                        boggle.alphabet().show(tile.letters())
                    );
                }
                out.put(if heading.is_empty() { "\n" } else { "" });
            }
            (_, Some(boggle), Some((now, before))) => {
                let found = boggle.round().found().skip(before.words() as usize);
                found.for_each(|word| explain(game, word.as_word(), out));
                if now.rank() > before.rank() {
                    out.styled(
                        Style::Good,
                        format_args!("New rank: {}!\n", now.rank().name()),
                    );
                }
            }
            _ => {}
        }
        boggle::prompt(game, out);
    }

    fn conclude(&self, game: &mut Wordhoard<'_>, out: &mut Output<'_>) {
        let has_next_turn = game.has_next_turn();
        match (game.current(), game.together(), game.practice()) {
            // What was typed must be out of the next player's sight.
            (_, Some(_), _) if has_next_turn => out.clear(),
            (Some(Match::Boggle(boggle)), Some(together), _) => {
                write!(out, "{}", table_results(together, boggle))
            }
            (Some(Match::Goblin(goblin)), _, Some(practice)) => {
                let verdict = if Practice::was_known(goblin) {
                    "You know it."
                } else {
                    "It will come round again."
                };
                (goblin.secret().iter()).for_each(|word| {
                    writeln!(
                        out,
                        "The word is {}. {verdict}",
                        goblin.alphabet().text(*word)
                    )
                });
                if !has_next_turn {
                    write!(out, "\n{}", practice_results(goblin.alphabet(), practice));
                }
            }
            _ => tell_ending(game, out),
        }
        if !game.is_casual() {
            add_to_ending(game, out);
        }
        match has_next_turn {
            true => game.go_on().unwrap_or_else(|error| out.apologise(&error)),
            false => game.leave(),
        }
    }

    fn part(&self, game: &mut Wordhoard<'_>, out: &mut Output<'_>) {
        tell_fault(game, out);
        if let Some(progress) = game.take_last_daily() {
            writeln!(out, "{}", ShareLine(progress));
        }
    }
}

pub(crate) fn tell_fault(game: &mut Wordhoard<'_>, out: &mut Output<'_>) {
    if let Some(fault) = game.take_fault() {
        out.apologise(&fault);
    }
}

fn tell_ending(game: &Wordhoard<'_>, out: &mut Output<'_>) {
    match game.current() {
        Some(Match::Goblin(goblin)) => goblin::conclude(goblin, out),
        Some(Match::Boggle(boggle)) => ending::conclude(boggle, game.command, out),
        None => {}
    }
}

/// The rules, the first time, and what there is to beat.
fn introduce(game: &mut Wordhoard<'_>, out: &mut Output<'_>) {
    match game.new_to() {
        Some(Game::Goblin) => writeln!(out, "How to play: {GOBLIN_RULES}"),
        Some(_) => writeln!(out, "How to play:\n{BOGGLE_RULES}"),
        None => {}
    }
    if let Some(score) = game.boggle().and_then(|boggle| boggle.challenger()) {
        writeln!(
            out,
            "A challenge! The result to beat is {}.",
            score.spoken()
        );
    }
    let Some(progress) = game.daily() else { return };
    write!(out, "The daily board for {}.", progress.daily.date);
    if let Some(words) = progress.words_for_streak() {
        write!(out, " {words} words keep your streak alive.");
    }
    if let words @ 1.. = progress.words() {
        let rank = progress.rank().name();
        write!(
            out,
            "\nYour rank is {rank}. You have {words} so far, which /found lists."
        );
    }
    out.put("\n");
}

/// What the goblin's word or the best missed ones mean, and the challenge.
fn add_to_ending(game: &Wordhoard<'_>, out: &mut Output<'_>) {
    match (game.current(), game.together(), game.practice()) {
        (Some(Match::Goblin(goblin)), _, None) => {
            (goblin.word().iter()).for_each(|word| explain(game, word.as_word(), out))
        }
        (Some(Match::Boggle(boggle)), None, _) => {
            // The board was solved once to start the round, so it can be again.
            let _ = boggle.for_each_best_missed(&mut |word| explain(game, word, out));
            match (game.challenge(), game.daily()) {
                (Some(code), _) => writeln!(out, "Challenge: {code}"),
                (None, None) => out.put("This round is too large for a challenge's code.\n"),
                (None, Some(_)) => {}
            }
        }
        _ => {}
    }
}

fn explain(game: &Wordhoard<'_>, word: Word<'_>, out: &mut Output<'_>) {
    let meaning = meaning(game, word);
    if !meaning.is_empty() {
        out.styled(Style::Faint, format_args!("  {meaning}\n"));
    }
}
