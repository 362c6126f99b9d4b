//! Lays the numbered nodes over one another, wherever their bits agree.
//!
//! A node may start at any byte, and most are about two bytes long. So many lie whole inside the
//! largest, and many more start as another ends.

use std::{collections::BTreeMap, ops::Bound};

use super::bits::Bits;

/// By their bytes, the nodes that have no address yet, and their places among all the nodes.
type Waiting<'a> = BTreeMap<&'a [u8], (&'a Bits, usize)>;

/// The bytes that it takes to write addresses up to `highest`.
pub(super) fn address_bytes(highest: usize) -> usize {
    highest.max(1).ilog(256) as usize + 1
}

/// The address of each of `nodes`, and bytes that hold them all.
pub(super) fn overlap(nodes: &[Bits]) -> (Vec<usize>, Vec<u8>) {
    let by_bytes = nodes.iter().map(Bits::bytes).zip(nodes.iter().zip(0..));
    let mut waiting: Waiting<'_> = by_bytes.collect();
    // The largest holds most of the graph, so it goes last. Only its start has short addresses.
    let largest = nodes.iter().max_by_key(|node| node.bytes().len());
    let (mut front, mut back) = (Bits::default(), largest.cloned().unwrap_or_default());
    waiting.remove(back.bytes());
    let most_in_front: usize = waiting.keys().map(|bytes| bytes.len()).sum();
    let room = 256_usize.saturating_pow(address_bytes(most_in_front) as u32) - most_in_front;

    let in_back = lay_over(&mut back, &mut waiting, room);
    let in_front = lay_over(&mut front, &mut waiting, usize::MAX);
    let mut addresses = vec![front.bytes().len(); nodes.len()];
    for (node, address) in in_back {
        addresses[node] += address;
    }
    for (node, address) in in_front {
        addresses[node] = address;
    }
    (addresses, [front.bytes(), back.bytes()].concat())
}

/// At each of the first `room` bytes of `bits`, which grow as they must, lays a waiting node if
/// one agrees. Returns those nodes and their addresses.
fn lay_over(bits: &mut Bits, waiting: &mut Waiting<'_>, room: usize) -> Vec<(usize, usize)> {
    let mut laid = Vec::new();
    for address in 0..room {
        if waiting.is_empty() {
            break;
        }
        // No node is the start of another, so one that agrees sorts next to the rest of the
        // bits. Once there is no rest, any node agrees.
        let rest = &bits.bytes()[address..];
        let before = waiting.range::<[u8], _>((Bound::Unbounded, Bound::Excluded(rest)));
        let after = waiting.range::<[u8], _>((Bound::Included(rest), Bound::Unbounded));
        let mut nearest = before.rev().take(1).chain(after.take(1));
        if let Some((_, &(node, place))) = nearest.find(|(_, (node, _))| bits.agrees(address, node))
        {
            waiting.remove(node.bytes());
            bits.lay(address, node);
            laid.push((place, address));
        }
    }
    laid
}
