//! What a player can ask for, and the one grammar that the menu, a link and a shell share.
//!
//! A [`Command`] is a [`Verb`] and its options. Each option is one [field](Options::fields), from
//! which the parser, the help, the shell's flags, the replay line and a saved match all follow.

mod arguments;
mod command;
mod field;
mod mistake;
mod names;
mod options;
mod preferences;
mod request;
mod written;

pub use arguments::read_options;
pub(crate) use command::LONGEST_LINE;
pub use command::{Command, Topic, Verb};
pub use field::{Field, Slot};
pub use mistake::{Mistake, StartError};
pub use names::{Label, Named};
pub(crate) use names::{is_named, label};
pub use options::Options;
pub use preferences::{Changes, Preferences};
pub use request::{BoggleOptions, DailyOptions, GoblinOptions, Request, TogetherOptions};
pub(crate) use request::{
    HAS_DESK, HAS_PLAY, HAS_TRANSLATIONS, MOST_PLAYERS, Players, usual_guesses,
};
pub(crate) use written::written;
