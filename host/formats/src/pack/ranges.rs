//! Cuts the values of one kind of edge into ranges, each of which gets a symbol.

use wordhoard_core::dictionary::pack_format::{MAX_RAW_BITS, Symbol};

/// Costs are in 256ths of a bit.
pub(super) const BIT: u64 = 256;

/// The first value past a symbol's range.
pub(super) fn end(symbol: Symbol) -> u64 {
    u64::from(symbol.base()) + (1 << symbol.raw_bits())
}

/// The cheapest symbols for `counts` of ascending values, with their uses, by dynamic
/// programming. A range costs `price` for its symbol and, at each use, its raw bits and the
/// length of its codeword among `total` edges.
pub(super) fn cheapest_ranges(
    letter_and_flags: u8,
    counts: &[(u32, u64)],
    total: u64,
    price: u64,
) -> Vec<(Symbol, u64)> {
    let mut uses_before = vec![0];
    for (_, count) in counts {
        uses_before.push(uses_before[uses_before.len() - 1] + count);
    }
    let log_total = log2(total);
    // From each value on: the least cost, the first range, and the value after that range.
    let mut best: Vec<Option<(u64, Symbol, usize)>> = vec![None; counts.len() + 1];
    // For each number of raw bits, the value after a range that wide. It only ever moves down.
    let mut ends = [counts.len(); MAX_RAW_BITS as usize + 1];
    for from in (0..counts.len()).rev() {
        let options = ends.iter_mut().zip(0..).filter_map(|(to, raw_bits)| {
            let symbol = Symbol::starting_at(letter_and_flags, counts[from].0, raw_bits)?;
            while u64::from(counts[*to - 1].0) >= end(symbol) {
                *to -= 1;
            }
            let uses = uses_before[*to] - uses_before[from];
            let each = u64::from(raw_bits) * BIT + log_total - log2(uses);
            let rest = best[*to].map_or(0, |(cost, ..)| cost);
            Some((price + uses * each + rest, symbol, *to))
        });
        best[from] = options.min_by_key(|&(cost, ..)| cost);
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
