//! The scanner's two inner loops. Every x86-64 has SSE2, which makes it twice as fast as `parse`.

#[cfg(not(target_arch = "x86_64"))]
pub(crate) use portable::{gaps, value};
#[cfg(target_arch = "x86_64")]
pub(crate) use sse2::{gaps, value};

/// How many bytes `gaps` looks at: one for each bit of its result.
pub(crate) const GAP_BYTES: usize = 64;
/// How many digits `value` reads at once: the bytes of a vector register.
pub(crate) const LANE_DIGITS: usize = 16;

#[cfg(any(test, not(target_arch = "x86_64")))]
mod portable {
    use super::{GAP_BYTES, LANE_DIGITS};

    /// Bit `i` is set if byte `i` is white space.
    pub fn gaps(bytes: &[u8; GAP_BYTES]) -> u64 {
        (0..GAP_BYTES).map(|i| u64::from(bytes[i] <= b' ') << i).sum()
    }

    /// The number in the last `count` bytes, if they are all digits.
    pub fn value(bytes: &[u8; LANE_DIGITS], count: usize) -> Option<i64> {
        let mut number = 0;
        for &byte in &bytes[LANE_DIGITS - count..] {
            number = 10 * number + i64::from(char::from(byte).to_digit(10)?);
        }
        Some(number)
    }
}

#[cfg(target_arch = "x86_64")]
mod sse2 {
    use super::{GAP_BYTES, LANE_DIGITS};
    use std::arch::x86_64::*;

    /// The lane that starts at `count` keeps the last `count` bytes of another.
    const KEEP_LAST: [[u8; LANE_DIGITS]; 2] = [[0; LANE_DIGITS], [u8::MAX; LANE_DIGITS]];
    /// Added to a byte, this sets its top bit just if the byte is over 9.
    const OVER_NINE: i8 = i8::MAX - 9;

    #[inline]
    pub fn gaps(bytes: &[u8; GAP_BYTES]) -> u64 {
        let mut gaps = 0;
        for (index, lane) in bytes.chunks_exact(LANE_DIGITS).enumerate() {
            // SAFETY: the chunk is a whole lane, and these need only SSE2.
            let mask = unsafe {
                let lane = _mm_loadu_si128(lane.as_ptr().cast());
                let at_most_space = _mm_min_epu8(lane, _mm_set1_epi8(b' ' as i8));
                _mm_movemask_epi8(_mm_cmpeq_epi8(at_most_space, lane))
            };
            gaps |= (mask as u64) << (LANE_DIGITS * index);
        }
        gaps
    }

    #[inline]
    pub fn value(bytes: &[u8; LANE_DIGITS], count: usize) -> Option<i64> {
        assert!(count <= LANE_DIGITS);
        // SAFETY: a whole lane follows both pointers, and the rest needs only SSE2.
        unsafe {
            let keep = _mm_loadu_si128(KEEP_LAST.as_ptr().cast::<u8>().add(count).cast());
            let lane = _mm_loadu_si128(bytes.as_ptr().cast());
            let digits = _mm_and_si128(_mm_sub_epi8(lane, _mm_set1_epi8(b'0' as i8)), keep);
            if _mm_movemask_epi8(_mm_adds_epu8(digits, _mm_set1_epi8(OVER_NINE))) != 0 {
                return None;
            }
            // Join neighbours into numbers of 2, 4 and 8 digits.
            let twos = _mm_srli_epi16(_mm_mullo_epi16(digits, _mm_set1_epi16(10 << 8 | 1)), 8);
            let fours = _mm_madd_epi16(twos, _mm_set1_epi32(1 << 16 | 100));
            let packed = _mm_packs_epi32(fours, fours);
            let eights =
                _mm_cvtsi128_si64(_mm_madd_epi16(packed, _mm_set1_epi32(1 << 16 | 10_000)));
            let (first_eight, last_eight) = (eights & 0xFFFF_FFFF, eights >> 32);
            Some(first_eight * 100_000_000 + last_eight)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{gaps, portable, value, GAP_BYTES, LANE_DIGITS};

    #[test]
    fn both_versions_agree_on_any_byte_anywhere() {
        assert_eq!(portable::value(b"x999999999999912", 15), Some(999_999_999_999_912));
        for at in 0..GAP_BYTES {
            for byte in 0..=u8::MAX {
                let mut bytes = std::array::from_fn(|i| b'0' + (i * 7 % 10) as u8);
                bytes[at] = byte;
                assert_eq!(gaps(&bytes), portable::gaps(&bytes));
                let digits = bytes.first_chunk().unwrap();
                for count in 0..=LANE_DIGITS {
                    assert_eq!(value(digits, count), portable::value(digits, count));
                }
            }
        }
    }
}
