//! The whole dialogue, for a terminal, a pipe or a raw UART.
//!
//! A [`Console`] never reads and never waits. It is fed [`Input`] and the time, writes to an
//! [`embedded_io::Write`], and says when it next wants a [tick](Input::Tick). It has the menu
//! and both games, in lines. [`play`](Console::add_play) can be added, on a
//! [`FullScreen`] or a [`Panel`].

mod conversation;
mod front;
mod menu;

pub use self::front::{Connection, Console, Input};
pub use crate::{
    play::{BoggleOptions, Event, GoblinOptions},
    summary::Statistics,
    terminal::{FullScreen, Panel},
};
