//! Lanes as AVX2 registers. Tested against the plain ones.
//!
//! Every `unsafe` here rests on one invariant: only `detect` makes an `Avx2`, so where one exists the
//! processor has these instructions. Memory is touched only through a slice of checked length.

use super::{Lanes, LazySums, Plain, LANES};
use std::arch::x86_64::*;

/// A shuffle that copies each odd lane to the even one below it.
const ODD_DOWN: i32 = 0b11_11_01_01;
const ODD_LANES: i32 = 0b1010_1010;
const LOW_HALVES: i32 = 0x20;
const HIGH_HALVES: i32 = 0x31;

#[derive(Clone, Copy)]
pub struct Avx2(Plain);

impl Avx2 {
    #[inline]
    pub fn detect(plain: Plain) -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(plain))
    }

    /// Compiles a closure, and what is inlined in it, for AVX2.
    pub fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2")]
        unsafe fn enabled<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        unsafe { enabled(work) }
    }
}

impl Lanes for Avx2 {
    type Row = __m256i;
    /// The sums of the even lanes, and of the odd ones.
    type Sums = [__m256i; 2];

    #[inline(always)]
    fn load(self, numbers: &[u32]) -> __m256i {
        unsafe { _mm256_loadu_si256(numbers[..LANES].as_ptr().cast()) }
    }

    #[inline(always)]
    fn store(self, row: __m256i, numbers: &mut [u32]) {
        unsafe { _mm256_storeu_si256(numbers[..LANES].as_mut_ptr().cast(), row) }
    }

    #[inline(always)]
    fn splat(self, number: u32) -> __m256i {
        unsafe { _mm256_set1_epi32(number as i32) }
    }

    #[inline(always)]
    fn repeat(self, row: __m256i, period: usize) -> __m256i {
        let (lanes, mask) = (self.load(&[0, 1, 2, 3, 4, 5, 6, 7]), self.splat(period as u32 - 1));
        unsafe { _mm256_permutevar8x32_epi32(row, _mm256_and_si256(lanes, mask)) }
    }

    #[inline(always)]
    fn zip(self, [one, other]: [__m256i; 2]) -> [__m256i; 2] {
        unsafe {
            let (low, high) =
                (_mm256_unpacklo_epi32(one, other), _mm256_unpackhi_epi32(one, other));
            [
                _mm256_permute2x128_si256::<LOW_HALVES>(low, high),
                _mm256_permute2x128_si256::<HIGH_HALVES>(low, high),
            ]
        }
    }

    #[inline(always)]
    fn unzip(self, [one, other]: [__m256i; 2]) -> [__m256i; 2] {
        let evens_first = self.load(&[0, 2, 4, 6, 1, 3, 5, 7]);
        unsafe {
            let one = _mm256_permutevar8x32_epi32(one, evens_first);
            let other = _mm256_permutevar8x32_epi32(other, evens_first);
            [
                _mm256_permute2x128_si256::<LOW_HALVES>(one, other),
                _mm256_permute2x128_si256::<HIGH_HALVES>(one, other),
            ]
        }
    }

    #[inline(always)]
    fn add(self, one: __m256i, other: __m256i) -> __m256i {
        unsafe {
            let sum = _mm256_add_epi32(one, other);
            _mm256_min_epu32(sum, _mm256_sub_epi32(sum, self.splat(self.0.modulus)))
        }
    }

    #[inline(always)]
    fn subtract(self, one: __m256i, other: __m256i) -> __m256i {
        unsafe {
            let wrapped = _mm256_sub_epi32(one, other);
            _mm256_min_epu32(wrapped, _mm256_add_epi32(wrapped, self.splat(self.0.modulus)))
        }
    }

    #[inline(always)]
    fn zero_sums(self) -> Self::Sums {
        [self.splat(0); 2]
    }

    #[inline(always)]
    fn add_product(self, [even, odd]: Self::Sums, one: __m256i, other: __m256i) -> Self::Sums {
        unsafe {
            let one_odd = _mm256_shuffle_epi32::<ODD_DOWN>(one);
            let other_odd = _mm256_shuffle_epi32::<ODD_DOWN>(other);
            [
                _mm256_add_epi64(even, _mm256_mul_epu32(one, other)),
                _mm256_add_epi64(odd, _mm256_mul_epu32(one_odd, other_odd)),
            ]
        }
    }

    #[inline(always)]
    fn reduce(self, [even, odd]: Self::Sums) -> __m256i {
        let (modulus, inverse) = (self.splat(self.0.modulus), self.splat(self.0.modulus_inverse));
        unsafe {
            let even =
                _mm256_sub_epi64(even, _mm256_mul_epu32(_mm256_mul_epu32(even, inverse), modulus));
            let odd =
                _mm256_sub_epi64(odd, _mm256_mul_epu32(_mm256_mul_epu32(odd, inverse), modulus));
            let highs =
                _mm256_blend_epi32::<ODD_LANES>(_mm256_shuffle_epi32::<ODD_DOWN>(even), odd);
            self.subtract(highs, self.splat(0))
        }
    }
}

impl LazySums for Avx2 {
    #[inline(always)]
    fn shrink(self, [even, odd]: Self::Sums) -> Self::Sums {
        unsafe {
            let limit = _mm256_set1_epi64x(i64::from(self.0.modulus) << 32);
            [
                _mm256_min_epu32(even, _mm256_sub_epi32(even, limit)),
                _mm256_min_epu32(odd, _mm256_sub_epi32(odd, limit)),
            ]
        }
    }
}
