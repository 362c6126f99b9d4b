//! The core's tests. They are one program, so that what they share is compiled once.

#[cfg(feature = "alphabets")]
mod alphabet;
mod array;
mod board;
mod boggle;
mod coarse;
mod commands;
mod common;
mod console;
mod dictionary;
mod flash;
mod game;
mod goblin;
mod history;
mod home;
mod household;
mod kept;
mod layers;
mod manners;
#[cfg(feature = "translations")]
mod messages;
mod naive;
mod pages;
mod panel;
#[cfg(feature = "desk")]
mod party;
mod play;
mod pointer;
mod practice;
mod proof;
mod recall;
mod saved;
#[cfg(feature = "scorer")]
mod scorer;
mod screen;
mod search;
mod table;
