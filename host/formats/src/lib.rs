//! Reads word lists and packs them, for the `wordhoard` command and the firmware's build.
//!
//! This library is internal to the workspace. Programs should build on `wordhoard_core`.

#![forbid(unsafe_code)]

pub mod pack;
pub mod reader;
pub mod word_list;
