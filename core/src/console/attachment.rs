//! How the console reaches `play`. Only a pointer leads there, so the linker drops it all
//! from firmware that attaches none.

use crate::{
    options::{Arguments, Mistake},
    play::Session,
    terminal::{Key, Output},
};

pub(super) trait Attachment {
    /// Is offered each of the menu's commands first. `None` if it is not one of its own.
    fn run<'l>(
        &mut self,
        name: &'l [u8],
        arguments: Arguments<'l>,
        session: &mut Session<'_>,
        out: &mut Output<'_>,
    ) -> Option<Result<(), Mistake<'l>>>;

    /// What the menu says in place of its own advice, while it stands in for the home screen.
    fn how_to_start(&self) -> Option<&'static str>;

    /// Comes before the line view's opening of a match.
    fn introduce(&mut self, out: &mut Output<'_>);

    /// Follows each move in the line view.
    fn keep_up(&mut self, session: &Session<'_>);

    /// Follows a match in the line view, or a visit to the full screen.
    fn see_off(&mut self, out: &mut Output<'_>);

    /// Whether the full screen has the keys.
    fn is_on_screen(&self) -> bool;

    /// Gives the full screen the time and perhaps a key, and lets it draw.
    fn show(&mut self, key: Option<Key>, now: u32, session: &mut Session<'_>, out: &mut Output<'_>);

    /// Draws the full screen on a terminal whose state is unknown.
    fn redraw(&mut self, session: &mut Session<'_>, out: &mut Output<'_>);

    fn resize(&mut self, columns: u16, rows: u16);

    fn next_tick_in(&self, now: u32, session: &Session<'_>) -> Option<u32>;
}
