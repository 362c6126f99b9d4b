//! The class and the desk, with no browser.

mod class;
mod desk;
mod front_end;
