//! Tests of the real command and the real firmware.

mod cli;
mod firmware;
mod harness;
