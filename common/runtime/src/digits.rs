//! Reads up to eight digits at once, as the bytes of one word.

const WORD_DIGITS: usize = 8;
const POWERS_OF_TEN: [i64; WORD_DIGITS] =
    [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
/// Times a byte, this is that byte in each place of a word.
const EACH_BYTE: u64 = u64::from_le_bytes([1; WORD_DIGITS]);

/// The number that `text` starts with, and how many digits it has. It is `None` if the number does
/// not fit, or if the text is shorter than three words.
#[inline]
pub fn leading_number(text: &[u8]) -> Option<(i64, usize)> {
    let mut number: i64 = 0;
    for start in [0, WORD_DIGITS, 2 * WORD_DIGITS] {
        let bytes = text.get(..3 * WORD_DIGITS)?[start..][..WORD_DIGITS].try_into().ok()?;
        // A digit becomes its value, and any other byte something over 9.
        let word = u64::from_le_bytes(bytes) ^ (EACH_BYTE * u64::from(b'0'));
        let over_nine = (word | word.wrapping_add(EACH_BYTE * 6)) & (EACH_BYTE * 0xF0);
        if over_nine != 0 {
            let count = over_nine.trailing_zeros() as usize / 8;
            let rest = value(word << 8 << (56 - 8 * count));
            return Some((
                number.checked_mul(POWERS_OF_TEN[count])?.checked_add(rest)?,
                start + count,
            ));
        }
        number = number.checked_mul(100_000_000)?.checked_add(value(word))?;
    }
    None
}

/// The number whose digits are these bytes, the first lowest. Neighbours join into 2, 4 and 8 digits.
#[inline]
fn value(digits: u64) -> i64 {
    let twos = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_FFFF_0000_FFFF;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i64
}

#[cfg(test)]
mod tests {
    #[test]
    fn any_byte_anywhere_is_a_digit_or_ends_the_number() {
        for place in 0..18 {
            for byte in 0..=u8::MAX {
                let mut text = *b"908172635445362718        ";
                text[place] = byte;
                let length = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
                let number = std::str::from_utf8(&text[..length]).unwrap().parse().unwrap_or(0);
                assert_eq!(super::leading_number(&text), Some((number, length)));
            }
        }
    }
}
