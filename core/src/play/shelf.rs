//! Where an unfinished match waits.

use core::fmt::Display;

use crate::name::Name;

/// Keeps a few lines of text for each player: the match that they have not finished.
pub trait Shelf {
    /// Replaces the player's text, whole or not at all. It is called after each move, and each
    /// second of a timed round.
    fn put(&mut self, player: Option<&Name>, text: &dyn Display);

    /// The player's text, or `""`.
    fn get(&mut self, player: Option<&Name>) -> &str;
}
