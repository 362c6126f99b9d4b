//! The layout of a pack, shared with the packer. `docs/pack-format.md` specifies it.
//!
//! The bytes are a stable format; these Rust items are not part of the public interface.

use core::borrow::Borrow;

use crc::{CRC_32_ISO_HDLC, Crc};

/// How every pack starts. No text file does.
pub const MAGIC: [u8; 4] = *b"\x89WHD";
/// The version that the packer writes.
pub const VERSION: u32 = 1;
/// The checksum covers the bytes from here on: all that follow it.
pub const CHECKED_FROM: usize = 12;
/// The longest Huffman code, in bits.
pub const MAX_CODE_BITS: usize = 16;
/// The most raw bits after a code: one four-byte read holds them at any bit offset.
pub const MAX_RAW_BITS: u32 = 24;
/// Zero bytes at the end, so that a four-byte read can start at any byte of the graph.
pub const PADDING: usize = 3;
/// The most letters in all of a pack's words together, which bounds every walk.
pub const MAX_TOTAL_LETTERS: u32 = 1 << 27;
/// The node number of an edge with no child.
pub const NO_CHILD: u32 = 0;

/// The CRC-32 of zip and PNG.
pub fn checksum(bytes: &[u8]) -> u32 {
    static CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
    CRC.checksum(bytes)
}

/// The flag for an edge that completes a word.
pub const ENDS_WORD: u8 = 1 << 5;
/// The flag for the last edge of its node.
pub const LAST: u8 = 1 << 6;
/// The flag for an edge whose child follows it directly.
pub const INLINE: u8 = 1 << 7;

/// What a Huffman code stands for: one entry of the symbol table, owned or borrowed.
///
/// Borrowed, it lets a processor without unaligned loads fetch just the bytes that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Symbol<B = [u8; 4]>(pub B);

/// The least second byte of a symbol whose edges can have this many more letters below them.
#[inline(always)]
pub fn reach(letters: usize) -> u8 {
    (letters.min(7) << 5) as u8
}

impl Symbol {
    /// The symbol for edges of `kind` whose values start at `value`, or as little below it
    /// as can be stored. Wide ranges store their base coarsely, to reach further.
    pub fn starting_at(kind: u8, value: u32, raw_bits: u32) -> Option<Self> {
        let [high, low] = u16::try_from(value >> (raw_bits / 2)).ok()?.to_be_bytes();
        Some(Self([kind, raw_bits as u8, high, low]))
    }

    /// Allows for an edge with this [`reach`].
    pub fn extend_to(&mut self, reach: u8) {
        self.0[1] = self.0[1].max(reach | self.raw_bits() as u8);
    }
}

impl<B: Borrow<[u8; 4]> + Copy> Symbol<B> {
    /// The kind of edge: its letter and flags.
    #[inline(always)]
    pub fn kind(self) -> u8 {
        self.0.borrow()[0]
    }

    /// The letter, from 0.
    #[inline(always)]
    pub fn letter(self) -> u8 {
        self.kind() % 32
    }

    /// Whether `flag` is set.
    #[inline(always)]
    pub fn has(self, flag: u8) -> bool {
        self.kind() & flag != 0
    }

    /// Whether some edge with this symbol has this [`reach`].
    #[inline(always)]
    pub fn reaches(self, reach: u8) -> bool {
        self.0.borrow()[1] >= reach
    }

    /// The number of raw bits after the code.
    #[inline(always)]
    pub fn raw_bits(self) -> u32 {
        u32::from(self.0.borrow()[1]) % 32
    }

    /// What the raw bits are added to.
    #[inline(always)]
    pub fn base(self) -> u32 {
        let bytes = self.0.borrow();
        (u32::from(bytes[2]) << 8 | u32::from(bytes[3])) << (self.raw_bits() / 2)
    }
}
