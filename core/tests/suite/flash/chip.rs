//! A model of NOR flash, whose power can be cut.

use std::{cell::RefCell, rc::Rc};

use embedded_storage::nor_flash::{
    ErrorType, NorFlash, NorFlashErrorKind, ReadNorFlash, check_erase, check_read, check_write,
};
use wordhoard_core::{flash::FlashJournal, random::Random};

pub(super) const SECTOR: usize = 4096;
/// An erase can be cut at this many stages. The later the stage, the fewer bits are left.
const ERASE_STEPS: usize = 8;

pub(super) struct Chip {
    pub(super) bytes: Vec<u8>,
    pub(super) erasures: Vec<u32>,
    /// The words written and the stages of erasing, so far.
    pub(super) steps: usize,
    /// The step at which the power fails.
    pub(super) cut: usize,
    /// An address that no longer takes what is written.
    pub(super) worn: Option<usize>,
    random: Random,
}

#[derive(Clone)]
pub(super) struct Flash(pub(super) Rc<RefCell<Chip>>);

impl Flash {
    pub(super) fn erased(sectors: usize) -> Self {
        Self::holding(vec![0xff; sectors * SECTOR])
    }

    pub(super) fn holding(bytes: Vec<u8>) -> Self {
        let seed = wordhoard_core::dictionary::pack_format::checksum(&bytes);
        Self(Rc::new(RefCell::new(Chip {
            erasures: vec![0; bytes.len() / SECTOR],
            bytes,
            steps: 0,
            cut: usize::MAX,
            worn: None,
            random: Random::new(seed),
        })))
    }

    pub(super) fn bytes(&self) -> Vec<u8> {
        self.0.borrow().bytes.clone()
    }

    pub(super) fn power_on(&self) -> FlashJournal<Self> {
        self.0.borrow_mut().cut = usize::MAX;
        FlashJournal::open(self.clone())
    }
}

impl Chip {
    fn is_cut(&mut self) -> bool {
        self.steps += 1;
        self.steps > self.cut
    }

    fn noise(&mut self) -> u8 {
        self.random.below(256) as u8
    }
}

impl ErrorType for Flash {
    type Error = NorFlashErrorKind;
}

impl ReadNorFlash for Flash {
    const READ_SIZE: usize = 4;

    fn read(&mut self, offset: u32, bytes: &mut [u8]) -> Result<(), Self::Error> {
        check_read(self, offset, bytes.len()).unwrap();
        bytes.copy_from_slice(&self.0.borrow().bytes[offset as usize..][..bytes.len()]);
        Ok(())
    }

    fn capacity(&self) -> usize {
        self.0.borrow().bytes.len()
    }
}

impl NorFlash for Flash {
    const WRITE_SIZE: usize = 4;
    const ERASE_SIZE: usize = SECTOR;

    fn erase(&mut self, from: u32, to: u32) -> Result<(), Self::Error> {
        check_erase(self, from, to).unwrap();
        let (chip, span) = (&mut *self.0.borrow_mut(), from as usize..to as usize);
        chip.erasures[span.start / SECTOR] += 1;
        let Some(stage) = (0..ERASE_STEPS).find(|_| chip.is_cut()) else {
            chip.bytes[span].fill(0xff);
            return Ok(());
        };
        for at in span {
            chip.bytes[at] = match stage {
                // Here and there, which spares most entries and the header.
                0 if chip.noise() > 2 => chip.bytes[at],
                // Chips first clear every bit.
                1 => chip.bytes[at] & chip.noise(),
                2 => chip.noise(),
                _ => (0..=stage).fold(chip.bytes[at], |byte, _| byte | chip.noise()),
            };
        }
        Err(NorFlashErrorKind::Other)
    }

    /// The nRF52833 writes a word at a time, and the Pico's chip all at once. Cuts take turns.
    fn write(&mut self, offset: u32, bytes: &[u8]) -> Result<(), Self::Error> {
        check_write(self, offset, bytes.len()).unwrap();
        let chip = &mut *self.0.borrow_mut();
        let cut = (0..bytes.len()).step_by(4).find(|_| chip.is_cut());
        for (index, &byte) in bytes.iter().enumerate() {
            let at = offset as usize + index;
            assert_eq!(chip.bytes[at], 0xff, "{at} is written twice");
            chip.bytes[at] = match cut {
                _ if chip.worn == Some(at) => 0xff,
                Some(cut) if index >= cut + 4 && chip.cut.is_multiple_of(2) => 0xff,
                Some(cut) if index >= cut => byte | chip.noise(),
                _ => byte,
            };
        }
        cut.map_or(Ok(()), |_| Err(NorFlashErrorKind::Other))
    }
}
