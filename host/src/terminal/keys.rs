//! Standard input has no portable read with a timeout, so a thread does the waiting.

use std::{
    collections::VecDeque,
    io::{self, Read},
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Receiver, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

const CTRL_C: u8 = 0x03;
/// A move that ends within this time of a Ctrl-C is allowed to finish.
const PATIENCE: Duration = Duration::from_millis(200);
/// Only Unix signals that the window was resized. Elsewhere it needs a look now and then.
const LONGEST_WAIT: Duration = if cfg!(unix) {
    Duration::MAX
} else {
    Duration::from_millis(250)
};
/// A terminal is read ahead, to see any Ctrl-C. A pipe is not, to bound memory.
const TERMINAL_READS_AHEAD: usize = 4096;

/// When each Ctrl-C that is still in the queue was pressed.
static INTERRUPTS: Mutex<VecDeque<Instant>> = Mutex::new(VecDeque::new());
/// Spares the search's inner loop the lock.
static HAS_INTERRUPTS: AtomicBool = AtomicBool::new(false);

pub(super) enum Message {
    Bytes(Vec<u8>),
    /// The time is up, or the window needs a look.
    Nothing,
    End,
    Failed(io::Error),
}

pub(super) struct Keys {
    is_terminal: bool,
    sender: SyncSender<Message>,
    receiver: Receiver<Message>,
}

impl Keys {
    pub(super) fn new(is_terminal: bool) -> Self {
        let (sender, receiver) =
            mpsc::sync_channel(if is_terminal { TERMINAL_READS_AHEAD } else { 1 });
        Self {
            is_terminal,
            sender,
            receiver,
        }
    }

    /// Starts reading.
    pub(super) fn listen(&self) -> io::Result<()> {
        let (sender, is_terminal) = (self.sender.clone(), self.is_terminal);
        thread::Builder::new().spawn(move || {
            let mut buffer = vec![0; 64 << 10];
            let last = loop {
                #[cfg(unix)]
                if is_terminal {
                    super::job::wait_for_keys();
                }
                let mut bytes = match io::stdin().read(&mut buffer) {
                    // Rust reads a console's Ctrl-Z as nothing. A console that closes is an error.
                    Ok(0) if cfg!(windows) && is_terminal => continue,
                    Ok(0) => break Message::End,
                    Ok(len) => buffer[..len].to_vec(),
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    Err(error) => break Message::Failed(error),
                };
                if is_terminal {
                    bytes.retain(|&key| act_at_once(key));
                }
                if sender.send(Message::Bytes(bytes)).is_err() {
                    return;
                }
            };
            let _ = sender.send(last);
        })?;
        Ok(())
    }

    /// Ends the present wait for a message.
    #[cfg(unix)]
    pub(super) fn waker(&self) -> impl Fn() + Send + 'static {
        let sender = self.sender.clone();
        move || drop(sender.try_send(Message::Nothing))
    }

    pub(super) fn next(&self, wait: Option<Duration>) -> Message {
        let wait = wait.unwrap_or(Duration::MAX).min(LONGEST_WAIT);
        self.receiver.recv_timeout(wait).unwrap_or(Message::Nothing)
    }

    /// The console is about to have this byte.
    pub(super) fn note_taken(&self, byte: u8) {
        if byte == CTRL_C {
            let mut waiting = interrupts();
            waiting.pop_front();
            HAS_INTERRUPTS.store(!waiting.is_empty(), Relaxed);
        }
    }
}

/// Whether a Ctrl-C has been kept waiting behind slow moves.
pub(crate) fn is_interrupt_waiting() -> bool {
    let is_overdue = |pressed: &Instant| pressed.elapsed() > PATIENCE;
    HAS_INTERRUPTS.load(Relaxed) && interrupts().front().is_some_and(is_overdue)
}

/// Does what cannot wait its turn. Returns whether the console should still have the key.
fn act_at_once(key: u8) -> bool {
    if key == CTRL_C {
        let mut waiting = interrupts();
        waiting.push_back(Instant::now());
        HAS_INTERRUPTS.store(true, Relaxed);
    }
    #[cfg(unix)]
    if super::signals::raise_for(key) {
        return false;
    }
    true
}

fn interrupts() -> MutexGuard<'static, VecDeque<Instant>> {
    INTERRUPTS.lock().unwrap_or_else(PoisonError::into_inner)
}
