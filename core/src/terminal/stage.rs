//! Where the menu's `play` opens.

use super::key::Key;
use crate::{boggle::Size, lines::Output, play::Wordhoard, screen::Screen};

/// The terminal's own window, or a panel beside it. A console knows it only by this trait, so
/// that the linker drops both from firmware that adds neither.
pub(crate) trait Stage {
    /// Whether keys go to its screen, and not to the menu.
    fn has_keys(&self) -> bool;

    fn screen(&mut self) -> &mut Screen;

    /// Keys go to its screen from now on, provided that the screen is open.
    fn take_keys(&mut self) {}

    /// Whether a board of this size should open here, and not in lines.
    fn wants_board(&self, size: Size) -> bool;

    /// Takes the time and perhaps a key. Given neither, it starts afresh, as on a new terminal.
    fn update(
        &mut self,
        game: &mut Wordhoard<'_>,
        input: Option<(u32, Option<Key>)>,
        out: &mut Output<'_>,
    );

    fn next_tick_in(&self, game: &Wordhoard<'_>, now: u32) -> Option<u32>;

    /// Hears the size of the terminal's window.
    fn resize(&mut self, _columns: u16, _rows: u16) {}

    /// Whether it goes on while the keys are at the menu.
    fn is_panel(&self) -> bool {
        false
    }

    /// Hears that the menu or the lines may have changed the game.
    fn notice(&mut self, _game: &Wordhoard<'_>, _key: Option<Key>) {}
}
