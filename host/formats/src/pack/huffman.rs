//! Huffman code lengths, within a limit.

use std::{cmp::Reverse, collections::BinaryHeap};

/// The length of the code for each of `counts`. There must be fewer than 2^`limit` of them.
pub(super) fn code_lengths(counts: &[u64], limit: u32) -> Vec<u32> {
    // Raising the rarest counts flattens the tree, at little cost since they are rare.
    let mut floor = 1;
    loop {
        let lengths = depths(counts.iter().map(|&count| count.max(floor)));
        if lengths.iter().all(|&length| length <= limit) {
            return lengths;
        }
        floor += floor.div_ceil(4);
    }
}

fn depths(weights: impl Iterator<Item = u64>) -> Vec<u32> {
    let mut heap: BinaryHeap<Reverse<(u64, usize)>> = weights.zip(0..).map(Reverse).collect();
    let leaves = heap.len();
    let mut joins = Vec::new();
    while let (Some(Reverse(a)), Some(Reverse(b))) = (heap.pop(), heap.pop()) {
        heap.push(Reverse((a.0 + b.0, leaves + joins.len())));
        joins.push((a.1, b.1));
    }
    let mut depths = vec![0; leaves + joins.len()];
    for (join, &(a, b)) in joins.iter().enumerate().rev() {
        depths[a] = depths[leaves + join] + 1;
        depths[b] = depths[a];
    }
    // A lone symbol still needs a bit.
    depths[..leaves].iter().map(|&depth| depth.max(1)).collect()
}
