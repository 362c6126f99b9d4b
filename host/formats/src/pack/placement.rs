//! Decides which children are written inline, and writes the nodes.

use wordhoard_core::{
    dictionary::pack_format::{INLINE, MAX_RAW_BITS, NO_CHILD},
    random::Random,
};

use super::{
    bits::Bits,
    code::{Census, Codebook},
    graph::{Graph, LEAF},
    kind::Kind,
    numbering::{self, Arrival, Numbered},
};

/// A guess at an edge's size, until there is a code for it.
const TYPICAL_EDGE_BITS: u32 = 12;
/// An edge takes at most 40 bits, so the length of this many always fits in its raw bits.
const MOST_INLINE_EDGES: u32 = (1 << MAX_RAW_BITS) / 64;
/// What a number costs beyond its node's bits: an address, and wider ranges for its neighbours.
const NUMBER_BITS: u32 = 20;

/// Where each node of a graph goes: inside its parents, apart under a number, or some of each.
pub(super) struct Placement<'a> {
    graph: &'a Graph,
    /// For each edge of the graph, its kind, which says whether its child is inline.
    kinds: Vec<Kind>,
    /// For each node, its bits when it was last measured, with those of its inline children.
    sizes: Vec<u32>,
    /// For each node, how many times it is written.
    copies: Vec<u32>,
    /// For each node, its number, or `NO_CHILD`.
    numbers: Vec<u32>,
    /// From number 1, without the root.
    numbered: Vec<Numbered>,
}

impl<'a> Placement<'a> {
    /// Numbers every node that is shared, or too large to be inline.
    pub(super) fn new(graph: &'a Graph) -> Self {
        let nodes = graph.node_count();
        let mut kinds = Vec::from_iter((0..nodes).flat_map(|node| Kind::of(graph.edges(node))));
        let mut arrivals = Vec::new();
        for parent in 0..nodes {
            let edges = graph.span(parent).filter(|&edge| graph.child(edge) != LEAF);
            arrivals.extend(edges.map(|edge| Arrival::new(parent, edge)));
        }
        arrivals.sort_by_key(|arrival| (graph.child(arrival.edge()), kinds[arrival.edge()]));

        let (mut numbered, edges_below) = (Vec::new(), edges_below(graph));
        for same in arrivals.chunk_by(|a, b| graph.child(a.edge()) == graph.child(b.edge())) {
            let node = graph.child(same[0].edge());
            let may_be_inline = edges_below[node] <= MOST_INLINE_EDGES;
            match same {
                [only] if may_be_inline => {
                    kinds[only.edge()] = kinds[only.edge()].with_inline(true)
                }
                _ => numbered.push(Numbered {
                    node,
                    may_be_inline,
                    arrivals: same.to_vec(),
                }),
            }
        }
        let mut placement = Self {
            graph,
            kinds,
            sizes: vec![0; nodes],
            copies: vec![1; nodes],
            numbers: vec![NO_CHILD; nodes],
            numbered,
        };
        placement.sort();
        for node in 0..nodes {
            placement.measure_node(node, |_, _| TYPICAL_EDGE_BITS);
        }
        placement
    }

    /// Numbers the nodes afresh, by the edges that lead to them.
    pub(super) fn sort(&mut self) {
        let (kinds, copies) = (&self.kinds, &self.copies);
        (self.numbered).sort_by_cached_key(|node| numbering::rank(&node.uses(kinds, copies)));
        self.renumber();
    }

    /// Looks for numbers that are cheaper in `codes`.
    pub(super) fn swap_numbers(&mut self, codes: &Codebook, random: &mut Random) {
        let demands = self.numbered.iter().map(|node| {
            let uses = node.uses(&self.kinds, &self.copies).into_iter();
            let size = self.sizes[node.node];
            Vec::from_iter(uses.map(|(kind, count)| (kind, count, inline_bits(codes, kind, size))))
        });
        let demands = demands.collect();
        numbering::swap(&mut self.numbered, demands, codes, random);
        self.renumber();
    }

