//! The line view: dialogue that scrolls, for a pipe, a screen reader or 16 KiB of RAM.

mod boggle;
mod columns;
mod editor;
mod ending;
mod goblin;
mod picture;

pub(crate) use boggle::welcome_to_daily;
pub(crate) use columns::Columns;
pub(crate) use editor::{Editor, Line};

use crate::{play::Match, terminal::Output};

/// Writes a match's opening lines and, unless it is already over, its first prompt.
pub(crate) fn greet(game: &Match<'_>, out: &mut Output<'_>) {
    match game {
        Match::Goblin(game) => goblin::greet(game, out),
        Match::Boggle(game) => boggle::greet(game, out),
    }
}

/// Plays a line, and prompts again if the match goes on. False if the player leaves it.
pub(crate) fn enter(game: &mut Match<'_>, line: Line<'_>, out: &mut Output<'_>) -> bool {
    match game {
        Match::Goblin(game) => goblin::enter(game, line, out),
        Match::Boggle(game) => boggle::enter(game, line, out),
    }
}

/// Takes the end of the input. False if that leaves the match, rather than ending it.
pub(crate) fn hang_up(game: &mut Match<'_>, out: &mut Output<'_>) -> bool {
    match game {
        Match::Goblin(_) => {
            out.echo("\n");
            false
        }
        Match::Boggle(game) => {
            out.put("\n");
            boggle::hand_over(game)
        }
    }
}

/// Shows where the match stands, and prompts.
pub(crate) fn redraw(game: &Match<'_>, out: &mut Output<'_>) {
    match game {
        Match::Goblin(game) => goblin::redraw(game, out),
        Match::Boggle(game) => boggle::redraw(game, out),
    }
}

/// Runs the clock, while the player has `typed` characters on the line. True at the buzzer.
pub(crate) fn tick(game: &mut Match<'_>, now: u32, typed: usize, out: &mut Output<'_>) -> bool {
    match game {
        Match::Goblin(_) => false,
        Match::Boggle(game) => boggle::tick(game, now, typed, out),
    }
}

/// Tells how a match ended. `command` is how a shell would start it, if one did.
pub(crate) fn conclude(game: &Match<'_>, command: Option<&str>, out: &mut Output<'_>) {
    match game {
        Match::Goblin(game) => goblin::conclude(game, out),
        Match::Boggle(game) => ending::conclude(game, command, out),
    }
}
