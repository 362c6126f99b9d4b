//! The whole dialogue, for a terminal, a pipe or a raw UART.
//!
//! A [`Console`] never reads and never waits. It is fed [`Input`] and the time, writes to an
//! [`embedded_io::Write`], and says when it next wants a [tick](Input::Tick). It has the menu
//! and both games, in lines. An [`Arcade`] adds `play`: a history, and the full screen.

mod arcade;
mod attachment;
mod command;
mod front;
mod lobby;
mod setup;

pub use self::{
    arcade::Arcade,
    front::{Console, Input},
    setup::Setup,
};
pub use crate::{
    play::{BoggleOptions, Event, GoblinOptions},
    summary::Statistics,
};
