//! Entries in a ring of sectors, which no cut of the power can leave in a misleading state.
//!
//! An entry counts only if its checksum holds. A sector counts only if its header does, and that
//! is written after its first entries.

use crc::{CRC_32_ISO_HDLC, Crc};
use embedded_storage::nor_flash::NorFlash;

use super::fields::{Fields, HEAD_LEN, MOST_BYTES, Writer, read_head};
use crate::history::{Bookmark, Fault};

const MAGIC: [u8; WORD] = *b"\x89WHh";
const VERSION: u32 = 1;
pub(super) const SECTOR: usize = 4096;
/// All is written in whole words, and no word twice.
const WORD: usize = 4;
const ERASED: [u8; WORD] = [0xff; WORD];
/// The magic number, the version, the sector's serial number and a checksum.
const HEADER_LEN: usize = 4 * WORD;
/// Its table is kept, since the checksums are many and short.
static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

/// Takes an entry's kind and its fields.
type Visit<'v> = dyn FnMut(u8, Fields<'_>) + 'v;

/// Where the next entry goes.
#[derive(Clone, Copy)]
struct Place {
    sector: usize,
    /// Each sector's is one more than that of the sector before.
    serial: u32,
    offset: usize,
}

pub(super) struct Ring<F> {
    flash: F,
    /// In the newest sector, if there is one.
    end: Option<Place>,
}

impl<F: NorFlash> Ring<F> {
    pub(super) const fn new(flash: F) -> Self {
        const {
            assert!(F::READ_SIZE <= WORD && F::WRITE_SIZE <= WORD);
            assert!(SECTOR.is_multiple_of(F::ERASE_SIZE));
        }
        Self { flash, end: None }
    }

    /// Finds the newest sector.
    pub(super) fn open(&mut self) -> Result<(), Fault> {
        if self.sectors() < 2 {
            return Err(Fault::Failed);
        }
        let mut newest = None;
        for sector in 0..self.sectors() {
            newest = newest.max(self.serial_of(sector)?.map(|serial| (serial, sector)));
        }
        if let Some((serial, sector)) = newest {
            let offset = self.scan(sector, HEADER_LEN, &mut |_, _| {})?;
            self.end = Some(Place {
                sector,
                serial,
                offset,
            });
        }
        Ok(())
    }

    /// Visits the entries after `bookmark`, which is a sector's serial number and an offset.
    pub(super) fn replay(
        &mut self,
        bookmark: &mut Bookmark,
        visit: &mut Visit<'_>,
    ) -> Result<(), Fault> {
        let Some(end) = self.end else { return Ok(()) };
        let last = Bookmark(end.serial.into(), end.offset as u64);
        let Bookmark(first, offset) = core::mem::replace(bookmark, last);
        if Bookmark(first, offset) == last {
            return Ok(());
        }
        for step in 1..=self.sectors() {
            let sector = (end.sector + step) % self.sectors();
            if let Some(serial) = self.serial_of(sector)?.map(u64::from)
                && serial >= first
            {
                let from = if serial == first { offset as usize } else { 0 };
                self.scan(sector, from.max(HEADER_LEN), visit)?;
            }
        }
        Ok(())
    }

    pub(super) fn newest(&self) -> Option<usize> {
        Some(self.end?.sector)
    }

    /// The start of the newer half of the ring.
    pub(super) fn halfway(&self) -> Bookmark {
        let next = self.end.map_or(0, |end| u64::from(end.serial) + 1);
        Bookmark(next.saturating_sub(self.sectors() as u64 / 2), 0)
    }

    /// Visits a sector's entries, if there is a sector.
    pub(super) fn read_sector(
        &mut self,
        sector: Option<usize>,
        visit: &mut Visit<'_>,
    ) -> Result<(), Fault> {
        sector.map_or(Ok(()), |at| self.scan(at, HEADER_LEN, visit).map(drop))
    }

    /// Adds an entry to the newest sector, and says whether that took it.
    pub(super) fn append(&mut self, entry: &Writer) -> Result<bool, Fault> {
        let len = stored_len(entry.0.len());
        let Some(end) = self.end.as_mut().filter(|end| end.offset + len <= SECTOR) else {
            return Ok(false);
        };
        let address = end.sector * SECTOR + end.offset;
        end.offset += len;
        self.write(address, &entry.0)
    }

