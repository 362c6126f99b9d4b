//! The line view: dialogue that scrolls, for a pipe, a screen reader or 16 KiB of RAM.

mod boggle;
mod columns;
mod ending;
mod goblin;
mod line;
mod output;
mod picture;

pub(crate) use boggle::{tick, welcome_to_daily};
pub(crate) use columns::Columns;
pub(crate) use line::{Line, Spoiled};
pub(crate) use output::{Output, Style};

use crate::play::{Match, Wordhoard};

/// Writes a match's opening lines and, unless it is already over, its first prompt.
pub(crate) fn greet(game: &Wordhoard<'_>, out: &mut Output<'_>) {
    match game.current() {
        Some(Match::Goblin(goblin)) => goblin::greet(goblin, out),
        Some(Match::Boggle(boggle)) => boggle::greet(boggle, game.daily(), out),
        None => {}
    }
}

/// Plays a line, and prompts again if the match goes on.
pub(crate) fn enter(game: &mut Wordhoard<'_>, line: Line<'_>, out: &mut Output<'_>) {
    match game.goblin() {
        Some(_) => goblin::enter(game, line, out),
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
pub(crate) fn redraw(current: &Match<'_>, out: &mut Output<'_>) {
    match current {
        Match::Goblin(goblin) => goblin::redraw(goblin, out),
        Match::Boggle(boggle) => boggle::redraw(boggle, out),
    }
}

/// Tells how a match ended. `command` is how a shell would start it, if one did.
pub(crate) fn conclude(current: &Match<'_>, command: Option<&str>, out: &mut Output<'_>) {
    match current {
        Match::Goblin(goblin) => goblin::conclude(goblin, out),
        Match::Boggle(boggle) => ending::conclude(boggle, command, out),
    }
}
