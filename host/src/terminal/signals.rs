//! Gives the terminal back before a signal stops or ends the program.

use std::{
    ffi::c_int,
    io, process,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::SeqCst},
    },
    thread,
    time::Duration,
};

use rustix::process::{Signal, kill_current_process_group};
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH},
    flag,
    iterator::Signals,
    low_level::emulate_default_handler,
};

use super::{INTERRUPTED, job::is_in_background, window::Window};

const CTRL_Z: u8 = 0x1a;
const CTRL_BACKSLASH: u8 = 0x1c;
const ENDINGS: [c_int; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// Time enough for another thread to note a signal that was sent while all were stopped.
const GRACE: Duration = Duration::from_millis(200);

/// Handles signals on a thread, which calls `wake` when the window needs another look.
pub(super) fn watch(wake: impl Fn() + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new(ENDINGS.iter().chain(&[SIGCONT, SIGTSTP, SIGWINCH]))?;
    let ending = Arc::new(AtomicUsize::new(0));
    for signal in ENDINGS {
        flag::register_usize(signal, ending.clone(), signal as usize)?;
    }
    thread::Builder::new().spawn(move || {
        let mut has_just_resumed = false;
        for signal in &mut signals {
            let mut window = Window::lock();
            match signal {
                SIGWINCH => {}
                SIGCONT if std::mem::take(&mut has_just_resumed) => {}
                // SIGSTOP gives no warning, and a shell may have had the terminal since.
                SIGCONT => window.lend(|| wait_for_foreground(&ending)),
                // Only a stop comes back from this.
                _ => window.lend(|| {
                    obey(signal);
                    wait_for_foreground(&ending);
                    has_just_resumed = true;
                }),
            }
            drop(window);
            wake();
        }
    })?;
    Ok(())
}

/// Ends or stops the program, as `signal` asks.
pub(super) fn obey(signal: c_int) {
    match signal {
        SIGINT => process::exit(INTERRUPTED.into()),
        _ => drop(emulate_default_handler(signal)),
    }
}

/// A shell wakes a stopped job in the background to have it obey `kill`. To touch the terminal
/// there would stop it again before it could.
fn wait_for_foreground(ending: &AtomicUsize) {
    while is_in_background() {
        thread::sleep(GRACE);
        match ending.load(SeqCst) {
            // After `bg`, it stops as any program does that needs the terminal.
            0 if is_in_background() => drop(kill_current_process_group(Signal::TTOU)),
            0 => {}
            signal => obey(signal as c_int),
        }
    }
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
