//! Long arrays of lanes, read and written a SIMD vector at a time.

use fearless_simd::{SimdIntElement, prelude::*};

/// The lanes that may be in use. Indices stay below it, and are taken modulo it only to show
/// the compiler that they need no check.
pub(super) const ROOM: usize = 1 << 16;
/// Enough for a vector that starts at the last lane. Whole cache lines, but off a power of two,
/// so that columns do not compete for the same cache sets.
pub(super) const COLUMN_LEN: usize = ROOM + 112;

/// One field of many paths.
pub(super) type Column<L> = [L; COLUMN_LEN];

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

/// A vector of [`Lane`]s, with what the scorer does to them.
pub(super) trait Vector<S: Simd>: SimdInt<S, Element: Lane> {
    /// As many of these bits as fit, in every lane.
    #[inline(always)]
    fn all(simd: S, bits: impl Into<u64>) -> Self {
        Self::splat(simd, Lane::truncate(bits.into()))
    }

    #[inline(always)]
    fn load(simd: S, column: &Column<Self::Element>, at: usize) -> Self {
        Self::from_slice(simd, &column[at % ROOM..][..Self::LEN])
    }

    #[inline(always)]
    fn store(self, column: &mut Column<Self::Element>, at: usize) {
        self.store_slice(&mut column[at % ROOM..][..Self::LEN]);
    }

    #[inline(always)]
    fn masked(self, bits: u32) -> Self {
        self & Self::Element::from(bits)
    }

    #[inline(always)]
    fn is_nonzero(self) -> Self::Mask {
        self.simd_ne(Self::Element::default())
    }
}

impl<S: Simd, V: SimdInt<S, Element: Lane>> Vector<S> for V {}

/// How many lanes are chosen.
#[inline(always)]
pub(super) fn count<S: Simd>(chosen: impl SimdMask<S>) -> usize {
    chosen.to_bitmask().count_ones() as usize
}
