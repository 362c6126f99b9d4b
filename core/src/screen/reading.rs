//! The pages that are only to be read.

use super::{
    action::{Action, Go},
    frame::{ESCAPE, Frame, HOME, QUIT},
    pane::Scroll,
    results::{AGAIN, SCROLL, way_out},
    shape::Ink,
};
use crate::{
    options::Command,
    play::Wordhoard,
    summary::{how_to_play, practice_results, table_results},
};

/// How a round of several players or a practice went or, with neither, how to play.
#[derive(Default)]
pub(super) struct Reading(Scroll);

impl Reading {
    pub(super) fn act(&mut self, action: Action, game: &Wordhoard<'_>) -> Go {
        self.0.act(action);
        match (way_out(action)?, game.winner()) {
            (command, Some(_)) => Some(command),
            (_, None) => Some(Command::Home),
        }
    }

    pub(super) fn draw(&mut self, frame: &mut Frame<'_>, game: &Wordhoard<'_>) {
        let together = game.together().zip(game.boggle());
        self.0.draw(frame, frame.column(), |pane| {
            match (together, game.practice()) {
                (Some((together, boggle)), _) => {
                    pane.frame.title("Together", "");
                    pane.paragraphs(Ink::Plain, table_results(together, boggle));
                }
                (_, Some(practice)) => {
                    pane.frame.title("Practice", "");
                    pane.paragraphs(Ink::Plain, practice_results(game.kit().alphabet, practice));
                }
                _ => {
                    pane.frame.title("How to play", "");
                    pane.paragraphs(Ink::Plain, how_to_play());
                }
            }
        });
        match game.winner() {
            Some(_) => frame.footer_buttons(&[AGAIN, SCROLL, HOME, QUIT]),
            None => frame.footer_buttons(&[SCROLL, ESCAPE]),
        }
    }
}
