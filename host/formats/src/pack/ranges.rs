//! Cuts the values of one kind of edge into ranges, each of which gets a symbol.

use std::{cmp, ops::Range};

use wordhoard_core::dictionary::pack_format::{MAX_RAW_BITS, Symbol};

/// Costs are in 256ths of a bit.
pub(super) const BIT: u64 = 256;

/// Symbols, and the uses of each.
type Ranges = Vec<(Symbol, u64)>;

/// The values that a symbol can stand for.
pub(super) fn range(symbol: Symbol) -> Range<u32> {
    symbol.base()..symbol.base() + (1 << symbol.raw_bits())
}

/// Cheap symbols for `counts` of ascending values. A range costs `price` for its symbol and, at
/// each use, its raw bits and the length of its codeword among `total` edges.
pub(super) fn cheapest_ranges(
    letter_and_flags: u8,
    counts: &[(u32, u64)],
    total: u64,
    price: u64,
) -> Ranges {
    let (Some(&(lowest, _)), Some(&(highest, _))) = (counts.first(), counts.last()) else {
        return Vec::new();
    };
    let cutter = Cutter {
        letter_and_flags,
        widest: (u32::BITS - highest.leading_zeros()).min(MAX_RAW_BITS),
        log_total: log2(total),
        price,
    };
    let (side_by_side, _) = cutter.cut(counts, None);

    // A common value splits a range in three, unless it can lie on top. So try two layers, on
    // the guess that the lower one is a single range with half of the uses.
    let uses: u64 = counts.iter().map(|(_, count)| count).sum();
    let raw_bits = u32::BITS - (highest - lowest).leading_zeros();
    let (mut layered, rest) = cutter.cut(counts, Some(cutter.each(raw_bits, uses.div_ceil(2))));
    layered.extend(cutter.cut(&rest, None).0);

    cmp::min_by_key(side_by_side, layered, |ranges| {
        let costs = ranges
            .iter()
            .map(|&(symbol, uses)| cutter.cost(symbol, uses));
        costs.sum::<u64>()
    })
}

struct Cutter {
    letter_and_flags: u8,
    /// The most raw bits that can be of use.
    widest: u32,
    log_total: u64,
    price: u64,
}

impl Cutter {
    /// The cheapest ranges that lie side by side, by dynamic programming, and the values that they
    /// leave out. Leaving one out costs `fallback` at each use, if that is allowed at all.
    fn cut(&self, counts: &[(u32, u64)], fallback: Option<u64>) -> (Ranges, Vec<(u32, u64)>) {
        let mut uses_before = vec![0];
        for (_, count) in counts {
            uses_before.push(uses_before[uses_before.len() - 1] + count);
        }
        // From each value on: the least cost, its range unless it is left out, and the next value.
        let mut best = vec![(0, None, counts.len()); counts.len() + 1];
        // For each number of raw bits, the value after a range that wide. It only ever moves down.
        let mut ends = vec![counts.len(); self.widest as usize + 1];
        for (from, &(value, count)) in counts.iter().enumerate().rev() {
            let left_out = fallback.map_or(u64::MAX, |each| count * each + best[from + 1].0);
            best[from] = (left_out, None, from + 1);
            for (to, raw_bits) in ends.iter_mut().zip(0..) {
                let Some(symbol) = Symbol::starting_at(self.letter_and_flags, value, raw_bits)
                else {
                    continue;
                };
                let end = range(symbol).end;
                while counts[*to - 1].0 >= end {
                    *to -= 1;
                }
                let cost = self.cost(symbol, uses_before[*to] - uses_before[from]) + best[*to].0;
                if cost < best[from].0 {
                    best[from] = (cost, Some(symbol), *to);
                }
            }
        }
        let (mut ranges, mut rest, mut from) = (Vec::new(), Vec::new(), 0);
        while from < counts.len() {
            let (_, symbol, to) = best[from];
            match symbol {
                Some(symbol) => ranges.push((symbol, uses_before[to] - uses_before[from])),
                None => rest.push(counts[from]),
            }
            from = to;
        }
        (ranges, rest)
    }

    fn cost(&self, symbol: Symbol, uses: u64) -> u64 {
        self.price + uses * self.each(symbol.raw_bits(), uses)
    }

    /// What each of a range's `uses` costs.
    fn each(&self, raw_bits: u32, uses: u64) -> u64 {
        u64::from(raw_bits) * BIT + self.log_total - log2(uses)
    }
}

/// In 256ths, to within 2: a straight line between powers of two, bowed by a parabola.
fn log2(number: u64) -> u64 {
    let whole = number.ilog2();
    let fraction = ((number * BIT) >> whole) - BIT;
    u64::from(whole) * BIT + fraction + fraction * (BIT - fraction) * 89 / (BIT * BIT)
}
