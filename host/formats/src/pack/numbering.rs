//! Orders the numbered nodes, so that each kind of edge finds its children in a few narrow ranges.

use std::cmp::Reverse;

use wordhoard_core::{
    dictionary::pack_format::{ENDS_WORD, LETTER_VALUES},
    random::Random,
};

use super::{code::Codebook, kind::Kind};

/// Nodes referred to this often go first, where every letter's symbols can cover them tightly.
const POPULAR: u64 = 60;
/// The swaps to try in one round, for each node, and at most.
const SWAPS_EACH: usize = 20;
const MOST_SWAPS: usize = 80_000;

/// A node that is written apart from its parents.
pub(super) struct Numbered {
    pub(super) node: usize,
    pub(super) may_be_inline: bool,
    /// Kind by kind.
    pub(super) arrivals: Vec<Arrival>,
}

impl Numbered {
    /// Each kind of edge that leads to it, as it would be with a number, and how often it is written.
    pub(super) fn uses(&self, kinds: &[Kind], copies: &[u32]) -> Vec<(Kind, u64)> {
        let kind = |arrival: &Arrival| kinds[arrival.edge()].with_inline(false);
        let count = |arrival: &Arrival| u64::from(copies[arrival.parent()]);
        let runs = self.arrivals.chunk_by(|a, b| kind(a) == kind(b));
        Vec::from_iter(runs.map(|run| (kind(&run[0]), run.iter().map(count).sum())))
    }
}

/// An edge that leads to a node.
#[derive(Clone, Copy)]
pub(super) struct Arrival {
    parent: u32,
    edge: u32,
}

impl Arrival {
    pub(super) fn new(parent: usize, edge: usize) -> Self {
        let (parent, edge) = (parent as u32, edge as u32);
        Self { parent, edge }
    }

    pub(super) fn parent(&self) -> usize {
        self.parent as usize
    }

    pub(super) fn edge(&self) -> usize {
        self.edge as usize
    }
}

/// Where a node with these uses belongs: among the popular, or with others that are usually
/// reached by the same letter, at the end of a word or not.
pub(super) fn rank(uses: &[(Kind, u64)]) -> impl Ord + use<> {
    let mut counts = [0; 2 * LETTER_VALUES];
    for (kind, count) in uses {
        counts[usize::from(kind.has(ENDS_WORD)) * LETTER_VALUES + kind.letter()] += count;
    }
    let total: u64 = counts.iter().sum();
    let usual = (0..counts.len()).max_by_key(|&group| counts[group]);
    (usual.filter(|_| total < POPULAR), Reverse(total))
}

/// Swaps random pairs of nodes, near and far, where that costs no more in `codes`. For each node,
/// `demands` has the kinds of edge that lead to it, their counts, and their bits with it inline.
pub(super) fn swap(
    nodes: &mut [Numbered],
    mut demands: Vec<Vec<(Kind, u64, u32)>>,
    codes: &Codebook,
    random: &mut Random,
) {
    let bits = |demand: &[(Kind, u64, u32)], place: usize| -> u64 {
        let each = demand.iter().map(|&(kind, count, inline)| {
            count * u64::from(codes.width(kind, place as u32 + 1).min(inline))
        });
        each.sum()
    };
    let len = nodes.len();
    let mut costs = Vec::from_iter((0..len).map(|place| bits(&demands[place], place)));
    for a in (0..len).cycle().take((len * SWAPS_EACH).min(MOST_SWAPS)) {
        let span = (len as u32 >> random.below(8)).max(1);
        let b = (a + 1 + random.below(span) as usize) % len;
        let (at_a, at_b) = (bits(&demands[b], a), bits(&demands[a], b));
        if at_a + at_b <= costs[a] + costs[b] {
            nodes.swap(a, b);
            demands.swap(a, b);
            (costs[a], costs[b]) = (at_a, at_b);
        }
    }
}
