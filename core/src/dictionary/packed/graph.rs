//! Decodes and walks a pack's word graph. Every read is checked, and `None` means bad bytes.

use core::ops::ControlFlow;

use super::{
    Fields,
    format::{ENDS_WORD, INLINE, LAST, MAX_CODE_BITS, NO_CHILD, Symbol, reach},
};
use crate::word::{Letters, MAX_LETTERS, Word};

/// A code's first bits nearly always settle its length.
const LOOKAHEAD_BITS: usize = 6;

/// The canonical Huffman codes of one length.
#[derive(Clone, Copy, Default)]
struct Codes {
    /// Left-aligned in 16 bits, they are all below this.
    limit: u32,
    /// What to add to one of them for its place in the symbol table.
    offset: u32,
}

#[derive(Clone)]
pub(super) struct Graph<'a> {
    /// By length, less one.
    codes: [Codes; MAX_CODE_BITS],
    /// By a code's first bits, the first of `codes` that it can be among.
    shortest: [u8; 1 << LOOKAHEAD_BITS],
    symbols: &'a [[u8; 4]],
    address_bytes: usize,
    /// The byte address of each numbered node, from node 1. The root is the last.
    addresses: &'a [u8],
    nodes: u32,
    bits: &'a [u8],
}

impl<'a> Graph<'a> {
    pub(super) fn read(mut fields: Fields<'a>) -> Option<Self> {
        let (nodes, address_bytes) = (fields.number()?, fields.number()?);
        let mut codes = [Codes::default(); MAX_CODE_BITS];
        let mut shortest = [0; 1 << LOOKAHEAD_BITS];
        let (mut symbols, mut limit) = (0_u32, 0_u32);
        for (codes, spare_bits) in codes.iter_mut().zip((0..MAX_CODE_BITS).rev()) {
            let count = u32::from(u16::from_le_bytes(fields.take(2)?.try_into().ok()?));
            codes.offset = symbols.wrapping_sub(limit >> spare_bits);
            limit += count << spare_bits;
            codes.limit = limit;
            symbols += count;
            let used = limit.div_ceil(1 << (MAX_CODE_BITS - LOOKAHEAD_BITS));
            for longer in shortest.get_mut(used as usize..)? {
                *longer += 1;
            }
        }
        Some(Self {
            codes,
            shortest,
            symbols: fields.take(symbols * 4)?.as_chunks().0,
            address_bytes: matches!(address_bytes, 1..=4).then_some(address_bytes as usize)?,
            addresses: fields.take(nodes.checked_mul(address_bytes)?)?,
            nodes,
            bits: fields.0,
        })
    }

    /// Walks as [`PrefixDictionary`](crate::dictionary::PrefixDictionary) says, reading no
    /// more than `fuel` edges, so that a cycle in the graph ends too.
    pub(super) fn walk(
        &self,
        mut fuel: u32,
        (mut wanted, shortest): (Letters, usize),
        mut guide: impl FnMut(Word<'_>, bool) -> ControlFlow<(), Letters>,
    ) -> Option<()> {
        let mut prefix = [0; MAX_LETTERS];
        // The nodes on the way here that have more to visit: where, which letters, how deep.
        let mut unfinished = [(0, Letters::NONE, 0); MAX_LETTERS];
        let (mut waiting, mut depth, mut at) = (0_usize, 0, self.start_of(self.nodes)?);
        loop {
            let needed = reach(shortest.saturating_sub(depth + 1));
            let child = loop {
                if wanted.is_empty() {
                    break None;
                }
                fuel = fuel.checked_sub(1)?;
                let (symbol, raw_at) = self.symbol(at)?;
                let end = raw_at.wrapping_add(symbol.raw_bits());
                let from_here = wanted.0 >> symbol.letter();
                at = end;
                if symbol.has(LAST) {
                    wanted = Letters::NONE;
                } else {
                    // Dropping earlier letters ends a node early, and keeps any bytes in order.
                    wanted.0 = (from_here & !1) << symbol.letter();
                    if symbol.has(INLINE) {
                        at = end.wrapping_add(self.value(symbol, raw_at)?);
                    }
                }
                if from_here & 1 == 0 || !symbol.reaches(needed) {
                    continue;
                }
                let word = prefix.split_at_mut_checked(depth + 1)?.0;
                word[depth] = b'a' + symbol.letter();
                match guide(Word::trusted(word), symbol.has(ENDS_WORD)) {
                    ControlFlow::Break(()) => return Some(()),
                    ControlFlow::Continue(Letters::NONE) => {}
                    ControlFlow::Continue(below) if symbol.has(INLINE) => break Some((end, below)),
                    ControlFlow::Continue(below) => match self.value(symbol, raw_at)? {
                        NO_CHILD => {}
                        node => break Some((self.start_of(node)?, below)),
                    },
                }
            };
            if let Some((start, below)) = child {
                if !wanted.is_empty() {
                    *unfinished.get_mut(waiting)? = (at, wanted, depth);
                    waiting += 1;
                }
                (at, wanted, depth) = (start, below, depth + 1);
            } else if let Some(last) = waiting.checked_sub(1) {
                (waiting, (at, wanted, depth)) = (last, *unfinished.get(last)?);
            } else {
                return Some(());
            }
        }
    }

    /// The symbol whose code starts at bit `at`, and the bit after that code.
    #[inline(always)]
    fn symbol(&self, at: u32) -> Option<(Symbol<&[u8; 4]>, u32)> {
        let window = self.peek::<3>(at)?;
        let mut index = usize::from(self.shortest[window as usize >> (32 - LOOKAHEAD_BITS)]);
        while window >> (32 - MAX_CODE_BITS) >= self.codes.get(index)?.limit {
            index += 1;
        }
        let place = (window >> (31 - index)).wrapping_add(self.codes[index].offset);
        Some((
            Symbol(self.symbols.get(place as usize)?),
            at.wrapping_add(index as u32 + 1),
        ))
    }

    /// An edge's child's number or, for an inline child, its length in bits.
    #[inline(always)]
    fn value(&self, symbol: Symbol<&[u8; 4]>, raw_at: u32) -> Option<u32> {
        Some(match symbol.raw_bits() {
            0 => symbol.base(),
            raw_bits => (self.peek::<4>(raw_at)? >> (32 - raw_bits)).wrapping_add(symbol.base()),
        })
    }

    /// The bit at which a numbered node starts.
    #[inline(always)]
    fn start_of(&self, node: u32) -> Option<u32> {
        let from = (node.wrapping_sub(1) as usize).wrapping_mul(self.address_bytes);
        let address = match *self.addresses.get(from..)? {
            // The usual width is worth its own arm.
            [high, low, ..] if self.address_bytes == 2 => u32::from(high) << 8 | u32::from(low),
            ref bytes => {
                let bytes = bytes.get(..self.address_bytes)?.iter();
                bytes.fold(0, |high, &low| high << 8 | u32::from(low))
            }
        };
        Some(address << 3)
    }

    /// The bits from bit `at` to the end of the next `BYTES` bytes, left-aligned.
    #[inline(always)]
    fn peek<const BYTES: usize>(&self, at: u32) -> Option<u32> {
        let from = (at / 8) as usize;
        let bytes = self.bits.get(from..from + BYTES)?;
        let byte = |index: usize| u32::from(bytes[index]) << (24 - 8 * index);
        Some((byte(0) | byte(1) | byte(2) | byte(BYTES - 1)) << (at % 8))
    }
}
