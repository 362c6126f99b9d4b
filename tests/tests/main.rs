//! Tests of the real command, the real firmware and the real page.

mod cli;
mod firmware;
mod harness;
mod page;
