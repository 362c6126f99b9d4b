//! Fits the Huffman codes to the edges: a symbol for each range of values of each kind of edge.

use std::{collections::BTreeMap, ops::Range};

use wordhoard_core::dictionary::pack_format::{
    CODES, INLINE, LAST, MAX_CODE_BITS, MAX_RAW_BITS, Symbol,
};

use super::{
    huffman::code_lengths,
    kind::Kind,
    ranges::{BIT, cheapest_ranges, range},
};

/// In each code. All the codes together can then number their symbols in 16 bits.
const MOST_SYMBOLS: usize = (1 << 16) / CODES;
/// A guess at the size of an edge that no symbol covers.
const RARE_EDGE_BITS: u32 = 24;

/// Each kind of edge, with its values in ascending order, and how often each occurs.
pub(super) type Census = Vec<(Kind, Vec<(u32, u64)>)>;

#[derive(Clone, Copy)]
struct Codeword {
    kind: Kind,
    symbol: Symbol,
    codeword: u32,
    length: u32,
}

impl Codeword {
    /// The bits of an edge that is written with it.
    fn width(&self) -> u32 {
        self.length + self.symbol.raw_bits()
    }
}

pub(super) struct Codebook {
    /// Code by code, in canonical order: by length, then by symbol.
    entries: Vec<Codeword>,
    /// By a kind's index, the range and the place of each of its entries, cheapest first.
    by_kind: Vec<Vec<(Range<u32>, usize)>>,
}

impl Codebook {
    /// The cheapest codes that it can find, when each symbol takes `symbol_bytes` of the pack.
    pub(super) fn fit(census: &Census, symbol_bytes: u64) -> Self {
        let codes = (0..CODES as u8).map(|code| choose_symbols(census, code, symbol_bytes));
        Self::new(codes.flat_map(|uses| with_lengths(&uses)).collect())
    }

    /// Gives the entries their codewords.
    fn new(mut entries: Vec<Codeword>) -> Self {
        for code in entries.chunk_by_mut(|a, b| a.kind.code == b.kind.code) {
            let (mut next, mut previous_length) = (0, 0);
            for entry in code {
                entry.codeword = next << (entry.length - previous_length);
                (next, previous_length) = (entry.codeword + 1, entry.length);
            }
        }
        let mut by_kind = vec![Vec::new(); Kind::COUNT];
        for (place, &Codeword { kind, symbol, .. }) in entries.iter().enumerate() {
            by_kind[kind.index()].push((range(symbol), place));
        }
        for ranges in &mut by_kind {
            ranges.sort_by_key(|&(_, place)| entries[place].width());
        }
        Self { entries, by_kind }
    }

    /// Keeps only the symbols that these edges use, each with the reach that they need. An edge
    /// is its kind, its value and the most letters below it. No edge's width changes.
    pub(super) fn used_by(self, edges: impl Iterator<Item = (Kind, u32, u8)>) -> Self {
        let mut used = vec![None; self.entries.len()];
        for (kind, value, height) in edges {
            if let Some(place) = self.place_of(kind, value) {
                let entry = used[place].get_or_insert(self.entries[place]);
                entry.symbol.extend_to(height);
            }
        }
        Self::new(used.into_iter().flatten().collect())
    }

    /// An edge's bits and their number, if some symbol covers it.
    pub(super) fn encode(&self, kind: Kind, value: u32) -> Option<(u64, u32)> {
        let entry = &self.entries[self.place_of(kind, value)?];
        let (raw, raw_bits) = (value - entry.symbol.base(), entry.symbol.raw_bits());
        Some((
            u64::from(entry.codeword) << raw_bits | u64::from(raw),
            entry.width(),
        ))
    }

    /// An edge's number of bits, or a guess if it would need a new symbol.
    pub(super) fn width(&self, kind: Kind, value: u32) -> u32 {
        let place = self.place_of(kind, value);
        place.map_or(RARE_EDGE_BITS, |place| self.entries[place].width())
    }

    /// The cheapest entry that covers `value`.
    fn place_of(&self, kind: Kind, value: u32) -> Option<usize> {
        let mut ranges = self.by_kind[kind.index()].iter();
        Some(ranges.find(|(range, _)| range.contains(&value))?.1)
    }

    /// Appends each code's number of codewords of each length, then the symbol table.
    pub(super) fn write_tables(&self, out: &mut Vec<u8>) {
        let mut counts = [[0_u16; MAX_CODE_BITS]; CODES];
        for entry in &self.entries {
            counts[usize::from(entry.kind.code)][entry.length as usize - 1] += 1;
        }
        out.extend(
            counts
                .as_flattened()
                .iter()
                .flat_map(|count| count.to_le_bytes()),
        );
        out.extend(self.entries.iter().flat_map(|entry| entry.symbol.0));
    }

    /// Appends each symbol's grade.
    pub(super) fn write_grades(&self, out: &mut Vec<u8>) {
        out.extend(self.entries.iter().map(|entry| entry.kind.grade as u8));
    }
}

/// The symbols of one code, and the uses of each.
fn choose_symbols(census: &Census, code: u8, symbol_bytes: u64) -> BTreeMap<(Kind, Symbol), u64> {
    let kinds = census.iter().filter(|(kind, _)| kind.code == code);
    let counts = kinds.clone().flat_map(|(_, counts)| counts);
    let total = counts.map(|(_, count)| count).sum();
    let mut price = symbol_bytes * 8 * BIT;
    loop {
        let mut uses = BTreeMap::new();
        for &(kind, ref counts) in kinds.clone() {
            for (symbol, count) in cheapest_ranges(kind.letter_and_flags, counts, total, price) {
                *uses.entry((kind, symbol)).or_default() += count;
            }
            // The lengths of inline children shift with the code, so any must be writable.
            if kind.has(INLINE)
                && !kind.has(LAST)
                && let Some(any) = Symbol::starting_at(kind.letter_and_flags, 0, MAX_RAW_BITS)
            {
                uses.entry((kind, any)).or_default();
            }
        }
        if uses.len() <= MOST_SYMBOLS {
            return uses;
        }
        price *= 2;
    }
}

/// The entries of one code, in canonical order, with no codewords yet.
fn with_lengths(uses: &BTreeMap<(Kind, Symbol), u64>) -> Vec<Codeword> {
    let counts: Vec<u64> = uses.values().copied().collect();
    let lengths = code_lengths(&counts, MAX_CODE_BITS as u32);
    let entries = uses
        .keys()
        .zip(lengths)
        .map(|(&(kind, symbol), length)| Codeword {
            kind,
            symbol,
            codeword: 0,
            length,
        });
    let mut entries = Vec::from_iter(entries);
    entries.sort_by_key(|entry| entry.length);
    entries
}
