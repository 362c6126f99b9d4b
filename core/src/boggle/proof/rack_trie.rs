//! A trie of the words' sorted racks, which knows the most that more tiles can add.

use super::{
    rack::{Kind, MOST_TILES},
    spelling::{Spelling, Spellings},
};

/// Storage for one distinct start of a sorted rack, in a [`Proof`](super::Proof).
#[derive(Clone, Copy, Debug, Default)]
pub struct RackNode {
    /// A bit for each child's kind.
    pub(super) kinds: u32,
    /// The others follow it.
    first_child: u32,
    /// The words that have just this rack.
    first_word: u32,
    words: u32,
    /// For each number of further tiles, a bound on the points here and below.
    pub(super) most: [u32; MOST_TILES],
}

impl RackNode {
    /// The index of the child for `kind`, which it must have.
    pub(super) fn child(&self, kind: Kind) -> u32 {
        self.first_child + (self.kinds & !(u32::MAX << kind)).count_ones()
    }
}

pub(super) struct RackTrie<'a> {
    /// The root is first.
    pub(super) nodes: &'a [RackNode],
    pub(super) words: Spellings<'a>,
}

impl<'a> RackTrie<'a> {
    /// Leaves out the words of more than `tiles`. `None` if `nodes` are too few.
    pub(super) fn build(
        words: Spellings<'a>,
        tiles: usize,
        nodes: &'a mut [RackNode],
    ) -> Option<Self> {
        let nodes = nodes.get_mut(..words.nodes_needed())?;
        let mut builder = Builder {
            nodes,
            len: 1,
            words_passed: 0,
            tiles,
        };
        builder.fill(0, words.all, 0);
        Some(Self { nodes, words })
    }

    pub(super) fn words_at(&self, nodes: &[u32]) -> impl Iterator<Item = &'a Spelling> + Clone {
        nodes.iter().flat_map(|&index| {
            let node = &self.nodes[index as usize];
            &self.words.all[node.first_word as usize..][..node.words as usize]
        })
    }
}

struct Builder<'a> {
    nodes: &'a mut [RackNode],
    len: usize,
    words_passed: usize,
    tiles: usize,
}

impl Builder<'_> {
    /// Writes the node for the `depth` tiles that the racks of `words` start with, and all below it.
    fn fill(&mut self, index: usize, words: &[Spelling], depth: usize) {
        let (own, longer) = words.split_at(words.partition_point(|w| w.rack.len() == depth));
        let (first_word, first_child) = (self.words_passed, self.len);
        self.words_passed += if depth < self.tiles { own } else { words }.len();
        let longer = if depth < self.tiles { longer } else { &[] };

        let kinds = (longer.iter()).fold(0_u32, |kinds, word| kinds | 1 << word.rack[depth]);
        let children = first_child..first_child + kinds.count_ones() as usize;
        self.len = children.end;
        let branches = longer.chunk_by(|a, b| a.rack[depth] == b.rack[depth]);
        for (child, branch) in children.clone().zip(branches) {
            self.fill(child, branch, depth + 1);
        }

        let mut most: [u32; MOST_TILES] =
            [own.iter()
                .fold(0_u32, |sum, w| sum.saturating_add(w.points)); _];
        for (more, most) in (most.iter_mut().enumerate().take(self.tiles - depth + 1)).skip(1) {
            let mut best = Greatest::new(more);
            (self.nodes[children.clone()].iter())
                .for_each(|child| best.offer(child.most[more - 1]));
            *most = most.saturating_add(best.sum());
        }
        self.nodes[index] = RackNode {
            kinds,
            first_child: first_child as u32,
            first_word: first_word as u32,
            words: own.len() as u32,
            most,
        };
    }
}

/// The few greatest of some numbers: a few more tiles can take only so many branches.
pub(super) struct Greatest {
    kept: [u32; MOST_TILES],
    count: usize,
}

impl Greatest {
    pub(super) fn new(count: usize) -> Self {
        Self {
            kept: [0; _],
            count,
        }
    }

    pub(super) fn offer(&mut self, mut number: u32) {
        for kept in &mut self.kept[..self.count] {
            (*kept, number) = (number.max(*kept), number.min(*kept));
        }
    }

    pub(super) fn sum(&self) -> u32 {
        (self.kept[..self.count].iter()).fold(0, |sum, &kept| sum.saturating_add(kept))
    }
}
