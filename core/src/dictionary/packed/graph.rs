//! Decodes and walks a pack's word graph. Every read is checked, and `None` means bad bytes.

use core::ops::ControlFlow;

use super::{
    Fields,
    format::{MAX_CODE_BITS, NO_CHILD, Symbol},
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
        mut wanted: Letters,
        mut guide: impl FnMut(Word<'_>, bool) -> ControlFlow<(), Letters>,
    ) -> Option<()> {
        let mut prefix = [0; MAX_LETTERS];
        // For each letter of the prefix, its next sibling and the letters still wanted there.
        let mut resume = [(0, Letters::NONE); MAX_LETTERS];
        let mut depth = 0_usize;
        let mut at = self.start_of(self.nodes)?;
        loop {
            while wanted.is_empty() {
                let Some(parent) = depth.checked_sub(1) else {
                    return Some(());
                };
                (depth, (at, wanted)) = (parent, *resume.get(parent)?);
            }
            fuel = fuel.checked_sub(1)?;
            let (symbol, raw_at) = self.symbol(at)?;
            let end = raw_at.wrapping_add(symbol.raw_bits());
            let letter = 1 << symbol.letter();
            let is_wanted = wanted.0 & letter != 0;
            // Dropping the earlier letters ends a node early, and keeps any bytes in order.
            wanted.0 &= !(letter | (letter - 1));
            at = end;
            if symbol.has(Symbol::LAST) {
                wanted = Letters::NONE;
            } else if symbol.has(Symbol::INLINE) {
                at = end.wrapping_add(self.value(symbol, raw_at)?);
            }
            if !is_wanted {
                continue;
            }
            *prefix.get_mut(depth)? = b'a' + symbol.letter() as u8;
            let word = Word::trusted(&prefix[..depth + 1]);
            let ControlFlow::Continue(below) = guide(word, symbol.has(Symbol::ENDS_WORD)) else {
                return Some(());
            };
            if below.is_empty() {
                continue;
            }
            resume[depth] = (at, wanted);
            at = match symbol.has(Symbol::INLINE) {
                true => end,
                false => match self.value(symbol, raw_at)? {
                    NO_CHILD => continue,
                    node => self.start_of(node)?,
                },
            };
            (depth, wanted) = (depth + 1, below);
        }
    }

    /// The symbol whose code starts at bit `at`, and the bit after that code.
    #[inline(always)]
    fn symbol(&self, at: u32) -> Option<(Symbol, u32)> {
        let code = self.peek(at)? >> (32 - MAX_CODE_BITS);
        let mut index =
            usize::from(self.shortest[code as usize >> (MAX_CODE_BITS - LOOKAHEAD_BITS)]);
        while code >= self.codes.get(index)?.limit {
            index += 1;
        }
        let place = (code >> (MAX_CODE_BITS - 1 - index)).wrapping_add(self.codes[index].offset);
        let symbol = Symbol(u32::from_le_bytes(*self.symbols.get(place as usize)?));
        Some((symbol, at.wrapping_add(index as u32 + 1)))
    }

    /// An edge's child's number or, for an inline child, its length in bits.
    #[inline(always)]
    fn value(&self, symbol: Symbol, raw_at: u32) -> Option<u32> {
        Some(match symbol.raw_bits() {
            0 => symbol.base(),
            raw_bits => (self.peek(raw_at)? >> (32 - raw_bits)).wrapping_add(symbol.base()),
        })
    }

    /// The bit at which a numbered node starts.
    #[inline(always)]
    fn start_of(&self, node: u32) -> Option<u32> {
        let from = (node.wrapping_sub(1) as usize).wrapping_mul(self.address_bytes);
        let bytes = self.addresses.get(from..)?.get(..self.address_bytes)?;
        let address = bytes
            .iter()
            .fold(0, |high, &low| high << 8 | u32::from(low));
        Some(address << 3)
    }

    /// At least 25 bits from bit `at`, left-aligned.
    #[inline(always)]
    fn peek(&self, at: u32) -> Option<u32> {
        let from = (at / 8) as usize;
        let bytes = self.bits.get(from..from + 4)?;
        Some(u32::from_be_bytes(bytes.try_into().ok()?) << (at % 8))
    }
}
