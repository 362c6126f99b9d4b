//! The minimal word graph: a trie in which equal subtrees are one node.

use std::{hash::BuildHasher, ops::Range};

use hashbrown::{DefaultHashBuilder, HashTable};
use wordhoard_core::{
    dictionary::{Vocabulary, pack_format::letter_value},
    word::Word,
};

/// The node with no edges.
pub(super) const LEAF: usize = 0;
/// The packer's time and memory grow with the edges, so this bounds both.
pub(super) const MOST_EDGES: usize = 4_000_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Edge {
    /// From 0.
    pub(super) letter: u8,
    /// The grade of the word that ends here, if one does.
    pub(super) ends: Option<Vocabulary>,
    child: u32,
}

impl Edge {
    pub(super) fn child(self) -> usize {
        self.child as usize
    }
}

/// Nodes are numbered children first, so the root is the last.
pub(super) struct Graph {
    edges: Vec<Edge>,
    /// Where each node's edges start, and where the last one's end.
    starts: Vec<u32>,
}

impl Graph {
    /// Builds it from distinct words in alphabetical order, unless it needs too many edges.
    pub(super) fn build(words: &[(Word<'_>, Vocabulary)]) -> Option<Self> {
        let mut builder = Builder {
            graph: Self {
                edges: Vec::new(),
                starts: vec![0, 0],
            },
            known: HashTable::new(),
            hasher: DefaultHashBuilder::default(),
        };
        builder.node(words, 0)?;
        Some(builder.graph)
    }

    pub(super) fn node_count(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn edge_count(&self) -> usize {
        self.edges.len()
    }

    pub(super) fn root(&self) -> usize {
        self.node_count() - 1
    }

    /// For each node, the most letters on a way down from it.
    pub(super) fn heights(&self) -> Vec<u8> {
        let mut heights = vec![0; self.node_count()];
        for node in 0..heights.len() {
            let below = self
                .edges(node)
                .iter()
                .map(|edge| 1 + heights[edge.child()]);
            heights[node] = below.max().unwrap_or(0);
        }
        heights
    }

    pub(super) fn edges(&self, node: usize) -> &[Edge] {
        &self.edges[self.span(node)]
    }

    /// The places of a node's edges among all the edges.
    pub(super) fn span(&self, node: usize) -> Range<usize> {
        self.starts[node] as usize..self.starts[node + 1] as usize
    }

    /// The child of the edge at a place.
    pub(super) fn child(&self, edge: usize) -> usize {
        self.edges[edge].child()
    }
}

struct Builder {
    graph: Graph,
    known: HashTable<u32>,
    hasher: DefaultHashBuilder,
}

impl Builder {
    /// The node for `words`, which share their first `depth` letters and all have more.
    fn node(&mut self, words: &[(Word<'_>, Vocabulary)], depth: usize) -> Option<u32> {
        if words.is_empty() {
            return Some(LEAF as u32);
        }
        let letter = |(word, _): &(Word<'_>, _)| letter_value(word.as_bytes()[depth]);
        let edges = words.chunk_by(|a, b| letter(a) == letter(b)).map(|family| {
            let (shortest, grade) = family[0];
            let ends = (shortest.len() == depth + 1).then_some(grade);
            Some(Edge {
                letter: letter(&family[0]),
                ends,
                child: self.node(&family[usize::from(ends.is_some())..], depth + 1)?,
            })
        });
        let edges: Vec<Edge> = edges.collect::<Option<_>>()?;
        let node = self.intern(&edges);
        (self.graph.edges.len() <= MOST_EDGES).then_some(node)
    }

    fn intern(&mut self, edges: &[Edge]) -> u32 {
        let Self {
            graph,
            known,
            hasher,
        } = self;
        let hash = hasher.hash_one(edges);
        if let Some(&node) = known.find(hash, |&node| graph.edges(node as usize) == edges) {
            return node;
        }
        graph.edges.extend(edges);
        graph.starts.push(graph.edges.len() as u32);
        let node = graph.root() as u32;
        known.insert_unique(hash, node, |&node| {
            hasher.hash_one(graph.edges(node as usize))
        });
        node
    }
}
