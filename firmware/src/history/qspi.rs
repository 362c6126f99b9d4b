//! The Pico's flash chip. The boot ROM writes it, and meanwhile nothing can run from it.

use core::{array, mem, ops::Range, ptr};

use embedded_storage::nor_flash::{
    ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash, check_erase, check_read, check_write,
};

use crate::rp_hal::rom_data;

const FLASH_START: usize = 0x1000_0000;
/// The code that maps the chip there: the RP2040's second stage, or what the RP2350's ROM leaves.
const MAPPER: *const u32 = if cfg!(feature = "rp2040") {
    FLASH_START
} else {
    0x400e_0000
} as _;
const PAGE: usize = 256;
/// The chip's larger unit of erasing, and its command, which the ROM uses where it can.
const BLOCK: (u32, u8) = (1 << 16, 0xd8);

/// A region of the chip, by its addresses.
pub struct Qspi(pub(super) Range<usize>);

/// All that [`run_from_ram`] needs, found while flash can still be read.
struct Job<'a> {
    connect: unsafe extern "C" fn(),
    unmap: unsafe extern "C" fn(),
    erase: unsafe extern "C" fn(u32, usize, u32, u8),
    program: unsafe extern "C" fn(u32, *const u8, usize),
    flush_cache: unsafe extern "C" fn(),
    map: unsafe extern "C" fn(),
    offset: u32,
    /// Without one, the sector is erased.
    page: Option<&'a [u8; PAGE]>,
}

impl Qspi {
    fn change(&mut self, offset: usize, page: Option<&[u8; PAGE]>) {
        // SAFETY: it is within these 256 bytes, runs anywhere in RAM, and returns if it is called.
        let mapper = array::from_fn::<_, 64, _>(|at| unsafe { MAPPER.add(at).read_volatile() });
        let thumb_code = mapper.as_ptr().wrapping_byte_add(1);
        let job = Job {
            connect: rom_data::connect_internal_flash::ptr(),
            unmap: rom_data::flash_exit_xip::ptr(),
            erase: rom_data::flash_range_erase::ptr(),
            program: rom_data::flash_range_program::ptr(),
            flush_cache: rom_data::flash_flush_cache::ptr(),
            // SAFETY: as above.
            map: unsafe { mem::transmute::<*const u32, unsafe extern "C" fn()>(thumb_code) },
            offset: (self.0.start - FLASH_START + offset) as u32,
            page,
        };
        // SAFETY: interrupts are off, the other core sleeps in the ROM, and nothing uses DMA.
        critical_section::with(|_| unsafe { run_from_ram(&job) });
    }
}

/// It must call nothing in flash, not even a helper of the compiler's.
#[inline(never)]
#[unsafe(link_section = ".data.run_from_ram")]
unsafe fn run_from_ram(job: &Job<'_>) {
    // SAFETY: this is the order that the datasheet gives, and the page is on the stack.
    unsafe {
        (job.connect)();
        (job.unmap)();
        match job.page {
            Some(page) => (job.program)(job.offset, page as *const u8, PAGE),
            None => (job.erase)(job.offset, Qspi::ERASE_SIZE, BLOCK.0, BLOCK.1),
        }
        (job.flush_cache)();
        (job.map)();
    }
}

impl ErrorType for Qspi {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Qspi {
    const READ_SIZE: usize = 1;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        check_read(self, offset, bytes.len())?;
        let from = (self.0.start + offset as usize) as *const u8;
        // SAFETY: they lie within the region, which is mapped.
        unsafe { ptr::copy_nonoverlapping(from, bytes.as_mut_ptr(), bytes.len()) };
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.0.len()
    }
}

impl NorFlash for Qspi {
    const WRITE_SIZE: usize = 1;
    const ERASE_SIZE: usize = 4096;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        check_erase(self, from, to)?;
        for sector in (from as usize..to as usize).step_by(Self::ERASE_SIZE) {
            self.change(sector, None);
        }
        Ok(())
    }

    fn write(&mut self, offset: u32, mut bytes: &[u8]) -> Result<(), Self::Error> {
        check_write(self, offset, bytes.len())?;
        let mut offset = offset as usize;
        while !bytes.is_empty() {
            // The ROM writes whole pages, but ones leave the chip's bits as they are.
            let (mut page, within) = ([0xff; PAGE], offset % PAGE);
            let (part, rest) = bytes.split_at(bytes.len().min(PAGE - within));
            page[within..][..part.len()].copy_from_slice(part);
            self.change(offset - within, Some(&page));
            (offset, bytes) = (offset + part.len(), rest);
        }
        Ok(())
    }
}
