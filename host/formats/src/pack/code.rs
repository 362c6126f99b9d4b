//! Fits a code to the edges: a symbol for each range of values of each kind of edge.

use std::collections::BTreeMap;

use wordhoard_core::dictionary::pack_format::{
    INLINE, LAST, MAX_CODE_BITS, MAX_RAW_BITS, Symbol, reach,
};

use super::huffman::code_lengths;

/// Costs are in 256ths of a bit.
const BIT: u64 = 256;
/// Well within what 16-bit codes can tell apart.
const MOST_SYMBOLS: usize = 1 << 14;

/// How often each value occurs, for each kind of edge.
pub(super) type Census = BTreeMap<u8, BTreeMap<u32, u64>>;

#[derive(Clone, Copy)]
struct Entry {
    symbol: Symbol,
    code: u32,
    length: u32,
}

#[derive(Default)]
pub(super) struct Code {
    /// In canonical order: by length, then by symbol.
    entries: Vec<Entry>,
    /// For each kind, its places in `entries`, by base.
    by_kind: BTreeMap<u8, Vec<usize>>,
}

impl Code {
    pub(super) fn fit(census: &Census) -> Self {
        let total: u64 = census.values().flat_map(BTreeMap::values).sum();
        let mut price = u64::from(u32::BITS) * BIT;
        loop {
            let mut uses = BTreeMap::new();
            for (&kind, values) in census {
                for (symbol, count) in cheapest_ranges(kind, values, total, price) {
                    *uses.entry(symbol).or_default() += count;
                }
                // The lengths of inline children shift with the code, so any must be writable.
                if kind & (INLINE | LAST) == INLINE {
                    let any_length = Symbol::starting_at(kind, 0, MAX_RAW_BITS);
                    uses.extend(
                        any_length.map(|symbol| (symbol, uses.get(&symbol).copied().unwrap_or(0))),
                    );
                }
            }
            if uses.len() <= MOST_SYMBOLS {
                return Self::canonical(&uses);
            }
            price *= 2;
        }
    }

    fn canonical(uses: &BTreeMap<Symbol, u64>) -> Self {
        let counts: Vec<u64> = uses.values().copied().collect();
        let lengths = code_lengths(&counts, MAX_CODE_BITS as u32);
        let mut symbols: Vec<(u32, Symbol)> =
            lengths.into_iter().zip(uses.keys().copied()).collect();
        symbols.sort_unstable();

        let mut this = Self::default();
        let (mut code, mut previous) = (0, 0);
        for (length, symbol) in symbols {
            code <<= length - previous;
            let entry = Entry {
                symbol,
                code,
                length,
            };
            this.by_kind
                .entry(symbol.kind())
                .or_default()
                .push(this.entries.len());
            this.entries.push(entry);
            (code, previous) = (code + 1, length);
        }
        for places in this.by_kind.values_mut() {
            places.sort_by_key(|&place| {
                let symbol = this.entries[place].symbol;
                (symbol.base(), u32::MAX - symbol.raw_bits())
            });
        }
        this
    }

    /// An edge's bits and their number, if some symbol covers it.
    pub(super) fn encode(&self, kind: u8, value: u32) -> Option<(u64, u32)> {
        let entry = self.entries[self.place_of(kind, value)?];
        let (raw, raw_bits) = (value - entry.symbol.base(), entry.symbol.raw_bits());
        Some((
            u64::from(entry.code) << raw_bits | u64::from(raw),
            entry.length + raw_bits,
        ))
    }

    /// Notes that the symbol for this edge can have `height` more letters below it.
    pub(super) fn allow_height(&mut self, kind: u8, value: u32, height: u8) -> Option<()> {
        let place = self.place_of(kind, value)?;
        self.entries[place].symbol.extend_to(reach(height.into()));
        Some(())
    }

    /// The entry that starts nearest below `value`, among those that cover it.
    fn place_of(&self, kind: u8, value: u32) -> Option<usize> {
        let (places, symbol) = (self.by_kind.get(&kind)?, |&place: &usize| {
            self.entries[place].symbol
        });
        let below = &places[..places.partition_point(|place| symbol(place).base() <= value)];
        below
            .iter()
            .copied()
            .rfind(|place| u64::from(value) < end(symbol(place)))
    }

    /// Appends the number of codes of each length, then the symbol table.
    pub(super) fn write_tables(&self, out: &mut Vec<u8>) {
        for length in 1..=MAX_CODE_BITS as u32 {
            let count = self
                .entries
                .iter()
                .filter(|entry| entry.length == length)
                .count();
            out.extend((count as u16).to_le_bytes());
        }
        out.extend(self.entries.iter().flat_map(|entry| entry.symbol.0));
    }
}

/// The first value past a symbol's range.
fn end(symbol: Symbol) -> u64 {
    u64::from(symbol.base()) + (1 << symbol.raw_bits())
}

/// Cuts one kind's values into ranges, by dynamic programming. A range costs `price` for its
/// symbol and, at each use, its raw bits and the length of its code among `total` edges.
fn cheapest_ranges(
    kind: u8,
    counts: &BTreeMap<u32, u64>,
    total: u64,
    price: u64,
) -> Vec<(Symbol, u64)> {
    let values: Vec<u32> = counts.keys().copied().collect();
    let mut uses_before = vec![0];
    for count in counts.values() {
        uses_before.push(uses_before[uses_before.len() - 1] + count);
    }
    // From each value on: the least cost, the first range, and the value after that range.
    let mut best: Vec<Option<(u64, Symbol, usize)>> = vec![None; values.len() + 1];
    for from in (0..values.len()).rev() {
        let symbols =
            (0..=MAX_RAW_BITS).filter_map(|bits| Symbol::starting_at(kind, values[from], bits));
        let options = symbols.map(|symbol| {
            let to = values.partition_point(|&value| u64::from(value) < end(symbol));
            let uses = uses_before[to] - uses_before[from];
            let each = u64::from(symbol.raw_bits()) * BIT + log2(total) - log2(uses);
            (
                price + uses * each + best[to].map_or(0, |rest| rest.0),
                symbol,
                to,
            )
        });
        best[from] = options.min();
    }
    let (mut ranges, mut from) = (Vec::new(), 0);
    while let Some((_, symbol, to)) = best[from] {
        ranges.push((symbol, uses_before[to] - uses_before[from]));
        from = to;
    }
    ranges
}

/// In 256ths, to within 2: a straight line between powers of two, bowed by a parabola.
fn log2(number: u64) -> u64 {
    let whole = number.ilog2();
    let fraction = ((number * BIT) >> whole) - BIT;
    u64::from(whole) * BIT + fraction + fraction * (BIT - fraction) * 89 / (BIT * BIT)
}
