//! Every sentence that a player reads.
//!
//! A view never writes a word of its own: it names a [`Message`], and gives it its figures. The
//! engines' errors keep their own words, and a message may quote them.
//!
//! ```
//! use wordhoard_core::messages::Message;
//!
//! assert_eq!(Message::GuessesLeft(1).to_string(), "1 wrong guess left");
//! assert_eq!(Message::GuessesLeft(2).to_string(), "2 wrong guesses left");
//! ```

mod english;
mod mistakes;
mod phrasing;

pub use english::Message;
pub(crate) use phrasing::STUFF;
