//! Reads word lists, and writes packs and firmware images, for the command and the firmware's build.
//!
//! This library is internal to the workspace. Programs should build on `wordhoard_core`.
//! Without its `files` feature it only [reads text as a lesson](reader::lesson_in), as the page does.

#![forbid(unsafe_code)]

pub mod alphabet;
#[cfg(feature = "files")]
mod distinct;
#[cfg(feature = "files")]
pub mod glosses;
#[cfg(feature = "files")]
pub mod image;
#[cfg(feature = "files")]
mod languages;
#[cfg(feature = "files")]
pub mod pack;
#[cfg(feature = "files")]
pub mod page;
pub mod reader;
#[cfg(feature = "files")]
pub mod text;
#[cfg(feature = "files")]
pub mod word_list;
