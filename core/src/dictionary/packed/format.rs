//! The layout of a pack, shared with the packer. `docs/pack-format.md` specifies it.
//!
//! The bytes are a stable format; these Rust items are not part of the public interface.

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

/// What a Huffman code stands for: one entry of the symbol table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Symbol(pub u32);

impl Symbol {
    /// The flag for an edge that completes a word.
    pub const ENDS_WORD: u32 = 1 << 5;
    /// The flag for the last edge of its node.
    pub const LAST: u32 = 1 << 6;
    /// The flag for an edge whose child follows it directly.
    pub const INLINE: u32 = 1 << 7;
    const RAW_BITS_AT: u32 = 8;
    const BASE_AT: u32 = 13;

    /// The symbol for edges of `kind` whose values start at `value`, or as little below it
    /// as can be stored. Wide ranges store their base coarsely, to reach further.
    pub fn starting_at(kind: u8, value: u32, raw_bits: u32) -> Option<Self> {
        let base = (value >> (raw_bits / 2)).checked_mul(1 << Self::BASE_AT)?;
        let symbol = Self(base | raw_bits << Self::RAW_BITS_AT | u32::from(kind));
        (value - symbol.base() < 1 << raw_bits).then_some(symbol)
    }

    /// The kind of edge: its letter and flags.
    pub fn kind(self) -> u8 {
        self.0 as u8
    }

    /// The letter, from 0.
    #[inline(always)]
    pub fn letter(self) -> u32 {
        self.0 % Self::ENDS_WORD
    }

    /// Whether `flag` is set.
    #[inline(always)]
    pub fn has(self, flag: u32) -> bool {
        self.0 & flag != 0
    }

    /// The number of raw bits after the code.
    #[inline(always)]
    pub fn raw_bits(self) -> u32 {
        (self.0 % (1 << Self::BASE_AT)) >> Self::RAW_BITS_AT
    }

    /// What the raw bits are added to.
    #[inline(always)]
    pub fn base(self) -> u32 {
        self.0 >> Self::BASE_AT << (self.raw_bits() / 2)
    }
}
