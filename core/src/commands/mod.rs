//! What a player can ask for.

mod names;
mod preferences;
mod request;

pub(crate) use names::label;
pub use names::{Label, Named};
pub use preferences::Preferences;
pub(crate) use request::usual_guesses;
pub use request::{BoggleOptions, DailyOptions, GoblinOptions, Request};
