//! Decodes one canonical Huffman code.

use super::{fields::Fields, format::MAX_CODE_BITS};

/// A codeword's first bits nearly always settle its length.
const LOOKAHEAD_BITS: usize = 6;

/// The codewords of one length.
#[derive(Clone, Copy)]
struct Run {
    /// The highest 16 bits that start with one of them, or with a shorter one.
    highest: u16,
    /// What to add to one of them for its place in the symbol table.
    offset: u16,
}

#[derive(Clone, Copy)]
pub(super) struct Code {
    /// By a codeword's first bits, the first of `runs` that it can be in.
    first_run: [u8; 1 << LOOKAHEAD_BITS],
    /// By length, less one.
    runs: [Run; MAX_CODE_BITS],
}

impl Code {
    pub(super) const BLANK: Self = Self {
        first_run: [0; 1 << LOOKAHEAD_BITS],
        runs: [Run {
            highest: 0,
            offset: 0,
        }; MAX_CODE_BITS],
    };

    /// Fills in a blank code from its counts. Its symbols start at place `symbols` in the
    /// table, and the result is the place after them.
    pub(super) fn read(&mut self, fields: &mut Fields<'_>, mut symbols: u32) -> Option<u32> {
        // The next codeword, left-aligned in 16 bits.
        let mut next = 0_u32;
        for (run, spare_bits) in self.runs.iter_mut().zip((0..MAX_CODE_BITS).rev()) {
            let count = u32::from(u16::from_le_bytes(*fields.array()?));
            run.offset = symbols.wrapping_sub(next >> spare_bits) as u16;
            next += count << spare_bits;
            run.highest = next.wrapping_sub(1) as u16;
            symbols += count;
            let taken = next.div_ceil(1 << (MAX_CODE_BITS - LOOKAHEAD_BITS));
            for later in self.first_run.get_mut(taken as usize..)? {
                *later += 1;
            }
        }
        Some(symbols)
    }

    /// For the codeword at the top of `bits`: its symbol's place in the table, and its length.
    #[inline(always)]
    pub(super) fn decode(&self, bits: u32) -> Option<(usize, u32)> {
        let mut index = usize::from(self.first_run[bits as usize >> (32 - LOOKAHEAD_BITS)]);
        while bits >> (32 - MAX_CODE_BITS) > self.runs.get(index)?.highest.into() {
            index += 1;
        }
        let codeword = (bits >> (31 - index)) as u16;
        let place = codeword.wrapping_add(self.runs[index].offset);
        Some((place.into(), index as u32 + 1))
    }
}
