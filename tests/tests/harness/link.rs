//! A running program to type at.

use std::{
    io::{Read, Write},
    process::{Child, Command, ExitStatus, Stdio},
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::{Duration, Instant},
};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};

/// The menu's prompt.
pub(crate) const MENU: &str = "wordhoard> ";
/// Only a hang takes this long.
pub(super) const PATIENCE: Duration = Duration::from_secs(120);

/// The program is killed on drop.
pub(crate) struct Link {
    child: Child,
    keys: Sender<Vec<u8>>,
    output: Receiver<Vec<u8>>,
    unread: String,
}

impl Link {
    /// Starts `command` on pipes.
    pub(crate) fn piped(command: &mut Command) -> Self {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (input, output) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        Self::new(child, input, output)
    }

    /// Each direction has a thread, so that neither can block the other.
    pub(super) fn new(
        child: Child,
        mut input: impl Write + Send + 'static,
        mut source: impl Read + Send + 'static,
    ) -> Self {
        let (keys, typed) = mpsc::channel::<Vec<u8>>();
        thread::spawn(move || typed.iter().try_for_each(|keys| input.write_all(&keys)));
        let (printed, output) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(len @ 1..) = source.read(&mut buffer) {
                let _ = printed.send(buffer[..len].to_vec());
            }
        });
        Self {
            child,
            keys,
            output,
            unread: String::new(),
        }
    }

    /// Types `keys`.
    pub(crate) fn send(&mut self, keys: impl AsRef<[u8]>) {
        self.keys.send(keys.as_ref().to_vec()).unwrap();
    }

    /// All output up to the end of the next `text`.
    pub(crate) fn until(&mut self, text: &str) -> String {
        self.until_any(&[text])
    }

    /// All output up to the end of whichever of `texts` comes next.
    pub(crate) fn until_any(&mut self, texts: &[&str]) -> String {
        let deadline = Instant::now() + PATIENCE;
        let overlap = texts.iter().map(|text| text.len()).max().unwrap_or(0);
        let mut from = 0;
        loop {
            let ends = texts
                .iter()
                .filter_map(|text| Some(self.unread[from..].find(text)? + text.len()));
            if let Some(end) = ends.min() {
                return self.unread.drain(..from + end).collect();
            }
            from = self
                .unread
                .floor_char_boundary(self.unread.len().saturating_sub(overlap));
            match self
                .output
                .recv_timeout(deadline.saturating_duration_since(Instant::now()))
            {
                Ok(bytes) => self.unread += &String::from_utf8_lossy(&bytes),
                Err(cause) => {
                    let last = self
                        .unread
                        .floor_char_boundary(self.unread.len().saturating_sub(400));
                    panic!("{cause} for {texts:?} after {:?}", &self.unread[last..])
                }
            }
        }
    }

    /// Types `keys`, and returns all output up to the end of the next `text`.
    pub(crate) fn ask(&mut self, keys: impl AsRef<[u8]>, text: &str) -> String {
        self.send(keys);
        self.until(text)
    }

    /// Sends the signal of Ctrl-C.
    pub(crate) fn interrupt(&mut self) {
        kill(Pid::from_raw(self.child.id() as i32), Signal::SIGINT).unwrap();
    }

    /// Waits for the program to end by itself.
    pub(crate) fn wait(&mut self) -> ExitStatus {
        eventually("the program to end", || self.child.try_wait().unwrap())
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Polls `attempt` until it gives something.
pub(super) fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + PATIENCE;
    loop {
        if let Some(outcome) = attempt() {
            return outcome;
        }
        assert!(Instant::now() < deadline, "timed out waiting for {what}");
        thread::sleep(Duration::from_millis(2));
    }
}

/// Terminal output as a file would hold it.
pub(crate) fn without_colour(text: &str) -> String {
    let mut pieces = text.split("\x1b[");
    let first = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| piece.split_once('m').map_or(piece, |(_, after)| after));
    [first]
        .into_iter()
        .chain(rest)
        .collect::<String>()
        .replace("\r\n", "\n")
}
