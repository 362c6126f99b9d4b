//! Reads the edges of a pack's word graph. Every read is checked, and `None` means bad bytes.
//!
//! A position is a number of bits from the start of the graph.

use super::{
    code::Code,
    fields::Fields,
    format::{CODES, ENDS_WORD, HEADER_BYTES, INLINE, LETTER_VALUES, NO_CHILD, Symbol},
};
use crate::dictionary::vocabulary::Vocabulary;

/// Where the header starts to describe the graph.
const FIRST_FIELD: usize = 24;

#[derive(Clone)]
#[repr(C)] // A Cortex-M0 reaches the first 128 bytes in one instruction, so the tables go last.
pub(super) struct Graph<'a> {
    /// For each letter, the code of the sibling after it.
    code_after: [u8; LETTER_VALUES],
    bits: &'a [u8],
    symbols: &'a [[u8; 4]],
    /// One for each symbol, or none at all.
    grades: &'a [u8],
    /// The byte address of each numbered node, from node 1. The root is the last.
    addresses: &'a [u8],
    address_bytes: usize,
    nodes: u32,
    codes: [Code; CODES],
}

/// An edge whose symbol has been read. The rest is read only if it is needed.
#[derive(Clone, Copy)]
pub(super) struct Edge<'a> {
    pub(super) symbol: Symbol<&'a [u8; 4]>,
    /// The symbol's place in the table.
    place: usize,
    /// The position of the raw bits.
    raw_at: u32,
}

impl<'a> Graph<'a> {
    pub(super) fn read(version: u32, pack: &'a [u8]) -> Option<Self> {
        let mut fields = Fields(pack.get(FIRST_FIELD..)?);
        let (nodes, address_bytes) = (fields.number()?, fields.number()?);
        // Version 1 is the case of one code and no grades.
        let (mut code_count, mut grade_bytes, mut code_after) = (1, 0, [0; LETTER_VALUES]);
        if version > 1 {
            let header_bytes = fields.number()?;
            (code_count, grade_bytes, code_after) = (CODES, fields.number()?, *fields.array()?);
            fields.take(header_bytes.checked_sub(HEADER_BYTES)?)?;
        }
        if !matches!((address_bytes, grade_bytes), (1..=4, 0..=1)) {
            return None;
        }
        let (mut codes, mut symbols) = ([Code::BLANK; CODES], 0);
        for code in codes.iter_mut().take(code_count) {
            symbols = code.read(&mut fields, symbols)?;
        }
        Some(Self {
            symbols: fields.take(symbols * 4)?.as_chunks().0,
            grades: fields.take(symbols * grade_bytes)?,
            addresses: fields.take(nodes.checked_mul(address_bytes)?)?,
            bits: fields.0,
            address_bytes: address_bytes as usize,
            nodes,
            code_after,
            codes,
        })
    }

    pub(super) fn is_graded(&self) -> bool {
        !self.grades.is_empty()
    }

    /// The position of the root's first edge.
    pub(super) fn root(&self) -> Option<u32> {
        self.start_of(self.nodes)
    }

    /// The code of each node's first edge.
    #[inline(always)]
    pub(super) fn first_code(&self) -> &Code {
        &self.codes[0]
    }

    /// The code of the sibling after an edge with this letter, from 0.
    #[inline(always)]
    pub(super) fn code_after(&self, letter: u8) -> &Code {
        &self.codes[usize::from(self.code_after[usize::from(letter) % LETTER_VALUES]) % CODES]
    }

    /// The edge at a position.
    #[inline(always)]
    pub(super) fn edge(&self, at: u32, code: &Code) -> Option<Edge<'a>> {
        let (place, length) = code.decode(self.peek::<3>(at)?)?;
        Some(Edge {
            symbol: Symbol(self.symbols.get(place)?),
            place,
            raw_at: at.wrapping_add(length),
        })
    }

    /// The grade of the word that ends at `edge`.
    #[inline(always)]
    pub(super) fn grade(&self, edge: Edge<'_>) -> Vocabulary {
        match self.grades.get(edge.place) {
            None | Some(0) => Vocabulary::Basic,
            Some(1) => Vocabulary::Everyday,
            Some(2) => Vocabulary::Clean,
            Some(_) => Vocabulary::Full,
        }
    }

    /// The position of the sibling after `edge`, which must not be the last.
    #[inline(always)]
    pub(super) fn sibling(&self, edge: Edge<'_>) -> Option<u32> {
        Some(match edge.symbol.has(INLINE) {
            true => edge.end().wrapping_add(self.value(edge)?),
            false => edge.end(),
        })
    }

    /// The position of the first edge below `edge`, if it has a child.
    #[inline(always)]
    pub(super) fn child(&self, edge: Edge<'_>) -> Option<Option<u32>> {
        if edge.symbol.has(INLINE) {
            return Some(Some(edge.end()));
        }
        match self.value(edge)? {
            NO_CHILD => Some(None),
            node => Some(Some(self.start_of(node)?)),
        }
    }

    /// The number of an edge's child or, for an inline child, its length in bits.
    #[inline(always)]
    fn value(&self, Edge { symbol, raw_at, .. }: Edge<'_>) -> Option<u32> {
        Some(match symbol.raw_bits() {
            0 => symbol.base(),
            raw_bits => (self.peek::<4>(raw_at)? >> (32 - raw_bits)).wrapping_add(symbol.base()),
        })
    }

    /// The position of a numbered node.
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

    /// The bits from a position to the end of the next `BYTES` bytes, left-aligned.
    #[inline(always)]
    fn peek<const BYTES: usize>(&self, at: u32) -> Option<u32> {
        let from = (at / 8) as usize;
        let bytes = self.bits.get(from..from + BYTES)?;
        let byte = |index: usize| u32::from(bytes[index]) << (24 - 8 * index);
        Some((byte(0) | byte(1) | byte(2) | byte(BYTES - 1)) << (at % 8))
    }
}

impl Edge<'_> {
    #[inline(always)]
    pub(super) fn ends_word(self) -> bool {
        self.symbol.has(ENDS_WORD)
    }

    /// The position after the raw bits.
    #[inline(always)]
    fn end(self) -> u32 {
        self.raw_at.wrapping_add(self.symbol.raw_bits())
    }
}
