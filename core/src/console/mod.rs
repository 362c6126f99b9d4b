//! The whole dialogue, for a terminal, a pipe or a raw UART.
//!
//! A [`Console`] never reads and never waits. It is fed [`Input`] and the time, writes to an
//! [`embedded_io::Write`], and says when it next wants a [tick](Input::Tick). It has the menu
//! and both games, in lines. [`play`](Console::add_play) can be added, on a [`FullScreen`] or on
//! a [panel](Console::add_panel).

mod conversation;
mod front;
mod stage;

pub use self::front::{Connection, Console, Input};
pub use crate::{lines::write_statistics, terminal::FullScreen};