    /// Erases the oldest sector, and makes it the newest if `fill` appends all that it should.
    pub(super) fn turn(&mut self, fill: impl FnOnce(&mut Self) -> bool) -> Result<(), Fault> {
        let before = self.end;
        let sector = before.map_or(0, |end| (end.sector + 1) % self.sectors());
        let serial = before.map_or(0, |end| end.serial.wrapping_add(1));
        // Even if it looks erased, the power may have failed before that was thorough.
        let start = sector * SECTOR;
        let erased = self.flash.erase(start as u32, (start + SECTOR) as u32);
        erased.map_err(|_| Fault::Failed)?;

        self.end = Some(Place {
            sector,
            serial,
            offset: HEADER_LEN,
        });
        let header = [MAGIC, VERSION.to_le_bytes(), serial.to_le_bytes()];
        if fill(self) && self.write(start, header.as_flattened()) == Ok(true) {
            return Ok(());
        }
        self.end = before;
        Err(Fault::Failed)
    }

    fn sectors(&self) -> usize {
        self.flash.capacity() / SECTOR
    }

    fn serial_of(&mut self, sector: usize) -> Result<Option<u32>, Fault> {
        let mut header = [ERASED; HEADER_LEN / WORD];
        let is_whole = self.read_whole(sector * SECTOR, header.as_flattened_mut())?;
        match header.map(u32::from_le_bytes) {
            _ if !is_whole || header[0] != MAGIC => Ok(None),
            [_, VERSION, serial, _] => Ok(Some(serial)),
            _ => Err(Fault::LaterRelease),
        }
    }

    /// Visits a sector's entries, stepping over any that is torn. Returns where it is erased from.
    fn scan(&mut self, sector: usize, from: usize, visit: &mut Visit<'_>) -> Result<usize, Fault> {
        let mut buffer = [0; stored_len(MOST_BYTES)];
        let (mut offset, mut end) = (from, from);
        while offset < SECTOR {
            let (address, mut first) = (sector * SECTOR + offset, ERASED);
            self.read(address, &mut first)?;
            offset += WORD;
            if first == ERASED {
                continue;
            }
            let (kind, len) = read_head([first[0], first[1]]);
            if let Some(stored) = buffer.get_mut(..stored_len(HEAD_LEN + len))
                && offset - WORD + stored.len() <= SECTOR
                && self.read_whole(address, stored)?
            {
                visit(kind, Fields(&stored[HEAD_LEN..][..len]));
                offset += stored.len() - WORD;
            }
            end = offset;
        }
        Ok(end)
    }

    /// Writes `bytes`, zeros up to a whole word, and a checksum. Says whether they read back.
    fn write(&mut self, address: usize, bytes: &[u8]) -> Result<bool, Fault> {
        let stored = &mut [0; stored_len(MOST_BYTES)][..stored_len(bytes.len())];
        let (padded, sum) = stored.split_at_mut(stored.len() - WORD);
        padded[..bytes.len()].copy_from_slice(bytes);
        sum.copy_from_slice(&CRC.checksum(padded).to_le_bytes());
        let written = self.flash.write(address as u32, stored);
        written.map_err(|_| Fault::Failed)?;
        self.read_whole(address, stored)
    }

    /// Reads, and says whether the last word is the checksum of the others.
    fn read_whole(&mut self, address: usize, stored: &mut [u8]) -> Result<bool, Fault> {
        self.read(address, stored)?;
        let (padded, sum) = stored.split_at(stored.len() - WORD);
        Ok(CRC.checksum(padded).to_le_bytes() == sum)
    }

    fn read(&mut self, address: usize, bytes: &mut [u8]) -> Result<(), Fault> {
        let read = self.flash.read(address as u32, bytes);
        read.map_err(|_| Fault::Failed)
    }
}

const fn stored_len(len: usize) -> usize {
    len.next_multiple_of(WORD) + WORD
}
