//! A Windows console drops arrow keys and the mouse, unless it is asked to send them as a
//! terminal does.

use std::{io, sync::OnceLock};

use crossterm_winapi::{ConsoleMode, Handle};

const ENABLE_VIRTUAL_TERMINAL_INPUT: u32 = 0x0200;

/// The mode outlives the program, and a shell that did not ask for sequences would show them.
static MODE_FOUND: OnceLock<u32> = OnceLock::new();

pub(super) fn ask_for_sequences() -> io::Result<()> {
    let console = ConsoleMode::from(Handle::current_in_handle()?);
    let mode = console.mode()?;
    MODE_FOUND.get_or_init(|| mode);
    console.set_mode(mode | ENABLE_VIRTUAL_TERMINAL_INPUT)
}

pub(super) fn restore() -> io::Result<()> {
    match MODE_FOUND.get() {
        Some(&mode) => ConsoleMode::from(Handle::current_in_handle()?).set_mode(mode),
        None => Ok(()),
    }
}
