//! Fits the Huffman codes to the edges: a symbol for each range of values of each kind of edge.

use std::collections::BTreeMap;

use hashbrown::HashMap;
use wordhoard_core::dictionary::{
    Vocabulary,
    pack_format::{CODES, INLINE, LAST, MAX_CODE_BITS, MAX_RAW_BITS, Symbol},
};

use super::{
    huffman::code_lengths,
    ranges::{BIT, cheapest_ranges, end},
};

/// In each code. All the codes together can then number their symbols in 16 bits.
const MOST_SYMBOLS: usize = (1 << 16) / CODES;

/// All that a symbol says of an edge, apart from its value.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Kind {
    /// Which code it is written in.
    pub(super) code: u8,
    pub(super) letter_and_flags: u8,
    pub(super) grade: Vocabulary,
}

/// For each kind of edge, its values in ascending order, and how often each occurs.
pub(super) type Census = BTreeMap<Kind, Vec<(u32, u64)>>;

#[derive(Clone, Copy)]
struct Entry {
    kind: Kind,
    symbol: Symbol,
    codeword: u32,
    length: u32,
}

#[derive(Default)]
pub(super) struct Codebook {
    /// Code by code, in canonical order: by length, then by symbol.
    entries: Vec<Entry>,
    /// For each kind, its places in `entries`, by base.
    by_kind: HashMap<Kind, Vec<usize>>,
}

impl Codebook {
    pub(super) fn fit(census: &Census) -> Self {
        let codes = (0..CODES as u8).map(|code| canonical(&choose_symbols(census, code)));
        let entries: Vec<Entry> = codes.flatten().collect();
        let mut by_kind = HashMap::<Kind, Vec<usize>>::new();
        for (place, entry) in entries.iter().enumerate() {
            by_kind.entry(entry.kind).or_default().push(place);
        }
        for places in by_kind.values_mut() {
            places.sort_by_key(|&place| {
                let symbol = entries[place].symbol;
                (symbol.base(), u32::MAX - symbol.raw_bits())
            });
        }
        Self { entries, by_kind }
    }

    /// An edge's bits and their number, if some symbol covers it.
    pub(super) fn encode(&self, kind: Kind, value: u32) -> Option<(u64, u32)> {
        let entry = self.entries[self.place_of(kind, value)?];
        let (raw, raw_bits) = (value - entry.symbol.base(), entry.symbol.raw_bits());
        Some((
            u64::from(entry.codeword) << raw_bits | u64::from(raw),
            entry.length + raw_bits,
        ))
    }

    /// Notes that the symbol for this edge can have `height` more letters below it.
    pub(super) fn allow_height(&mut self, kind: Kind, value: u32, height: u8) -> Option<()> {
        let place = self.place_of(kind, value)?;
        self.entries[place].symbol.extend_to(height);
        Some(())
    }

    /// The entry that starts nearest below `value`, among those that cover it.
    fn place_of(&self, kind: Kind, value: u32) -> Option<usize> {
        let symbol = |&place: &usize| self.entries[place].symbol;
        let places = self.by_kind.get(&kind)?;
        let below = &places[..places.partition_point(|place| symbol(place).base() <= value)];
        below
            .iter()
            .copied()
            .rfind(|place| u64::from(value) < end(symbol(place)))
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
fn choose_symbols(census: &Census, code: u8) -> BTreeMap<(Kind, Symbol), u64> {
    let kinds = census.iter().filter(|(kind, _)| kind.code == code);
    let counts = kinds.clone().flat_map(|(_, counts)| counts);
    let total = counts.map(|(_, count)| count).sum();
    let mut price = u64::from(u32::BITS) * BIT;
    loop {
        let mut uses = BTreeMap::new();
        for (&kind, counts) in kinds.clone() {
            for (symbol, count) in cheapest_ranges(kind.letter_and_flags, counts, total, price) {
                *uses.entry((kind, symbol)).or_default() += count;
            }
            // The lengths of inline children shift with the code, so any must be writable.
            if kind.letter_and_flags & (INLINE | LAST) == INLINE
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

/// Gives the symbols of one code their codewords.
fn canonical(uses: &BTreeMap<(Kind, Symbol), u64>) -> Vec<Entry> {
    let counts: Vec<u64> = uses.values().copied().collect();
    let lengths = code_lengths(&counts, MAX_CODE_BITS as u32);
    let mut symbols: Vec<_> = lengths.into_iter().zip(uses.keys().copied()).collect();
    symbols.sort_unstable();

    let (mut next, mut previous_length) = (0, 0);
    let entries = symbols.into_iter().map(|(length, (kind, symbol))| {
        let codeword = next << (length - previous_length);
        (next, previous_length) = (codeword + 1, length);
        Entry {
            kind,
            symbol,
            codeword,
            length,
        }
    });
    entries.collect()
}
