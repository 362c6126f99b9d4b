//! AVX2 has no instruction to compress a vector. This stand-in is quicker than the portable
//! one, since its table is a quarter of the size and it does not clear the spare lanes.

use core::arch::x86_64::{_mm_cvtsi64_si128, _mm256_cvtepu8_epi32, _mm256_permutevar8x32_epi32};

use fearless_simd::{Level, kernel, prelude::*, u8x32};

/// For each choice among eight lanes, the chosen lanes' numbers, a byte each.
static ORDERS: [i64; 256] = {
    let mut orders = [0; 256];
    let mut chosen = 1_usize;
    while chosen < orders.len() {
        orders[chosen] = orders[chosen & (chosen - 1)] << 8 | chosen.trailing_zeros() as i64;
        chosen += 1;
    }
    orders
};

/// Moves the chosen lanes to the front; `None` unless these are AVX2's eight lanes.
#[inline(always)]
pub(super) fn keep<S: Simd, V: SimdInt<S>>(lanes: V, chosen: V::Mask) -> Option<V> {
    let (Level::Avx2(avx2), 8) = (lanes.token().level(), V::LEN) else {
        return None;
    };
    let bytes = u8x32::from_slice(avx2, lanes.to_bytes().as_slice());
    let kept = permute(avx2, bytes, ORDERS[usize::from(chosen.to_bitmask() as u8)]);
    Some(V::ByteVector::from_slice(lanes.token(), kept.as_slice()).bitcast())
}

kernel!(
    #[inline(always)]
    fn permute(
        avx2: Avx2,
        lanes: u8x32<fearless_simd::Avx2>,
        order: i64,
    ) -> u8x32<fearless_simd::Avx2> {
        let order = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(order));
        _mm256_permutevar8x32_epi32(lanes.into(), order).simd_into(avx2)
    }
);
