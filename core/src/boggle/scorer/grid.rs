//! Answers questions about a board, for a SIMD vector of paths at a time.

use fearless_simd::{SimdIntElement, prelude::*};

use crate::{
    boggle::{
        Board,
        cells::{Geometry, spread},
    },
    word::rank,
};

/// A number wide enough to have a bit for each cell.
pub(super) trait Lane: SimdIntElement + From<u32> + Into<u64> {
    fn truncate(bits: u64) -> Self;
}

impl Lane for u32 {
    #[inline(always)]
    fn truncate(bits: u64) -> Self {
        bits as Self
    }
}

impl Lane for u64 {
    #[inline(always)]
    fn truncate(bits: u64) -> Self {
        bits
    }
}

/// The board, as sets of cells.
pub(super) struct Grid<L> {
    row_step: u32,
    not_first_column: L,
    /// For each bit of a letter's rank, the cells whose letter has it.
    rank_bits: [L; 5],
    /// Each letter on the board, as a bit, with its cells.
    letters: heapless::Vec<(L, L), 26>,
}

impl<L: Lane> Grid<L> {
    #[inline(always)]
    pub(super) fn new(board: &Board) -> Self {
        let (mut cells_of, mut on_board) = ([0_u64; 26], 0_u32);
        for (cell, &letter) in board.letters().iter().enumerate() {
            cells_of[rank(letter)] |= 1 << cell;
            on_board |= 1 << rank(letter);
        }
        let geometry = Geometry::of(board.size());
        let mut grid = Self {
            row_step: geometry.row_step,
            not_first_column: L::truncate(geometry.not_first_column as u64),
            rank_bits: [L::default(); 5],
            letters: heapless::Vec::new(),
        };
        while on_board != 0 {
            let rank = on_board.trailing_zeros();
            on_board &= on_board - 1;
            let cells = L::truncate(cells_of[rank as usize]);
            grid.letters.extend([(L::from(1_u32 << rank), cells)]);
            for (bit, having) in grid.rank_bits.iter_mut().enumerate() {
                *having |= cells * L::from(rank >> bit & 1);
            }
        }
        grid
    }

    /// The rank of the letter in one cell.
    #[inline(always)]
    pub(super) fn rank_in<S: Simd, V: SimdInt<S, Element = L>>(&self, cell: V) -> V {
        let mut rank = V::splat(cell.token(), L::default());
        for (bit, &having) in self.rank_bits.iter().enumerate() {
            rank = any(cell & having).select(rank | L::from(1_u32 << bit), rank);
        }
        rank
    }

    /// The cells that hold any of these letters.
    #[inline(always)]
    pub(super) fn cells_with<S: Simd, V: SimdInt<S, Element = L>>(&self, letters: V) -> V {
        let mut all = V::splat(letters.token(), L::default());
        for &(letter, cells) in &self.letters {
            all = any(letters & letter).select(all | cells, all);
        }
        all
    }

    /// One cell and its neighbours, and perhaps some that are off the board.
    #[inline(always)]
    pub(super) fn around<S: Simd, V: SimdInt<S, Element = L>>(&self, cell: V) -> V {
        spread(
            cell,
            V::splat(cell.token(), self.not_first_column),
            self.row_step,
        )
    }
}

/// The lanes that have any bit set.
#[inline(always)]
pub(super) fn any<S: Simd, V: SimdInt<S>>(bits: V) -> V::Mask {
    bits.simd_ne(V::Element::default())
}
