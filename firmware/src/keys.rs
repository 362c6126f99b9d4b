//! Keys, from the port's interrupt to the main loop.

use core::cell::RefCell;

use cortex_m::{asm, peripheral::NVIC};
use critical_section::Mutex;
use heapless::Deque;
use wordhoard_core::console::Input;

use crate::board::Board;

static QUEUE: Mutex<RefCell<Deque<Input, 128>>> = Mutex::new(RefCell::new(Deque::new()));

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
        let input = QUEUE.borrow_ref_mut(section).pop_front();
        input.unwrap_or_else(|| {
            asm::wfi();
            Input::Tick
        })
    })
}
