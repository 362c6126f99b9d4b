//! Decides which nodes are written inline, and numbers the others.

use std::cmp::Reverse;

use wordhoard_core::dictionary::{
    Vocabulary,
    pack_format::{ENDS_WORD, INLINE, LAST, MAX_RAW_BITS, NO_CHILD},
};

use super::{
    bits::Bits,
    code::{Census, Codebook, Kind},
    graph::{Graph, LEAF},
};

/// A guess at an edge's size, until there is a code for it.
const TYPICAL_EDGE_BITS: u32 = 12;
/// An edge takes at most 40 bits, so the length of this many always fits in its raw bits.
const MOST_INLINE_EDGES: u32 = (1 << MAX_RAW_BITS) / 64;
/// Nodes referred to this often earn their own symbols, so their order hardly matters.
const POPULAR: u32 = 60;

/// Where each node of a graph goes: inside its parents, or apart under a number.
pub(super) struct Placement<'a> {
    graph: &'a Graph,
    /// For each node, how many times it is written.
    copies: Vec<u32>,
    /// For each node, its number, unless it is inline.
    numbers: Vec<Option<u32>>,
    /// The numbered nodes, in order.
    numbered: Vec<usize>,
}

impl<'a> Placement<'a> {
    /// Given the nodes' `sizes` in an earlier placement, it copies those cheaper to repeat than
    /// to refer to.
    pub(super) fn new(graph: &'a Graph, sizes: Option<&[u32]>) -> Self {
        let nodes = graph.node_count();
        let edges_below = edges_below(graph);
        let (mut references, mut copies) = (vec![0_u32; nodes], vec![1; nodes]);
        let mut numbered = Vec::new();
        // For each node, the kinds of edge that lead to it, and how many of each.
        let mut arrivals = Vec::new();
        for node in (LEAF + 1..nodes).rev() {
            let count = references[node];
            let is_inline = edges_below[node] <= MOST_INLINE_EDGES
                && (count == 1 || sizes.is_some_and(|sizes| is_worth_copying(count, sizes[node])));
            if is_inline {
                copies[node] = count;
            } else if node != graph.root() {
                numbered.push(node);
            }
            for edge in graph.edges(node) {
                references[edge.child()] += copies[node];
                arrivals.push((edge.child() as u32, edge.letter, copies[node]));
            }
        }
        // Nodes reached by the same letter sit together, so that its symbols cover them tightly.
        let usual_letter = usual_letters(arrivals, nodes);
        numbered.sort_by_key(|&node| {
            let group = (references[node] < POPULAR).then_some(usual_letter[node]);
            (group, Reverse(references[node]))
        });
        numbered.push(graph.root());
        let mut numbers = vec![None; nodes];
        numbers[LEAF] = Some(NO_CHILD);
        for (&node, number) in numbered.iter().zip(1..) {
            numbers[node] = Some(number);
        }
        Self {
            graph,
            copies,
            numbers,
            numbered,
        }
    }

    /// For each node, its bits in `codes`, with those of its inline children.
    pub(super) fn sizes(&self, codes: &Codebook) -> Vec<u32> {
        let mut sizes = vec![0; self.graph.node_count()];
        for node in 0..sizes.len() {
            let edges = self.edges(node, &sizes).map(|edge| {
                let own = codes.encode(edge.kind, edge.value).map(|(_, width)| width);
                own.unwrap_or(TYPICAL_EDGE_BITS) + edge.inline.map_or(0, |child| sizes[child])
            });
            sizes[node] = edges.sum();
        }
        sizes
    }

    pub(super) fn census(&self, sizes: &[u32]) -> Census {
        let mut census = Census::new();
        for (node, &copies) in self.copies.iter().enumerate() {
            for edge in self.edges(node, sizes) {
                let counts = census.entry(edge.kind).or_default();
                counts.push((edge.value, copies.into()));
            }
        }
        for counts in census.values_mut() {
            counts.sort_unstable();
            let runs = counts.chunk_by(|a, b| a.0 == b.0);
            *counts = runs
                .map(|run| (run[0].0, run.iter().map(|(_, count)| count).sum()))
                .collect();
        }
        census
    }

