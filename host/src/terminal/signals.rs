//! Gives the terminal back before a signal stops or ends the program.

use std::{io, process, thread};

use rustix::process::{Signal, kill_current_process_group};
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH},
    iterator::Signals,
    low_level::emulate_default_handler,
};

use super::window::Window;

const CTRL_Z: u8 = 0x1a;
const CTRL_BACKSLASH: u8 = 0x1c;

/// Handles signals on a thread, which calls `wake` when the window needs another look.
pub(super) fn watch(wake: impl Fn() + Send + 'static, interrupted_status: u8) -> io::Result<()> {
    let mut signals = Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH])?;
    thread::Builder::new().spawn(move || {
        let mut has_just_resumed = false;
        for signal in &mut signals {
            let mut window = Window::lock();
            match signal {
                SIGWINCH => {}
                SIGCONT if std::mem::take(&mut has_just_resumed) => {}
                // SIGSTOP gives no warning, and a shell may have had the terminal since.
                SIGCONT => window.lend(|| {}),
                SIGINT => {
                    window.give_back();
                    process::exit(interrupted_status.into());
                }
                // Only a stop comes back from this.
                _ => {
                    window.lend(|| drop(emulate_default_handler(signal)));
                    has_just_resumed = true;
                }
            }
            drop(window);
            wake();
        }
    })?;
    Ok(())
}

/// Sends the signal that a terminal would for this key, were it not raw. False if there is none.
pub(super) fn raise_for(key: u8) -> bool {
    let signal = match key {
        CTRL_Z => Signal::TSTP,
        CTRL_BACKSLASH => Signal::QUIT,
        _ => return false,
    };
    kill_current_process_group(signal).is_ok()
}
