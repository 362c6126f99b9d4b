//! The history and the saved matches, in the regions of flash that the board's memory map sets aside.

#[cfg(feature = "rp")]
mod qspi;

use core::ops::Range;

#[cfg(feature = "microbit-v2")]
use nrf52833_hal::{nvmc::Nvmc, pac::NVMC};
use wordhoard_core::flash::FlashJournal;
#[cfg(feature = "rp")]
use wordhoard_core::flash::FlashShelf;

unsafe extern "C" {
    static _history_start: [u8; 0];
    static _history_end: [u8; 0];
}

/// The Pico's journal.
#[cfg(feature = "rp")]
pub type BoardJournal = FlashJournal<qspi::Qspi>;
/// The micro:bit v2's journal.
#[cfg(feature = "microbit-v2")]
pub type BoardJournal = FlashJournal<Nvmc<NVMC>>;

/// Opens the history. Call it once.
pub fn open(#[cfg(feature = "microbit-v2")] controller: NVMC) -> &'static mut BoardJournal {
    let region: Range<usize> = (&raw const _history_start).addr()..(&raw const _history_end).addr();
    #[cfg(feature = "rp")]
    let flash = qspi::Qspi(region);
    #[cfg(feature = "microbit-v2")]
    // SAFETY: nothing else uses the region, and there is only one controller to call this with.
    let flash = Nvmc::new(controller, unsafe {
        core::slice::from_raw_parts_mut(region.start as _, region.len())
    });
    // Not within `singleton`, which holds interrupts off.
    let journal = FlashJournal::open(flash);
    defmt::unwrap!(cortex_m::singleton!(: BoardJournal = journal))
}

/// Opens the Pico's saved matches. Call it once.
#[cfg(feature = "rp")]
pub fn open_shelf() -> &'static mut FlashShelf<qspi::Qspi> {
    unsafe extern "C" {
        static _shelf_start: [u8; 0];
        static _shelf_end: [u8; 0];
    }
    let region = (&raw const _shelf_start).addr()..(&raw const _shelf_end).addr();
    let shelf = FlashShelf::open(qspi::Qspi(region));
    defmt::unwrap!(cortex_m::singleton!(: FlashShelf<qspi::Qspi> = shelf))
}
