//! The full-screen view.
//!
//! A page turns actions into moves, and draws itself whole on a canvas. The painter then sends
//! the terminal only the cells that changed.

mod action;
mod bars;
mod canvas;
mod date_prompt;
mod entry;
mod figure;
mod frame;
mod goblin;
mod home;
mod ink;
mod page;
mod painter;
mod results;
mod round;
mod scoreboard;
mod settings;
mod statistics;
mod tiles;
mod view;

pub(crate) use page::Context;
pub(crate) use painter::LEAVE;
pub(crate) use tiles::can_show;
pub(crate) use view::FullScreen;
