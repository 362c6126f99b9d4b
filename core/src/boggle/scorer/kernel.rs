//! Advances all of a board's live paths together, a SIMD vector of them at a time.
//!
//! Depth-first search is bound by mispredicted branches. Here each round has three plain
//! loops, with no branch on the data:
//!
//! 1. Each path steps to one of its options, and queues again if it has others.
//! 2. The trie nodes of all those steps are fetched, with their cache misses overlapping.
//! 3. Each step that has options of its own becomes a path, and its word is noted.
//!
//! A step onto a tile of several letters is set aside in 1, and goes on through the tile's
//! other letters before 2. So a board has as many cells whatever its tiles.
//!
//! Everything is `inline(always)`, to be compiled with the caller's instruction set.

use fearless_simd::prelude::*;

use super::{
    column::{COLUMN_LEN, Column, ROOM, Vector, count},
    compress::compress,
    grid::{Grid, NO_RANK},
    node::{INDEX, ScoringNode},
    paths::{Paths, Queue},
    stamps::Stamps,
    trie::ScoringTrie,
};
use crate::boggle::Board;

pub(super) const COLUMNS: usize = 10;
/// In one round. The other half of a column is for the words of earlier rounds.
const MOST_STEPS: usize = ROOM / 2;

/// Leaves the board's words with `stamps`. `None` if they are too many, the trie is too large,
/// or a round would take more than [`MOST_STEPS`].
#[inline(always)]
pub(super) fn find_words<S: Simd, V: Vector<S>, const CELLS: usize>(
    simd: S,
    board: &Board,
    trie: &ScoringTrie<'_>,
    scratch: &mut [V::Element],
    stamps: &mut Stamps<'_>,
) -> Option<()> {
    let columns: &mut [_; COLUMNS] = scratch.as_chunks_mut().0.first_chunk_mut()?;
    let (queue, columns) = columns.split_first_chunk_mut()?;
    let ([reached, nearby, used, unfinished, words], nodes) = columns.split_first_chunk_mut()?;
    let mut search = Search::<S, V, CELLS> {
        simd,
        grid: &Grid::new(simd, board),
        queue: Queue::new(simd, queue),
        reached,
        nearby,
        used,
        unfinished,
        nodes: (nodes.as_flattened_mut().as_chunks_mut().0).first_chunk_mut()?,
        words,
        spelled: 0,
    };

    stamps.next_board();
    search.start(trie.root?, board.size().cells());
    while search.queue.len() > 0 {
        let (steps, unfinished) = search.step()?;
        search.finish_tiles(unfinished, trie.nodes);
        search.fetch(steps, trie.nodes);
        search.arrive(steps);
        if search.queue.len() == 0 || search.spelled >= ROOM - MOST_STEPS {
            let words = (&mut *search.words, core::mem::take(&mut search.spelled));
            stamps.add::<S, V>(simd, words, search.reached)?;
        }
    }
    Some(())
}

struct Search<'a, S: Simd, V: Vector<S>, const CELLS: usize> {
    simd: S,
    /// Borrowed, so that the other fields can stay in registers.
    grid: &'a Grid<S, V, CELLS>,
    queue: Queue<'a, S, V, CELLS>,
    /// For each of this round's steps, the index of its node,
    reached: &'a mut Column<V::Element>,
    /// the unused cells around it,
    nearby: &'a mut Column<V::Element>,
    /// the cells of its whole path,
    used: &'a mut Column<V::Element>,
    /// and the two halves of its node.
    nodes: &'a mut [[V::Element; 2]; COLUMN_LEN],
    /// Each step onto a long tile, as its cell's hash and its own number, in base `ROOM`.
    unfinished: &'a mut Column<V::Element>,
    /// The first `spelled` are waiting to be counted.
    words: &'a mut Column<V::Element>,
    spelled: usize,
}

