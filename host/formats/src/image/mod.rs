//! The files that people flash, and swapping the words in them.

mod flash;
mod intel_hex;
mod uf2;

use wordhoard_core::dictionary::pack_format::{ALPHABET_VERSION, MAGIC};

pub use self::flash::{Flash, Room, label};

/// No image comes near this many bytes.
pub const MAX_FILE_LEN: u64 = 16 << 20;
/// A bare binary has no addresses. It is the STM32's, whose flash starts here.
const BINARY_START: u32 = 0x0800_0000;

/// Firmware, in the form that a board's boot loader takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Image {
    /// For the Pico.
    Uf2(Flash),
    /// For the micro:bit v1 and v2, in that order.
    UniversalHex([Flash; 2]),
    /// Intel HEX, for one micro:bit.
    Hex(Flash),
    /// For the STM32F405's DFU boot loader.
    Binary(Flash),
}

/// Why a pack cannot go into a file.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImageError {
    /// The file has no room for words.
    #[error("it is not a Wordhoard image, or is one too old to have its words swapped")]
    Foreign,
    /// The file does not follow the format that it starts in, or its code fails its checksum.
    #[error("it is damaged or cut short, or is not a Wordhoard image")]
    Damaged,
    /// The firmware could not read the pack.
    #[error(
        "the image is too old: it reads packs up to version {reads}, and this is version {pack}"
    )]
    TooOld {
        /// The newest version that it reads.
        reads: u32,
        /// The pack's version.
        pack: u32,
    },
    /// The pack is in an alphabet other than English, which the firmware lacks.
    #[error(
        "the image plays only English, from a to z, as the micro:bit v1 and older images do. \
         For a micro:bit v2, pack into wordhoard-microbit-v2.hex"
    )]
    OnlyEnglish,
    /// The pack is larger than the room.
    #[error("the list is too large: it packs to {size} bytes, and there is room for {room} bytes")]
    TooLarge {
        /// Of the pack, and of any coarse words that go with it.
        size: usize,
        /// In the image. In a Universal Hex, on the v1.
        room: usize,
    },
    /// The pack is larger than the room on a micro:bit v1.
    #[error(
        "the list is too large: it packs to {size} bytes, and a micro:bit v1 has room for \
         {room} bytes. It fits the v2 alone: pack it into wordhoard-microbit-v2.hex"
    )]
    FitsV2Alone {
        /// Of the pack.
        size: usize,
        /// On the v1.
        room: usize,
    },
}

impl Image {
    /// Reads a file of any form.
    pub fn read(file: &[u8]) -> Result<Self, ImageError> {
        if file.starts_with(uf2::MAGIC) {
            uf2::read(file).map(Self::Uf2).ok_or(ImageError::Damaged)
        } else if file.starts_with(b":") {
            Ok(match intel_hex::read(file).ok_or(ImageError::Damaged)? {
                [only, v2] if v2.bytes.is_empty() => Self::Hex(only),
                both => Self::UniversalHex(both),
            })
        } else {
            Ok(Self::Binary(Flash {
                start: BINARY_START,
                bytes: file.into(),
            }))
        }
    }

    /// The file.
    pub fn to_bytes(&self) -> Vec<u8> {
        match self {
            Self::Uf2(flash) => uf2::write(flash),
            Self::UniversalHex(flashes) => intel_hex::write_universal(flashes),
            Self::Hex(flash) => intel_hex::write(flash),
            Self::Binary(flash) => flash.bytes.clone(),
        }
    }

    /// Whether it is Wordhoard's, and not some other firmware or file.
    pub fn has_words(&self) -> bool {
        let (Self::UniversalHex([flash, _])
        | Self::Uf2(flash)
        | Self::Hex(flash)
        | Self::Binary(flash)) = self;
        flash.room().is_some()
    }

    /// Puts `pack` in place of the words on every board of the image, and after it the pack of
    /// `coarse` words on each that has `play`.
    pub fn with_packs(mut self, pack: &[u8], coarse: &[u8]) -> Result<Self, ImageError> {
        let flashes = match &mut self {
            Self::UniversalHex(flashes) => flashes.as_mut_slice(),
            Self::Uf2(flash) | Self::Hex(flash) | Self::Binary(flash) => {
                std::slice::from_mut(flash)
            }
        };
        if flashes.iter().any(Flash::is_damaged) {
            return Err(ImageError::Damaged);
        }
        let rooms: Option<Vec<Room>> = flashes.iter().map(Flash::room).collect();
        let rooms = rooms.ok_or(ImageError::Foreign)?;
        (rooms.iter()).try_for_each(|room| check_version(pack, room.pack_version))?;
        let coarse_for = |room: &Room| if room.has_play() { coarse } else { &[] };
        let fit = |room: &Room| (pack.len() + coarse_for(room).len(), room.span.len());
        check_fit(&Vec::from_iter(rooms.iter().map(fit)))?;
        for (flash, room) in flashes.iter_mut().zip(rooms) {
            flash.bytes.truncate(room.span.start);
            flash.bytes.extend([pack, coarse_for(&room)].concat());
            // Flash is written a word at a time.
            flash.bytes.resize(flash.bytes.len().next_multiple_of(4), 0);
        }
        Ok(self)
    }
}

/// Checks that `pack` suits a program that `reads` up to that version.
pub(crate) fn check_version(pack: &[u8], reads: u32) -> Result<(), ImageError> {
    let version = pack.strip_prefix(&MAGIC).and_then(<[u8]>::first_chunk);
    match version.map_or(0, |&field| u32::from_le_bytes(field)) {
        ALPHABET_VERSION if reads < ALPHABET_VERSION => Err(ImageError::OnlyEnglish),
        pack if pack > reads => Err(ImageError::TooOld { reads, pack }),
        _ => Ok(()),
    }
}

/// Takes each board's size of packs, and its room for them.
fn check_fit(boards: &[(usize, usize)]) -> Result<(), ImageError> {
    match *boards {
        [(size, room), v2] if room < size && v2.0 <= v2.1 => {
            Err(ImageError::FitsV2Alone { size, room })
        }
        [(size, room), ..] | [_, (size, room)] if room < size => {
            Err(ImageError::TooLarge { size, room })
        }
        _ => Ok(()),
    }
}
