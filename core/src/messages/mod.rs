//! Every sentence that a player reads, in a file for each language.
//!
//! A view never writes a word of its own: it names a [`Message`], and gives it its figures. Whatever
//! turns that into text must say in which language, which [the game](crate::play::Wordhoard::messages)
//! knows. Without the `translations` feature, every language is English.
//!
//! ```
//! use wordhoard_core::{alphabet::Language, messages::Message};
//!
//! let left = |guesses, language| Message::GuessesLeft(guesses).in_language(language).to_string();
//! assert_eq!(left(1, Language::English), "1 wrong guess left");
//! assert_eq!(left(2, Language::German), "Noch 2 Fehlversuche");
//! ```

mod english;
#[cfg(feature = "translations")]
mod french;
#[cfg(feature = "translations")]
mod german;
mod phrasing;
mod said;
#[cfg(feature = "translations")]
mod spanish;
#[cfg(feature = "translations")]
mod translation;

pub use english::{Cause, Message};
pub(crate) use phrasing::STUFF;
pub use said::Said;
pub(crate) use said::key_name;
