//! With AVX-512, a vector has a lane for each of 16 cells, and so can be a table of them.

use fearless_simd::prelude::*;

/// Each cell's lane of `table`, in which the last cell comes first. `None` at other levels.
#[inline(always)]
pub(super) fn look_up<S: Simd, V: SimdInt<S>>(table: V, cell: V) -> Option<V> {
    let simd = table.token();
    match (simd.level(), table.to_bytes(), cell.to_bytes()) {
        #[cfg(target_arch = "x86_64")]
        (fearless_simd::Level::Avx512(avx512), table, cell) if V::LEN == 16 => {
            let table = fearless_simd::u8x64::from_slice(avx512, table.as_slice());
            let cell = fearless_simd::u8x64::from_slice(avx512, cell.as_slice());
            let found = permute(avx512, table, cell);
            Some(V::ByteVector::from_slice(simd, found.as_slice()).bitcast())
        }
        _ => None,
    }
}

#[cfg(target_arch = "x86_64")]
fearless_simd::kernel!(
    #[inline(always)]
    fn permute(
        avx512: Avx512,
        table: fearless_simd::u8x64<fearless_simd::Avx512>,
        cell: fearless_simd::u8x64<fearless_simd::Avx512>,
    ) -> fearless_simd::u8x64<fearless_simd::Avx512> {
        use core::arch::x86_64::*;
        _mm512_permutexvar_epi32(_mm512_lzcnt_epi32(cell.into()), table.into()).simd_into(avx512)
    }
);
