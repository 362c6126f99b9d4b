//! The terminal's state, which the main thread shares with signals and panics.

use std::{
    io::{self, Write},
    panic,
    sync::{LazyLock, Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use crossterm::terminal::{disable_raw_mode, enable_raw_mode, is_raw_mode_enabled};
use wordhoard_core::console::Console;

pub(super) struct Window {
    is_full_screen: bool,
    /// Whether a shell has had the terminal since it was last drawn.
    is_stale: bool,
    /// Moved on by any time spent stopped, which costs a player nothing.
    started: Instant,
}

impl Window {
    pub(super) fn lock() -> MutexGuard<'static, Self> {
        static WINDOW: LazyLock<Mutex<Window>> = LazyLock::new(|| {
            Mutex::new(Window {
                is_full_screen: false,
                is_stale: false,
                started: Instant::now(),
            })
        });
        WINDOW.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The console's time, in milliseconds.
    pub(super) fn now(&self) -> u32 {
        self.started.elapsed().as_millis() as u32
    }

    pub(super) fn write(&mut self, bytes: &[u8], is_full_screen: bool) -> io::Result<()> {
        // What was drawn before a stop must not land on the shell's screen after it.
        if self.is_stale && is_full_screen {
            return Ok(());
        }
        self.is_full_screen = is_full_screen;
        let mut out = io::stdout().lock();
        out.write_all(bytes).and_then(|()| out.flush())
    }

    pub(super) fn take_staleness(&mut self) -> bool {
        std::mem::take(&mut self.is_stale)
    }

    /// Leaves the terminal as it was found. It may have gone, so errors are ignored.
    pub(super) fn give_back(&mut self) {
        if self.is_full_screen {
            let _ = self.write(Console::LEAVE_FULL_SCREEN.as_bytes(), false);
        }
        // A shell that has taken the terminal has put its own settings back.
        #[cfg(unix)]
        if super::job::is_in_background() {
            return;
        }
        let _ = disable_raw_mode();
        #[cfg(windows)]
        let _ = super::windows_input::restore();
    }

    /// Runs `wait` with the terminal given back and the clock stopped.
    #[cfg(unix)]
    pub(super) fn lend(&mut self, wait: impl FnOnce()) {
        let (was_raw, lent_at) = (is_raw(), Instant::now());
        self.give_back();
        wait();
        if was_raw {
            // If it was left raw, `crossterm` takes it to be so still.
            let _ = disable_raw_mode().and_then(|()| enable_raw_mode());
        }
        self.started += lent_at.elapsed();
        self.is_stale = true;
    }
}

/// Columns and rows, if the terminal is ours.
pub(super) fn size() -> Option<(u16, u16)> {
    // Windows has no `window_size`, and elsewhere `size` may run `tput`.
    #[cfg(unix)]
    let size = || crossterm::terminal::window_size().map(|size| (size.columns, size.rows));
    #[cfg(not(unix))]
    let size = crossterm::terminal::size;
    is_raw().then(size)?.ok()
}

fn is_raw() -> bool {
    is_raw_mode_enabled().unwrap_or(false)
}

/// While this lives, keys arrive one by one and unechoed, as they do over a UART.
pub(super) struct RawMode(());

pub(super) fn take() -> io::Result<RawMode> {
    // Unwinding comes too late: the message would be lost with the full screen.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        Window::lock().give_back();
        report(panic);
    }));
    // A console from before Windows 10 refuses, and can still be played line by line.
    #[cfg(windows)]
    let _ = super::windows_input::ask_for_sequences();
    enable_raw_mode().map(RawMode)
}

impl Drop for RawMode {
    fn drop(&mut self) {
        Window::lock().give_back();
    }
}
