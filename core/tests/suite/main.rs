//! The core's tests. They are one program, so that what they share is compiled once.

mod arcade;
mod array;
mod board;
mod boggle;
mod common;
mod console;
mod dictionary;
mod goblin;
mod naive;
mod play;
#[cfg(feature = "scorer")]
mod scorer;
mod screen;
mod table;
