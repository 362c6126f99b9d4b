//! Moves a vector's chosen lanes to its front.
//!
//! Only AVX-512 has an instruction for this. Two levels get a stand-in that is quicker than the
//! library's, since the spare lanes need not be cleared.

use fearless_simd::{Level, prelude::*};

/// For each choice among eight lanes, the chosen lanes' numbers, a byte each.
static ORDERS: [u64; 256] = {
    let mut orders = [0; 256];
    let mut chosen = 1_usize;
    while chosen < orders.len() {
        orders[chosen] = orders[chosen & (chosen - 1)] << 8 | chosen.trailing_zeros() as u64;
        chosen += 1;
    }
    orders
};

/// The chosen lanes, in order, and then anything.
#[inline(always)]
pub(super) fn compress<S: Simd, V: SimdInt<S>>(lanes: V, chosen: V::Mask) -> V {
    let simd = lanes.token();
    let order = ORDERS[usize::from(chosen.to_bitmask() as u8)];
    match simd.level() {
        #[cfg(target_arch = "x86_64")]
        Level::Avx2(avx2) if V::LEN == 8 => {
            let bytes = fearless_simd::u8x32::from_slice(avx2, lanes.to_bytes().as_slice());
            V::ByteVector::from_slice(simd, permute(avx2, bytes, order).as_slice()).bitcast()
        }
        level if lacks_shuffle(level) => {
            let order = order.to_le_bytes();
            V::from_fn(simd, |at| lanes[usize::from(order[at]) % V::LEN])
        }
        _ => lanes.compress(chosen),
    }
}

/// Whether the library would have to move a byte at a time.
#[inline(always)]
fn lacks_shuffle(level: Level) -> bool {
    match level {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse2(_) => true,
        _ => level.is_fallback(),
    }
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn permute(
        avx2: Avx2,
        lanes: fearless_simd::u8x32<fearless_simd::Avx2>,
        order: u64,
    ) -> fearless_simd::u8x32<fearless_simd::Avx2> {
        use core::arch::x86_64::*;
        let order = _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(order.cast_signed()));
        _mm256_permutevar8x32_epi32(lanes.into(), order).simd_into(avx2)
    }
);
