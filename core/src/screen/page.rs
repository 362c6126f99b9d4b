//! What every page is given, and what it can ask for.

use crate::play::{Career, Event, Request, Session};

/// The state of play.
pub(crate) struct Context<'c, 'a> {
    pub(crate) session: &'c mut Session<'a>,
    pub(crate) career: &'c mut Career,
}

/// Hears what a move led to.
pub(super) type Tell<'a> = &'a mut dyn FnMut(Event);

/// Where a page sends the player.
#[expect(clippy::large_enum_variant, reason = "there is no heap to box it in")]
pub(super) enum Go {
    Home,
    Settings,
    Statistics,
    AskDate,
    Start(Request),
    Rematch,
    Quit,
}
