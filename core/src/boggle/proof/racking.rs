//! Finds the racks that spell enough.

use core::ops::{ControlFlow, Range};

use super::{
    rack::{Kind, MOST_TILES, Rack},
    rack_trie::{Greatest, RackTrie},
    tour::{Tour, Work},
};
use crate::word::LETTER_KINDS;

/// Takes a rack, and the nodes of all that it spells.
type Visit<'v> = dyn FnMut(Rack, &[u32], &mut Tour) -> ControlFlow<()> + 'v;

/// Racks are made in sorted order, so each comes once, and what is left to add is ever rarer.
pub(super) struct Racking<'a> {
    trie: &'a RackTrie<'a>,
    tiles: usize,
    least: u32,
    /// A stack of the nodes that some of the rack's tiles lead to.
    reached: &'a mut [u32],
}

/// A rack so far.
#[derive(Clone)]
struct Start {
    rack: Rack,
    points: u32,
    /// The nodes that need its last tile. They are the top of the stack.
    newest: Range<usize>,
}

impl<'a> Racking<'a> {
    /// Each tile at most doubles the nodes, and two fit in a word.
    pub(super) const SCRATCH_LEN: usize = (1 << MOST_TILES) / 2;

    pub(super) fn new(
        trie: &'a RackTrie<'a>,
        tiles: usize,
        least: u32,
        scratch: &'a mut [u64],
    ) -> Self {
        let reached = bytemuck::cast_slice_mut(scratch);
        Self {
            trie,
            tiles,
            least,
            reached,
        }
    }

    /// Visits each rack of `len` tiles that starts with `first`, and may yet spell enough.
    pub(super) fn each(
        &mut self,
        first: Rack,
        len: usize,
        tour: &mut Tour,
        visit: &mut Visit<'_>,
    ) -> ControlFlow<()> {
        self.reached[0] = 0;
        let empty = Start {
            rack: Rack::EMPTY,
            points: 0,
            newest: 0..1,
        };
        let start = (first.iter()).fold(empty, |start, &kind| self.add(&start, kind));
        self.go_on(&start, len, tour, visit)
    }

    fn go_on(
        &mut self,
        start: &Start,
        len: usize,
        tour: &mut Tour,
        visit: &mut Visit<'_>,
    ) -> ControlFlow<()> {
        if start.rack.len() == len {
            return visit(start.rack, &self.reached[..start.newest.end], tour);
        }
        tour.count(Work::Nodes(start.newest.end));
        let mut worthy = self.worth_adding(start);
        while worthy != 0 {
            let kind = worthy.trailing_zeros() as Kind;
            worthy &= worthy - 1;
            tour.descend(|tour| {
                let longer = self.add(start, kind);
                self.go_on(&longer, len, tour, visit)
            })?;
        }
        ControlFlow::Continue(())
    }

    /// A bit for each kind that can come next in a rack that spells enough.
    fn worth_adding(&self, start: &Start) -> u32 {
        let (nodes, after) = (self.trie.nodes, self.tiles - start.rack.len() - 1);
        let last = start.rack.last().copied().unwrap_or(0);
        // For each kind, the most that words can add whose commonest missing tile it is.
        let mut gains = [0_u32; LETTER_KINDS];
        for (at, &index) in self.reached[..start.newest.end].iter().enumerate() {
            let node = &nodes[index as usize];
            // An older node's child for the last kind has been reached already.
            let mut kinds = node.kinds & u32::MAX << last << u8::from(at < start.newest.start);
            while kinds != 0 {
                let kind = kinds.trailing_zeros() as Kind;
                kinds &= kinds - 1;
                let gain = &mut gains[usize::from(kind)];
                *gain = gain.saturating_add(nodes[node.child(kind) as usize].most[after]);
            }
        }
        let (mut rarer, mut worthy) = (Greatest::new(after), 0);
        for kind in (usize::from(last)..self.trie.words.kinds).rev() {
            let most = start.points.saturating_add(gains[kind]);
            worthy |= u32::from(most.saturating_add(rarer.sum()) >= self.least) << kind;
            rarer.offer(gains[kind]);
        }
        worthy
    }

    fn add(&mut self, start: &Start, kind: Kind) -> Start {
        let is_repeat = start.rack.last() == Some(&kind);
        let (mut points, mut end) = (start.points, start.newest.end);
        for at in if is_repeat { start.newest.start } else { 0 }..start.newest.end {
            let node = &self.trie.nodes[self.reached[at] as usize];
            if node.kinds >> kind & 1 != 0 {
                let child = node.child(kind);
                points = points.saturating_add(self.trie.nodes[child as usize].most[0]);
                self.reached[end] = child;
                end += 1;
            }
        }
        Start {
            rack: start.rack.with(kind).unwrap_or(start.rack),
            points,
            newest: start.newest.end..end,
        }
    }
}
