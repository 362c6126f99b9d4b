//! The layout of a pack, shared with the packer. `docs/embedding.md` specifies it.
//!
//! The bytes are a stable format; these Rust items are not part of the public interface.

use core::borrow::Borrow;

use crc::{CRC_32_ISO_HDLC, Crc};

use crate::word::{HAS_ALPHABETS, rank};

/// How every pack starts. No text file does.
pub const MAGIC: [u8; 4] = *b"\x89WHD";
/// The version that the packer writes for English.
pub const VERSION: u32 = 2;
/// The version of a pack in another alphabet, whose record follows the usual header.
pub const ALPHABET_VERSION: u32 = 3;
/// The last version that this build reads.
pub(super) const NEWEST_VERSION: u32 = if HAS_ALPHABETS {
    ALPHABET_VERSION
} else {
    VERSION
};
/// The checksum covers the bytes from here on: all that follow it.
pub const CHECKED_FROM: usize = 12;
/// The length of the header that the packer writes. A later one may be longer.
pub const HEADER_BYTES: u32 = 72;
/// The number of Huffman codes. Version 1 has only the first.
pub const CODES: usize = 4;
/// The letters that a symbol can name.
pub const LETTER_VALUES: usize = 32;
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
/// The reach of a symbol that sets no limit on the letters below it.
const ANY_REACH: u8 = 7;

/// The number that a symbol has for a word's letter.
pub fn letter_value(letter: u8) -> u8 {
    rank(letter) as u8
}

/// The CRC-32 of zip and PNG.
pub fn checksum(bytes: &[u8]) -> u32 {
    // Made on the stack, the table costs no flash.
    Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(bytes)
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

impl Symbol {
    /// The symbol for edges of `kind` whose values start at `value`, or as little below it
    /// as can be stored. Wide ranges store their base coarsely, to reach further.
    pub fn starting_at(kind: u8, value: u32, raw_bits: u32) -> Option<Self> {
        let [high, low] = u16::try_from(value >> (raw_bits / 2)).ok()?.to_be_bytes();
        Some(Self([kind, raw_bits as u8, high, low]))
    }

    /// Allows for an edge with this many more letters below it.
    pub fn extend_to(&mut self, letters: u8) {
        let reach = letters.min(ANY_REACH);
        self.0[1] = self.0[1].max(reach << 5 | self.raw_bits() as u8);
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
        self.kind() % LETTER_VALUES as u8
    }

    /// Whether `flag` is set.
    #[inline(always)]
    pub fn has(self, flag: u8) -> bool {
        self.kind() & flag != 0
    }

    /// Whether a word of `shortest` letters may go through an edge with this symbol, as its `nth`.
    #[inline(always)]
    pub(super) fn reaches(self, nth: usize, shortest: usize) -> bool {
        let reach = self.0.borrow()[1] >> 5;
        nth + usize::from(reach) >= shortest || reach == ANY_REACH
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