impl<S: Simd, V: Vector<S>, const CELLS: usize> Search<'_, S, V, CELLS> {
    /// Queues an empty path for each cell, with that cell as its only option.
    #[inline(always)]
    fn start(&mut self, root: ScoringNode, cells: usize) {
        let simd = self.simd;
        let starts = self.grid.cells_with(V::all(simd, root.letters));
        let first_cells = V::from_fn(simd, |lane| (1_u32 << lane).into());
        for first in (0..cells as u32).step_by(V::LEN) {
            self.queue.push(Paths {
                base: V::all(simd, root.base),
                options: first_cells << first & starts,
                used: V::all(simd, 0_u32),
            });
        }
    }

    /// Takes steps until less than a vector of paths is left, and says how many, and how many
    /// of those are unfinished.
    #[inline(always)]
    fn step(&mut self) -> Option<(usize, usize)> {
        self.queue.pad();
        let (simd, mut at, mut unfinished) = (self.simd, 0, 0);
        while at + V::LEN <= self.queue.len() {
            if self.queue.len() > MOST_STEPS {
                return None;
            }
            let paths = self.queue.get(at);
            let options = paths.options & (paths.options - V::all(self.simd, 1_u32));
            self.queue.push(Paths { options, ..paths });

            let cell = paths.options ^ options;
            let used = paths.used | cell;
            let [rank, around] = self.grid.describe(cell);
            (paths.base.masked(INDEX) + rank).store(self.reached, at);
            (around & !used).store(self.nearby, at);
            used.store(self.used, at);
            if self.grid.long != 0 {
                let is_long = (cell & V::all(simd, self.grid.long)).is_nonzero();
                let numbers =
                    V::all(simd, at as u32) + V::from_fn(simd, |lane| (lane as u32).into());
                let steps = self.grid.hash(cell) << ROOM.ilog2() | numbers;
                compress(steps, is_long).store(self.unfinished, unfinished);
                unfinished += count(is_long);
            }
            at += V::LEN;
        }
        self.queue.drop_front(at);
        Some((at, unfinished))
    }

    /// Takes steps on from their tiles' first letters to their last.
    #[inline(always)]
    fn finish_tiles(&mut self, unfinished: usize, trie: &[ScoringNode]) {
        for &step in &self.unfinished[..unfinished] {
            let step = step.into() as usize;
            let reached = &mut self.reached[step % ROOM];
            let [second, third] = self.grid.endings[step / ROOM % CELLS];
            let mut index = trie[(*reached).into() as usize].child(second);
            if third != NO_RANK {
                index = trie[index as usize].child(third);
            }
            *reached = index.into();
        }
    }

    #[inline(always)]
    fn fetch(&mut self, steps: usize, trie: &[ScoringNode]) {
        // In chunks, so that the compiler unrolls the loop and needs no remainder.
        let vectors = self.reached[..steps].chunks_exact(V::LEN);
        for (nodes, reached) in self.nodes.chunks_exact_mut(V::LEN).zip(vectors) {
            for (halves, &index) in nodes.iter_mut().zip(reached) {
                let node = trie[index.into() as usize];
                *halves = [node.letters.into(), node.base.into()];
            }
        }
    }

    #[inline(always)]
    fn arrive(&mut self, steps: usize) {
        let simd = self.simd;
        for at in (0..steps).step_by(V::LEN) {
            let nodes = self.nodes[at % ROOM..][..V::LEN].as_flattened();
            let (low, high) = nodes.split_at(V::LEN);
            let (letters, base) = V::from_slice(simd, low).deinterleave(V::from_slice(simd, high));
            self.queue.push(Paths {
                base,
                options: V::load(simd, self.nearby, at) & self.grid.cells_with(letters),
                used: V::load(simd, self.used, at),
            });

            let length = base.masked(!INDEX);
            let is_word = length.is_nonzero();
            let word = length | V::load(simd, self.reached, at);
            compress(word, is_word).store(self.words, self.spelled);
            self.spelled += count(is_word);
        }
    }
}