    /// The address of each numbered node, and the bits of them all. `codes` learns each symbol's reach.
    /// `None` if they are beyond what the format can address.
    pub(super) fn write(&self, codes: &mut Codebook) -> Option<(Vec<u32>, Vec<u8>)> {
        let (sizes, mut bits) = (self.sizes(codes), Bits::default());
        let heights = self.graph.heights();
        for node in 0..heights.len() {
            for (placed, edge) in self.edges(node, &sizes).zip(self.graph.edges(node)) {
                codes.allow_height(placed.kind, placed.value, heights[edge.child()])?;
            }
        }
        let mut addresses = Vec::new();
        for &node in &self.numbered {
            addresses.push(bits.align() as u32);
            self.write_node(node, codes, &sizes, &mut bits)?;
        }
        u32::try_from(bits.bytes.len() as u64 * 8).ok()?;
        Some((addresses, bits.bytes))
    }

    fn write_node(
        &self,
        node: usize,
        codes: &Codebook,
        sizes: &[u32],
        bits: &mut Bits,
    ) -> Option<()> {
        for edge in self.edges(node, sizes) {
            let (value, width) = codes.encode(edge.kind, edge.value)?;
            bits.push(value, width);
            if let Some(child) = edge.inline {
                self.write_node(child, codes, sizes, bits)?;
            }
        }
        Some(())
    }

    fn edges(&self, node: usize, sizes: &[u32]) -> impl Iterator<Item = Placed> {
        let edges = self.graph.edges(node);
        edges.iter().enumerate().map(move |(index, edge)| {
            let (is_last, number) = (index + 1 == edges.len(), self.numbers[edge.child()]);
            let flags = ENDS_WORD * u8::from(edge.ends.is_some())
                + LAST * u8::from(is_last)
                + INLINE * u8::from(number.is_none());
            let sibling_before = edges[..index].last();
            Placed {
                kind: Kind {
                    code: sibling_before.map_or(0, |sibling| code_after(sibling.letter)),
                    letter_and_flags: edge.letter | flags,
                    grade: edge.ends.unwrap_or(Vocabulary::Basic),
                },
                value: number.unwrap_or_else(|| if is_last { 0 } else { sizes[edge.child()] }),
                inline: number.is_none().then_some(edge.child()),
            }
        })
    }
}

/// The code for the sibling after an edge with this letter, from 0. Siblings are in letter
/// order, so each code is spared the letters that have gone by.
pub(super) fn code_after(letter: u8) -> u8 {
    match b'a' + letter {
        ..=b'd' => 1,
        b'e'..=b'k' => 2,
        _ => 3,
    }
}

/// An edge as it will be written.
struct Placed {
    kind: Kind,
    value: u32,
    /// The child, if it follows directly.
    inline: Option<usize>,
}

/// The extra copies, against an address and a number at each reference.
fn is_worth_copying(references: u32, bits: u32) -> bool {
    const ADDRESS_BITS: u32 = 20;
    const NUMBER_BITS: u32 = 12;
    (2..=8).contains(&references)
        && (references - 1).saturating_mul(bits)
            < ADDRESS_BITS + references * (NUMBER_BITS - references.ilog2())
}

/// For each node, the most edges that could be written inline below it.
fn edges_below(graph: &Graph) -> Vec<u32> {
    let mut below = vec![0; graph.node_count()];
    for node in 0..below.len() {
        let inline = |child: usize| Some(below[child]).filter(|&edges| edges <= MOST_INLINE_EDGES);
        below[node] = graph
            .edges(node)
            .iter()
            .map(|edge| 1 + inline(edge.child()).unwrap_or(0))
            .sum();
    }
    below
}

/// For each node, the letter that leads to it most often.
fn usual_letters(mut arrivals: Vec<(u32, u8, u32)>, nodes: usize) -> Vec<u8> {
    arrivals.sort_unstable();
    let mut usual = vec![(0, 0); nodes];
    for same in arrivals.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
        let (node, letter, _) = same[0];
        let count: u32 = same.iter().map(|arrival| arrival.2).sum();
        usual[node as usize] = usual[node as usize].max((count, letter));
    }
    usual.into_iter().map(|(_, letter)| letter).collect()
}
