//! A history in NOR flash, which outlives the power. `docs/history.md` specifies it.
//!
//! Give [`FlashJournal::open`] two or more sectors of 4 KiB, as an
//! [`embedded_storage::nor_flash::NorFlash`], and use it as any other
//! [`Journal`](crate::history::Journal). A [`FlashShelf`] keeps saved matches in sectors of its own.
//!
//! | When | Then |
//! | --- | --- |
//! | The power is cut | At most the record in hand is lost |
//! | The flash holds something else | It is taken over |
//! | The flash is full | The oldest games go, and every [`Profile`](crate::history::Profile) stays right |

mod entry;
mod fields;
mod journal;
mod memory;
mod ring;
mod shelf;

pub use journal::FlashJournal;
pub use memory::MemoryJournal;
pub use shelf::FlashShelf;
