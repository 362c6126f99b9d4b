//! Reads word lists, and writes packs and firmware images, for the command and the firmware's build.
//!
//! This library is internal to the workspace. Programs should build on `wordhoard_core`.

#![forbid(unsafe_code)]

pub mod alphabet;
pub mod glosses;
pub mod image;
mod languages;
pub mod pack;
pub mod page;
pub mod reader;
pub mod word_list;
