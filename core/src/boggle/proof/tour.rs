//! Which branches a search takes: all of them, or a random few that stand for all.

use core::ops::ControlFlow;

use super::rack::MOST_TILES;
use crate::random::Random;

/// How much work a [sample](super::Proof::sample) was, and how much it stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Sample {
    /// The sample's own, in steps of about a nanosecond.
    pub done: f64,
    /// The whole proof's, likewise.
    pub whole: f64,
}

/// A step of the search, with how many things it goes through.
pub(super) enum Work {
    Nodes(usize),
    Words(usize),
    Blocks(usize),
    /// The scoring of a board whose rack has so many blocks of words.
    Board(usize),
}

pub(super) struct Tour {
    /// `None` takes every branch.
    random: Option<Random>,
    breadth: u32,
    /// The branches met at each depth: a tile is first chosen, and then placed.
    met: [u32; 2 * MOST_TILES],
    depth: usize,
    /// How many branches this one stands for.
    weight: f64,
    pub(super) sample: Sample,
}

impl Tour {
    pub(super) fn whole() -> Self {
        Self::new(0, None)
    }

    pub(super) fn sampling(breadth: u32, random: Random) -> Self {
        Self::new(breadth.max(1), Some(random))
    }

    fn new(breadth: u32, random: Option<Random>) -> Self {
        Self {
            random,
            breadth,
            met: [0; _],
            depth: 0,
            weight: 1.0,
            sample: Sample::default(),
        }
    }

    #[inline]
    pub(super) fn count(&mut self, work: Work) {
        if self.random.is_some() {
            let steps = match work {
                Work::Nodes(nodes) => 100 + 20 * nodes,
                Work::Words(words) => 40 * words,
                Work::Blocks(blocks) => 25 + 6 * blocks,
                Work::Board(blocks) => 1500 * blocks,
            } as f64;
            self.sample.done += steps;
            self.sample.whole += steps * self.weight;
        }
    }

    /// Takes a branch, or passes it over. A sample takes ever fewer at a depth as it meets more.
    #[inline]
    pub(super) fn descend(
        &mut self,
        branch: impl FnOnce(&mut Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Some(random) = &mut self.random else {
            return branch(self);
        };
        let (met, weight) = (&mut self.met[self.depth], self.weight);
        *met = met.saturating_add(1);
        let one_in = met.div_ceil(self.breadth);
        if random.below(one_in) != 0 {
            return ControlFlow::Continue(());
        }
        (self.depth, self.weight) = (self.depth + 1, weight * f64::from(one_in));
        let flow = branch(self);
        (self.depth, self.weight) = (self.depth - 1, weight);
        flow
    }
}
