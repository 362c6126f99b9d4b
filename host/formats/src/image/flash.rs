//! What an image writes to one chip, and the place in it for words.

use std::ops::Range;

use wordhoard_core::dictionary::pack_format::{ALPHABET_VERSION, VERSION, checksum};

/// How the label before the words starts.
const MAGIC: [u8; 8] = *b"\x89WHDroom";
/// The magic number, the newest pack version, and the addresses where the room starts and ends.
const LABEL_LEN: usize = MAGIC.len() + 3 * size_of::<u32>();
/// How the seal starts. It lies just before the label, where earlier releases pass over it.
const SEAL_MAGIC: [u8; 4] = *b"\x89sum";
/// The magic number and a checksum.
const SEAL_LEN: usize = 8;

/// Room for the [seal](Flash::seal), and the start of the label for firmware built now. The linker
/// adds the addresses.
pub fn label(has_alphabets: bool) -> Vec<u8> {
    let version = if has_alphabets {
        ALPHABET_VERSION
    } else {
        VERSION
    };
    [&[0xff; SEAL_LEN], MAGIC.as_slice(), &version.to_le_bytes()].concat()
}

/// One unbroken run of bytes in a chip's flash.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Flash {
    /// The address of the first.
    pub start: u32,
    /// The bytes.
    pub bytes: Vec<u8>,
}

/// Where some firmware looks for its pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Room {
    /// As offsets from the start of the [`Flash`]. All that comes before is code.
    pub span: Range<usize>,
    /// The newest version of the pack format that the firmware reads.
    pub pack_version: u32,
}

impl Room {
    /// Firmware with `play` has alphabets too, and the micro:bit v1 has neither.
    pub(super) fn has_play(&self) -> bool {
        self.pack_version >= ALPHABET_VERSION
    }
}

impl Flash {
    /// The room for words, if this is Wordhoard's firmware.
    pub fn room(&self) -> Option<Room> {
        let mut labels = self.bytes.windows(LABEL_LEN).enumerate();
        labels.find_map(|(at, label)| {
            let fields = label.strip_prefix(&MAGIC)?.as_chunks().0;
            let [pack_version, start, end] = [0, 1, 2].map(|at| u32::from_le_bytes(fields[at]));
            let offset = |address: u32| Some(address.checked_sub(self.start)? as usize);
            let span = offset(start)?..offset(end)?;
            // A label in any other file, such as an ELF, is not where it says that it is.
            (span.start == at + LABEL_LEN).then_some(Room { span, pack_version })
        })
    }

    /// Gives newly linked firmware the checksum of all that comes before its words.
    pub fn seal(&mut self) {
        if let Some((at, seal)) = self.due_seal() {
            self.bytes[at..][..SEAL_LEN].copy_from_slice(seal.as_flattened());
        }
    }

    /// Whether it has changed since it was sealed. Either half of a seal shows that there was one.
    pub(super) fn is_damaged(&self) -> bool {
        let Some((at, [magic, sum])) = self.due_seal() else {
            // Its label may be what was damaged.
            return self.bytes.array_windows().any(|four| *four == SEAL_MAGIC);
        };
        let found = self.bytes[at..].as_chunks().0;
        (found[0] == magic) != (found[1] == sum)
    }

    /// Where the seal belongs, and what it should be.
    fn due_seal(&self) -> Option<(usize, [[u8; 4]; 2])> {
        let end = self.room()?.span.start;
        let at = end.checked_sub(SEAL_LEN + LABEL_LEN)?;
        let sum = checksum(&[&self.bytes[..at], &self.bytes[at + SEAL_LEN..end]].concat());
        Some((at, [SEAL_MAGIC, sum.to_le_bytes()]))
    }

    /// Adds `bytes` at `address`, unless that would leave a gap or go back.
    pub(super) fn append(&mut self, address: u32, bytes: &[u8]) -> Option<()> {
        if self.bytes.is_empty() {
            self.start = address;
        }
        let follows = address.checked_sub(self.start)? as usize == self.bytes.len();
        follows.then(|| self.bytes.extend(bytes))
    }

    /// The bytes in pieces of `len`, each with its address.
    pub(super) fn pieces(&self, len: usize) -> impl Iterator<Item = (u32, &[u8])> {
        let pieces = self.bytes.chunks(len).enumerate();
        pieces.map(move |(index, piece)| (self.start.wrapping_add((index * len) as u32), piece))
    }
}
