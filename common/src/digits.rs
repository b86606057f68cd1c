//! The scanner's two inner loops. Every x86-64 has SSE2, which makes it twice as fast as `parse`.

#[cfg(not(target_arch = "x86_64"))]
pub(crate) use portable::{gaps, value};
#[cfg(target_arch = "x86_64")]
pub(crate) use sse2::{gaps, value};

#[cfg(any(test, not(target_arch = "x86_64")))]
mod portable {
    /// Bit `i` is set if byte `i` is white space.
    pub fn gaps(bytes: &[u8; 64]) -> u64 {
        (0..64).map(|i| u64::from(bytes[i] <= b' ') << i).sum()
    }

    /// The number in the last `count` bytes, if they are all digits.
    pub fn value(bytes: &[u8; 16], count: usize) -> Option<i64> {
        let add = |sum, byte: &u8| byte.is_ascii_digit().then(|| sum * 10 + i64::from(byte - b'0'));
        bytes[16 - count..].iter().try_fold(0, add)
    }
}

#[cfg(target_arch = "x86_64")]
mod sse2 {
    use std::arch::x86_64::*;

    #[inline]
    fn load(bytes: &[u8]) -> __m128i {
        // SAFETY: the slice has the 16 bytes, and the load needs no alignment.
        unsafe { _mm_loadu_si128(bytes[..16].as_ptr().cast()) }
    }

    #[inline]
    pub fn gaps(bytes: &[u8; 64]) -> u64 {
        // SAFETY: these need only SSE2.
        let mask =
            |v| unsafe { _mm_movemask_epi8(_mm_cmpeq_epi8(_mm_min_epu8(v, _mm_set1_epi8(32)), v)) };
        (0..4).fold(0, |gaps, i| gaps | (mask(load(&bytes[16 * i..])) as u64) << (16 * i))
    }

    #[inline]
    pub fn value(bytes: &[u8; 16], count: usize) -> Option<i64> {
        const KEEP: &[u8] = b"\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";
        // SAFETY: these need only SSE2.
        unsafe {
            let ones =
                _mm_and_si128(_mm_sub_epi8(load(bytes), _mm_set1_epi8(48)), load(&KEEP[count..]));
            if _mm_movemask_epi8(_mm_adds_epu8(ones, _mm_set1_epi8(118))) != 0 {
                return None;
            }
            // Join neighbours into numbers of 2, 4 and 8 digits.
            let twos = _mm_srli_epi16(_mm_mullo_epi16(ones, _mm_set1_epi16(10 << 8 | 1)), 8);
            let fours = _mm_madd_epi16(twos, _mm_set1_epi32(1 << 16 | 100));
            let eights =
                _mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32(1 << 16 | 10_000));
            let both = _mm_cvtsi128_si64(eights);
            Some((both & 0xFFFF_FFFF) * 100_000_000 + (both >> 32))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{gaps, portable, value};

    #[test]
    fn both_versions_agree_on_any_byte_anywhere() {
        assert_eq!(portable::value(b"x999999999999912", 15), Some(999_999_999_999_912));
        for (at, byte) in (0..64).flat_map(|at| (0..=255).map(move |byte| (at, byte))) {
            let mut bytes: [u8; 64] = std::array::from_fn(|i| b'0' + (i * 7 % 10) as u8);
            bytes[at] = byte;
            assert_eq!(gaps(&bytes), portable::gaps(&bytes));
            let digits = bytes.first_chunk().unwrap();
            (0..=16)
                .for_each(|count| assert_eq!(value(digits, count), portable::value(digits, count)));
        }
    }
}