    /// Puts a copy of a numbered node wherever that is cheaper in `codes` than its number, and
    /// everywhere if the number does not pay for itself. Children go first, so that each choice
    /// sees the node's true size.
    pub(super) fn choose_inline(&mut self, codes: &Codebook) {
        for node in 0..self.sizes.len() {
            self.measure_node(node, |kind, value| codes.width(kind, value));
            let (number, size) = (self.numbers[node], self.sizes[node]);
            if number == NO_CHILD || !self.numbered[number as usize - 1].may_be_inline {
                continue;
            }
            let arrivals = &self.numbered[number as usize - 1].arrivals;
            let mut saved = 0;
            for arrival in arrivals {
                let kind = &mut self.kinds[arrival.edge()];
                let by_number = codes.width(kind.with_inline(false), number);
                let saving = inline_bits(codes, *kind, size).saturating_sub(by_number);
                *kind = kind.with_inline(saving == 0);
                saved += u64::from(saving) * u64::from(self.copies[arrival.parent()]);
            }
            if saved <= u64::from(size + NUMBER_BITS) {
                self.numbers[node] = NO_CHILD;
                for edge in arrivals.iter().map(Arrival::edge) {
                    self.kinds[edge] = self.kinds[edge].with_inline(true);
                }
            }
        }
        (self.numbered).retain(|kept| self.numbers[kept.node] != NO_CHILD);
        self.renumber();
        self.count_copies();
    }

    /// Brings the nodes' sizes into line with `codes`.
    pub(super) fn measure(&mut self, codes: &Codebook) {
        for node in 0..self.sizes.len() {
            self.measure_node(node, |kind, value| codes.width(kind, value));
        }
    }

    pub(super) fn census(&self) -> Census {
        let mut by_kind = vec![None; Kind::COUNT];
        for (node, &copies) in self.copies.iter().enumerate() {
            for edge in self.edges(node) {
                let (_, counts) = by_kind[edge.kind.index()].get_or_insert((edge.kind, Vec::new()));
                counts.push((edge.value, copies.into()));
            }
        }
        let mut census: Census = by_kind.into_iter().flatten().collect();
        for (_, counts) in &mut census {
            counts.sort_unstable_by_key(|&(value, _)| value);
            let runs = counts.chunk_by(|a, b| a.0 == b.0);
            *counts = runs
                .map(|run| (run[0].0, run.iter().map(|(_, count)| count).sum()))
                .collect();
        }
        census
    }

    /// Each edge's kind, its value and the most letters below it.
    pub(super) fn edges_and_heights(&self) -> impl Iterator<Item = (Kind, u32, u8)> {
        let heights = self.graph.heights();
        let edges = (0..heights.len()).flat_map(|node| self.edges(node));
        edges.map(move |edge| (edge.kind, edge.value, heights[edge.child]))
    }

    /// The bits of each numbered node and of the root, in the `codes` that they were measured in.
    /// `None` if an edge is beyond what the format can say.
    pub(super) fn write(&self, codes: &Codebook) -> Option<Vec<Bits>> {
        let numbered = self.numbered.iter().map(|numbered| numbered.node);
        let written = numbered.chain([self.graph.root()]).map(|node| {
            let mut bits = Bits::default();
            self.write_node(node, codes, &mut bits).map(|()| bits)
        });
        written.collect()
    }

    fn write_node(&self, node: usize, codes: &Codebook, bits: &mut Bits) -> Option<()> {
        for edge in self.edges(node) {
            let (value, width) = codes.encode(edge.kind, edge.value)?;
            bits.push(value, width);
            if edge.kind.has(INLINE) {
                self.write_node(edge.child, codes, bits)?;
            }
        }
        Some(())
    }

    fn measure_node(&mut self, node: usize, width: impl Fn(Kind, u32) -> u32) {
        let edges = self.edges(node).map(|edge| {
            width(edge.kind, edge.value) + u32::from(edge.kind.has(INLINE)) * self.sizes[edge.child]
        });
        self.sizes[node] = edges.sum();
    }

    fn renumber(&mut self) {
        for (numbered, number) in self.numbered.iter().zip(1..) {
            self.numbers[numbered.node] = number;
        }
    }

    fn count_copies(&mut self) {
        let apart = self.numbers.iter().map(|&number| number != NO_CHILD);
        let mut copies = Vec::from_iter(apart.map(u32::from));
        copies[self.graph.root()] = 1;
        for node in (0..copies.len()).rev() {
            for edge in self.edges(node).filter(|edge| edge.kind.has(INLINE)) {
                copies[edge.child] += copies[node];
            }
        }
        self.copies = copies;
    }

    fn edges(&self, node: usize) -> impl Iterator<Item = Placed> {
        self.graph.span(node).map(|edge| {
            let (kind, child) = (self.kinds[edge], self.graph.child(edge));
            let value = match kind.has(INLINE) {
                true => kind.inline_value(self.sizes[child]),
                false => self.numbers[child],
            };
            Placed { kind, value, child }
        })
    }
}

/// An edge as it will be written.
struct Placed {
    kind: Kind,
    value: u32,
    child: usize,
}

/// What an edge of this kind takes with a child of `size` bits inline.
fn inline_bits(codes: &Codebook, kind: Kind, size: u32) -> u32 {
    codes.width(kind.with_inline(true), kind.inline_value(size)) + size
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
