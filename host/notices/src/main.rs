//! Reads the JSON messages of a Cargo build, and prints the notices of what it built.

#![forbid(unsafe_code)]

use std::io;

use anyhow::Result;
use wordhoard_notices::Notices;

fn main() -> Result<()> {
    let messages = io::read_to_string(io::stdin())?;
    print!("{}", Notices::of_build(messages.as_bytes(), None)?.text()?);
    Ok(())
}
