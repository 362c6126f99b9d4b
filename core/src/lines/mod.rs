//! The line view: dialogue that scrolls, for a pipe, a screen reader or 16 KiB of RAM.

mod boggle;
mod columns;
mod dialogue;
mod ending;
mod goblin;
mod line;
mod output;
mod picture;

pub(crate) use boggle::tick;
pub(crate) use columns::Columns;
pub(crate) use dialogue::{Casual, Dialogue, Play, tell_fault};
pub(crate) use line::{Line, Spoiled};
pub(crate) use output::{Output, Style};

use crate::play::{Match, Wordhoard};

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
    match game.current().filter(|_| !game.is_hidden()) {
        Some(Match::Goblin(goblin)) => goblin::redraw(goblin, out),
        Some(Match::Boggle(boggle)) => boggle::redraw(boggle, out),
        None => {}
    }
}
