//! Runs the core's console on standard input and output.

#[cfg(unix)]
mod job;
mod keys;
#[cfg(unix)]
mod signals;
mod window;
#[cfg(windows)]
mod windows_input;

use std::{
    env,
    io::{self, IsTerminal},
    process::ExitCode,
    time::Duration,
};

use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};
use wordhoard_core::{
    console::{Console, Input},
    play::Event,
};

pub(crate) use self::keys::is_interrupt_waiting;
use self::{
    keys::{Keys, Message},
    window::Window,
};

/// As a shell reports a program that Ctrl-C ended.
pub(crate) const INTERRUPTED: u8 = 130;

pub(crate) fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub(crate) fn has_full_screen() -> bool {
    // On Windows, making the stream is also what turns ANSI sequences on.
    let _ = AutoStream::always(io::stdout());
    is_interactive() && env::var_os("TERM").is_none_or(|name| name != "dumb")
}

pub(crate) fn has_colour() -> bool {
    AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi
}

/// Runs `command`. A terminal that hangs up fails reads and writes before its signal comes, if
/// that comes at all, so such a failure ends the program as the signal would.
pub(crate) fn minding_hang_up<T>(command: impl FnOnce() -> Result<T>) -> Result<T> {
    #[cfg(unix)]
    if io::stdin().is_terminal() {
        use rustix::io::Errno;
        return command().inspect_err(|error| {
            let cause = error.downcast_ref().and_then(Errno::from_io_error);
            if cause == Some(Errno::IO) && job::has_hung_up() {
                signals::obey(signal_hook::consts::SIGHUP);
            }
        });
    }
    command()
}

/// Plays the console until it is finished.
pub(crate) fn converse(console: Console<'_>) -> Result<ExitCode> {
    let keys = Keys::new(is_interactive());
    let _raw_mode = if is_interactive() {
        // A job that is started in the background stops here, where `kill` still ends it.
        let raw_mode = window::take().context("cannot set the terminal up")?;
        #[cfg(unix)]
        signals::watch(keys.waker())?;
        Some(raw_mode)
    } else {
        None
    };
    keys.listen()?;
    let mut talk = Conversation {
        console,
        unsent: Vec::new(),
        now: Window::lock().now(),
        was_interrupted: false,
    };
    talk.follow_window()?;
    talk.console.greet(&mut talk.unsent)?;
    talk.send()?;
    while !talk.console.is_finished() {
        let wait = talk.console.next_tick_in(Window::lock().now());
        let message = keys.next(wait.map(|millis| Duration::from_millis(millis.into())));
        talk.now = Window::lock().now();
        talk.follow_window()?;
        match message {
            Message::Bytes(bytes) => bytes.into_iter().try_for_each(|byte| {
                keys.note_taken(byte);
                talk.handle(Input::Byte(byte))
            })?,
            Message::Nothing => talk.handle(Input::Tick)?,
            Message::End => talk.handle(Input::End)?,
            Message::Failed(error) => return Err(error).context("cannot read standard input"),
        }
        talk.send()?;
    }
    Ok(ExitCode::from(if talk.was_interrupted {
        INTERRUPTED
    } else {
        0
    }))
}

struct Conversation<'a> {
    console: Console<'a>,
    unsent: Vec<u8>,
    /// Read after each wait and each move. Reading it for each byte would slow a long paste.
    now: u32,
    /// Whether Ctrl-C is what finished the console.
    was_interrupted: bool,
}

impl Conversation<'_> {
    fn handle(&mut self, input: Input) -> Result<()> {
        if let Some(event) = self.console.handle(input, self.now, &mut self.unsent)? {
            self.was_interrupted = event == Event::Interrupted && self.console.is_finished();
            // The next move may be a slow one.
            self.send()?;
            self.now = Window::lock().now();
        }
        Ok(())
    }

    fn follow_window(&mut self) -> Result<()> {
        if let Some((columns, rows)) = window::size() {
            self.console.resize(columns, rows);
        }
        let is_stale = Window::lock().take_staleness();
        if is_stale {
            self.handle(Input::Redraw)?;
        }
        Ok(())
    }

    fn send(&mut self) -> io::Result<()> {
        let unsent = std::mem::take(&mut self.unsent);
        Window::lock().write(&unsent, self.console.is_full_screen())
    }
}
