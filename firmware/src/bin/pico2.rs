//! The Raspberry Pi Pico 2. All that differs from the first Pico is in the library.

#![no_std]
#![no_main]

#[path = "pico.rs"]
#[expect(unused_attributes, reason = "it is a program of its own too")]
mod pico;
