//! Keys, from the port's interrupt to the main loop.

use core::{
    cell::RefCell,
    sync::atomic::{AtomicU32, Ordering::SeqCst},
};

use cortex_m::peripheral::NVIC;
use critical_section::Mutex;
use heapless::Deque;
use wordhoard_core::console::Input;

use crate::{board::Board, clock};

const CTRL_C: Input = Input::Byte(0x03);
/// A move that ends within this time is allowed to finish, whatever is waiting behind it.
const PATIENCE_MS: u32 = 200;

static QUEUE: Mutex<RefCell<Deque<Input, 128>>> = Mutex::new(RefCell::new(Deque::new()));
/// How many Ctrl-Cs are in the queue. A search asks too often to look through it.
static CTRL_CS: AtomicU32 = AtomicU32::new(0);
/// When the main loop last took a key.
static TAKEN_AT: AtomicU32 = AtomicU32::new(0);

/// Queues what `read` finds in the port, until it finds nothing. Call it from the interrupt.
///
/// While the queue is full the port is left unread. USB and the emulators then hold input back;
/// a real UART overruns, which `read` reports as [`Input::Lost`].
pub fn receive<B: Board>(mut read: impl FnMut() -> Option<Input>) {
    critical_section::with(|section| {
        let mut queue = QUEUE.borrow_ref_mut(section);
        while !queue.is_full() {
            let Some(input) = read() else { return };
            let _ = queue.push_back(input);
            CTRL_CS.store(CTRL_CS.load(SeqCst) + u32::from(input == CTRL_C), SeqCst);
        }
        NVIC::mask(B::KEYS);
    });
}

/// The next key, or a tick after sleeping until any interrupt.
pub(crate) fn next_or_sleep<B: Board>() -> Input {
    // SAFETY: no critical section here relies on this interrupt being masked.
    unsafe { NVIC::unmask(B::KEYS) };
    // A pending interrupt ends `wfi` even in here, so none slips in between look and sleep.
    critical_section::with(|section| {
        let Some(input) = QUEUE.borrow_ref_mut(section).pop_front() else {
            B::sleep();
            return Input::Tick;
        };
        CTRL_CS.store(CTRL_CS.load(SeqCst) - u32::from(input == CTRL_C), SeqCst);
        TAKEN_AT.store(clock::millis(), SeqCst);
        input
    })
}

/// Whether a Ctrl-C is kept waiting behind a slow move.
pub(crate) fn is_interrupt_waiting() -> bool {
    CTRL_CS.load(SeqCst) > 0 && clock::millis().wrapping_sub(TAKEN_AT.load(SeqCst)) > PATIENCE_MS
}
