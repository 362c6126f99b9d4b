//! Drives the real command and the real firmware, for tests and benchmarks.

mod command;
mod emulator;
mod firmware;
mod handheld;
mod link;
mod meter;
mod party;
mod probe;
mod samples;
mod workspace;

pub(crate) use self::{
    command::*, emulator::*, firmware::*, handheld::*, link::*, meter::*, party::*, samples::*,
    workspace::*,
};
