//! The queue of paths that can go further.

use fearless_simd::prelude::*;

use super::{
    column::{Column, Vector, count},
    compress::compress,
};

/// A vector of paths across the board.
#[derive(Clone, Copy)]
pub(super) struct Paths<V> {
    /// The base of the trie node that each has reached.
    pub(super) base: V,
    /// The cells that each has yet to go on to.
    pub(super) options: V,
    pub(super) used: V,
}

/// Paths, field by field. With 16 cells, `used` rides in the top half of `options`.
pub(super) struct Queue<'a, S: Simd, V: Vector<S>, const CELLS: usize> {
    simd: S,
    columns: &'a mut [Column<V::Element>; 3],
    len: usize,
}

impl<'a, S: Simd, V: Vector<S>, const CELLS: usize> Queue<'a, S, V, CELLS> {
    const COLUMNS: usize = if CELLS == 16 { 2 } else { 3 };

    #[inline(always)]
    pub(super) fn new(simd: S, columns: &'a mut [Column<V::Element>; 3]) -> Self {
        let len = 0;
        Self { simd, columns, len }
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(super) fn get(&self, at: usize) -> Paths<V> {
        let base = V::load(self.simd, &self.columns[0], at);
        let options = V::load(self.simd, &self.columns[1], at);
        let (options, used) = match CELLS {
            16 => (options.masked(0xffff), options >> 16),
            _ => (options, V::load(self.simd, &self.columns[2], at)),
        };
        Paths {
            base,
            options,
            used,
        }
    }

    /// Appends those of `paths` that have options.
    #[inline(always)]
    pub(super) fn push(&mut self, mut paths: Paths<V>) {
        if CELLS == 16 {
            paths.options = paths.options.masked(0xffff);
        }
        let is_live = paths.options.is_nonzero();
        if CELLS == 16 {
            paths.options |= paths.used << 16;
        }
        let kept = [
            compress(paths.base, is_live),
            compress(paths.options, is_live),
            compress(paths.used, is_live),
        ];
        for (field, column) in kept.iter().zip(&mut self.columns[..Self::COLUMNS]) {
            field.store(column, self.len);
        }
        self.len += count(is_live);
    }

    /// Fills out the last vector with empty paths, whose one step comes to nothing.
    #[inline(always)]
    pub(super) fn pad(&mut self) {
        for column in &mut self.columns[..2] {
            V::all(self.simd, 0_u32).store(column, self.len);
        }
        self.len = self.len.next_multiple_of(V::LEN);
    }

    /// Drops the first `taken` paths, which must leave a vector of them at most.
    #[inline(always)]
    pub(super) fn drop_front(&mut self, taken: usize) {
        for column in &mut self.columns[..Self::COLUMNS] {
            V::load(self.simd, column, taken).store(column, 0);
        }
        self.len -= taken;
    }
}
