//! The `wordhoard` command.

#![forbid(unsafe_code)]

mod boards;
mod cli;
mod commands;
mod destination;
mod engines;
mod games;
mod help;
mod history;
mod input;
mod kit;
mod locale;
mod options;
mod output;
mod report;
mod results;
mod shelf;
mod solution;
mod terminal;

use std::{io, process::ExitCode};

fn main() -> ExitCode {
    match terminal::minding_hang_up(cli::run) {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => report::failure(&error),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
