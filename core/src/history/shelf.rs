//! Where matches wait to be taken up again.

use core::fmt::Display;

use crate::name::Name;

/// Keeps some text for each player: their last few matches, the newest first. Each ends with an
/// empty line, and a shelf that is short of room may keep only the first ones.
pub trait Shelf {
    /// Replaces the player's text, whole or not at all. It is called after each move, and while a
    /// clock runs.
    fn put(&mut self, player: Option<&Name>, text: &dyn Display);

    /// The player's text, whoever put it there, or `""`.
    fn get(&mut self, player: Option<&Name>) -> &str;

    /// How many seconds a clock runs between saves: at least 1.
    fn seconds_between_saves(&self) -> u32 {
        1
    }
}
