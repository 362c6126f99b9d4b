//! Whether the terminal is still there, and this job's to use.

use std::{io, thread, time::Duration};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    io::retry_on_intr,
    process::getpgrp,
    termios::tcgetpgrp,
};

/// Whether another job has the terminal, so that to read it or set it up would stop this one.
pub(super) fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|foreground| foreground != getpgrp())
}

/// Waits for keys that are meant for this job. A read that was left waiting would stop the job
/// as soon as it was woken in the background.
pub(super) fn wait_for_keys() {
    poll_input(None);
    while is_in_background() {
        thread::sleep(Duration::from_millis(20));
        poll_input(None);
    }
}

pub(super) fn has_hung_up() -> bool {
    poll_input(Some(&Timespec::default())).contains(PollFlags::HUP)
}

fn poll_input(timeout: Option<&Timespec>) -> PollFlags {
    let input = io::stdin();
    let mut watched = [PollFd::new(&input, PollFlags::IN)];
    // Any failure is left for the next read to report.
    let _ = retry_on_intr(|| poll(&mut watched, timeout));
    watched[0].revents()
}
