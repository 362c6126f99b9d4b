//! Two word games without `std` or allocation.

#![no_std]
#![forbid(unsafe_code)]

pub mod array;
pub mod boggle;
pub mod console;
pub mod dictionary;
pub mod goblin;
pub mod pool;
pub mod random;
mod shelf;
mod text;
pub mod word;
