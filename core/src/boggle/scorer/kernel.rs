//! Advances all of a board's live paths together, a SIMD vector of them at a time.
//!
//! Depth-first search is bound by mispredicted branches. Here each round has three plain
//! loops, with no branch on the data:
//!
//! 1. Each path steps to one of its options. It stays live if it has others.
//! 2. The trie nodes of all those steps are fetched, with their cache misses overlapping.
//! 3. Each step that has options of its own becomes a path, and its word is noted.
//!
//! Everything is `inline(always)`, to be compiled with the caller's instruction set.

use fearless_simd::prelude::*;

use super::{
    ScoringNode,
    grid::{Grid, Lane, any},
};
use crate::boggle::{Board, Score};

pub(super) const COLUMNS: usize = 10;
/// Off a power of two, so that the columns do not compete for the same cache sets.
pub(super) const COLUMN_LEN: usize = (1 << 15) + 96;
/// A round can double the paths, and its last vector can reach past them.
const MOST_PATHS: usize = 1 << 14;

/// Counts each word once, however many paths spell it.
pub(super) struct Found<'a> {
    pub(super) stamps: &'a mut [u8],
    pub(super) stamp: u8,
    pub(super) score: Score,
}

impl Found<'_> {
    #[inline(always)]
    fn add(&mut self, index: usize, node: ScoringNode) {
        let is_new =
            u32::from(core::mem::replace(&mut self.stamps[index], self.stamp) != self.stamp);
        self.score.words += is_new;
        self.score.points += is_new * node.points();
    }
}

/// Paths across the board, field by field.
struct Paths<'a, L> {
    /// The two halves of the trie node that the path has reached.
    letters: &'a mut [L; COLUMN_LEN],
    children: &'a mut [L; COLUMN_LEN],
    /// The cells that it could go on to.
    options: &'a mut [L; COLUMN_LEN],
    used: &'a mut [L; COLUMN_LEN],
}

impl<L: Lane> Paths<'_, L> {
    #[inline(always)]
    fn load<S: Simd, V: SimdInt<S, Element = L>>(&self, simd: S, at: usize) -> [V; 4] {
        [
            load(simd, self.letters, at),
            load(simd, self.children, at),
            load(simd, self.options, at),
            load(simd, self.used, at),
        ]
    }

    /// Appends the paths that have options, after the first `len`.
    #[inline(always)]
    fn keep<S: Simd, V: SimdInt<S, Element = L>>(&mut self, len: &mut usize, paths: [V; 4]) {
        let [letters, children, options, used] = paths;
        let is_live = any(options);
        store(letters.compress(is_live), self.letters, *len);
        store(children.compress(is_live), self.children, *len);
        store(options.compress(is_live), self.options, *len);
        store(used.compress(is_live), self.used, *len);
        *len += is_live.to_bitmask().count_ones() as usize;
    }
}

/// `None` if more than [`MOST_PATHS`] are ever live at once.
#[inline(always)]
pub(super) fn score<S: Simd, V: SimdInt<S, Element: Lane>>(
    simd: S,
    board: &Board,
    nodes: &[ScoringNode],
    scratch: &mut [V::Element],
    mut found: Found<'_>,
) -> Option<Score> {
    let [a, b, c, d, e, f, g, h, reached, words]: &mut [_; COLUMNS] =
        scratch.as_chunks_mut().0.first_chunk_mut()?;
    let mut paths = Paths {
        letters: a,
        children: b,
        options: c,
        used: d,
    };
    let steps = Paths {
        letters: e,
        children: f,
        options: g,
        used: h,
    };
    let grid = Grid::new(board);
    let (zero, one) = (V::splat(simd, 0_u32.into()), V::splat(simd, 1_u32.into()));
    let lanes = V::from_fn(simd, |lane| (lane as u32).into());

    // One empty path for each cell, with that cell as its only option.
    let mut live = 0;
    let root = [nodes[0].letters_and_points, nodes[0].children_and_end];
    let (letters, children) = (
        zero | V::Element::from(root[0]),
        zero | V::Element::from(root[1]),
    );
    let starts = grid.cells_with(letters);
    for first in (0..board.size().cells()).step_by(V::LEN) {
        let cell = one << (lanes + V::Element::from(first as u32));
        paths.keep(&mut live, [letters, children, cell & starts, zero]);
    }

    while live > 0 {
        if live > MOST_PATHS {
            return None;
        }
        let taken = core::mem::take(&mut live);
        for at in (0..taken).step_by(V::LEN) {
            let [letters, children, options, used]: [V; 4] = paths.load(simd, at);
            // Lanes past the end step to the root with no options, and so come to nothing.
            let is_real = lanes.simd_lt(V::Element::from((taken - at) as u32));
            let options = is_real.select(options, zero);
            let others = options & (options - one);
            let cell = options ^ others;
            let elder_siblings = (letters & ((one << grid.rank_in(cell)) - one)).count_ones();
            store(
                is_real.select((children >> 1) + elder_siblings, zero),
                reached,
                at,
            );
            store(grid.around(cell) & !(used | cell), steps.options, at);
            store(used | cell, steps.used, at);
            paths.keep(&mut live, [letters, children, others, used]);
        }

        for at in 0..taken.next_multiple_of(V::LEN) {
            let node = nodes[reached[at].into() as usize];
            steps.letters[at] = node.letters_and_points.into();
            steps.children[at] = node.children_and_end.into();
        }

        let mut spelled = 0;
        for at in (0..taken).step_by(V::LEN) {
            let [letters, children, nearby, used]: [V; 4] = steps.load(simd, at);
            paths.keep(
                &mut live,
                [letters, children, nearby & grid.cells_with(letters), used],
            );
            let ends_word = any(children & one);
            store(
                load::<S, V>(simd, reached, at).compress(ends_word),
                words,
                spelled,
            );
            spelled += ends_word.to_bitmask().count_ones() as usize;
        }
        for &word in &words[..spelled] {
            let index = word.into() as usize;
            found.add(index, nodes[index]);
        }
    }
    Some(found.score)
}

#[inline(always)]
fn load<S: Simd, V: SimdInt<S>>(simd: S, column: &[V::Element; COLUMN_LEN], at: usize) -> V {
    V::from_slice(simd, &column[at..at + V::LEN])
}

#[inline(always)]
fn store<S: Simd, V: SimdInt<S>>(vector: V, column: &mut [V::Element; COLUMN_LEN], at: usize) {
    vector.store_slice(&mut column[at..at + V::LEN]);
}
