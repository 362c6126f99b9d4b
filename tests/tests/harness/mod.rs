//! Drives the real command and the real firmware, for tests and benchmarks.

mod command;
mod emulator;
mod firmware;
mod link;
mod meter;
mod probe;
mod samples;
mod workspace;

pub(crate) use self::{
    command::*, emulator::*, firmware::*, link::*, meter::*, samples::*, workspace::*,
};
