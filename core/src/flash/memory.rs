//! The same ring, in memory.

use embedded_storage::nor_flash::{ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash};

use super::{journal::FlashJournal, ring::SECTOR};
use crate::{
    history::{Bookmark, Entry, Fault, Journal},
    name::Name,
};

/// A [`Journal`] that lasts until reset. It is a [`FlashJournal`] in 12 KiB of memory, which holds
/// the totals and the last 100 or more games and daily words.
#[derive(Debug)]
pub struct MemoryJournal(FlashJournal<Ram>);

impl MemoryJournal {
    /// One with nothing in it. It is all zeros, so a static one takes no room in an image.
    pub const fn new() -> Self {
        Self(FlashJournal::unread(Ram([0; _])))
    }
}

impl Default for MemoryJournal {
    fn default() -> Self {
        Self::new()
    }
}

impl Journal for MemoryJournal {
    fn append(&mut self, entry: &Entry<'_>) -> Result<(), Fault> {
        self.0.append(entry)
    }

    fn replay(
        &mut self,
        bookmark: &mut Bookmark,
        visit: &mut dyn FnMut(&Entry<'_>),
    ) -> Result<(), Fault> {
        self.0.replay(bookmark, visit)
    }

    fn last_player(&mut self) -> Option<Name> {
        self.0.last_player()
    }
}

/// The ring never reaches past its capacity.
struct Ram([u8; 3 * SECTOR]);

impl ErrorType for Ram {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Ram {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        bytes.copy_from_slice(&self.0[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.0.len()
    }
}

impl NorFlash for Ram {
    const WRITE_SIZE: usize = 1;
    const ERASE_SIZE: usize = SECTOR;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        self.0[from as usize..to as usize].fill(0xff);
        Ok(())
    }

    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        self.0[offset as usize..][..bytes.len()].copy_from_slice(bytes);
        Ok(())
    }
}
