//! Writes integers without the formatting machinery, which takes several times as long.

const TEN_TO_THE_EIGHTH: u64 = 100_000_000;
const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);
/// A bit in the last digit's byte, which is written even if it is zero.
const LAST_DIGIT: u64 = 1 << 56;

/// Room for a sign, the digits of any `u64`, and the eight bytes that are written at a time.
pub type Room = [u8; 32];

/// A number as `Display` would write it. It is put at the end of the room, eight digits at a time.
#[inline]
pub fn spell(room: &mut Room, is_negative: bool, mut rest: u64) -> &[u8] {
    let mut start = room.len();
    loop {
        let digits = eight_digits(rest % TEN_TO_THE_EIGHTH);
        start -= 8;
        room[start..start + 8].copy_from_slice(&(digits | ZEROS).to_le_bytes());
        rest /= TEN_TO_THE_EIGHTH;
        if rest == 0 {
            start += (digits | LAST_DIGIT).trailing_zeros() as usize / 8;
            // A sign that may be left out costs less than a branch that cannot be predicted.
            room[start - 1] = b'-';
            return &room[start - usize::from(is_negative)..];
        }
    }
}

/// A digit to a byte, the first lowest. Each step splits all the parts of the word in two at
/// once, dividing by a multiplication and a shift.
#[inline]
fn eight_digits(number: u64) -> u64 {
    let fours = (number / 10_000) | ((number % 10_000) << 32);
    let hundreds = ((fours * 10_486) >> 20) & 0x0000_007F_0000_007F;
    let twos = hundreds | ((fours - 100 * hundreds) << 16);
    let tens = ((twos * 103) >> 10) & 0x000F_000F_000F_000F;
    tens | ((twos - 10 * tens) << 8)
}
