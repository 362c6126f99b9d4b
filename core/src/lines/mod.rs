//! The line view: dialogue that scrolls, for a pipe, a screen reader or 16 KiB of RAM.

mod boggle;
mod columns;
mod dialogue;
mod document;
mod ending;
mod goblin;
mod menu;
mod output;
mod picture;
mod practice;

pub(crate) use boggle::tick;
pub(crate) use dialogue::{conclude, enter, greet, hang_up, redraw};
pub use document::write_statistics;
pub(crate) use menu::{obey, part, show, welcome};
pub(crate) use output::{Line, Output};
