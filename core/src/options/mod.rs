//! A match's options as text, shared with the command line.
//!
//! Each option is one row of a [table](Options::TABLE). The menu's parser, the replay line and
//! the command line's flags are all made from those rows. These Rust items are not part of
//! the public interface.

mod arguments;
mod command;
mod field;
mod mistake;
mod replay;
mod settings;
mod table;

pub use crate::commands::{Label, Named};
pub use arguments::Arguments;
pub(crate) use command::{Command, LONGEST_LINE, SpelledLine};
pub use field::Field;
pub use mistake::Mistake;
pub(crate) use replay::Replay;
pub(crate) use settings::{edit_settings, list_settings, settings_for};
pub use table::{Fields, Options, Row};
