//! Writes integers without the formatting machinery, which takes several times as long.

const TEN_TO_THE_EIGHTH: u64 = 100_000_000;
const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);
/// A bit in the last digit's byte, which is written even if it is zero.
const LAST_DIGIT: u64 = 1 << 56;

/// Room for a sign, the digits of any integer, and the eight bytes that are written at a time.
pub type Room = [u8; 32];

/// An integer of up to 64 bits, or a reference to one.
pub trait Decimal: Copy {
    /// Whether it is negative, and its absolute value.
    fn sign_and_magnitude(self) -> (bool, u64);
}

macro_rules! decimals {
    ($($type:ty)*) => {$(
        impl Decimal for $type {
            #[inline]
            fn sign_and_magnitude(self) -> (bool, u64) {
                (self < Self::default(), self.abs_diff(0) as u64)
            }
        }
    )*};
}
decimals!(i8 i16 i32 i64 isize u8 u16 u32 u64 usize);

impl<T: Decimal> Decimal for &T {
    #[inline]
    fn sign_and_magnitude(self) -> (bool, u64) {
        (*self).sign_and_magnitude()
    }
}

/// Writes a number as `Display` would, and gives its length.
#[inline]
pub fn write_signed(room: &mut Room, number: impl Decimal) -> usize {
    let (is_negative, magnitude) = number.sign_and_magnitude();
    // A sign that the digits may overwrite costs less than a branch that cannot be predicted.
    room[0] = b'-';
    write(room, usize::from(is_negative), magnitude)
}

/// Writes a number from `start` on, and gives its end. So do the next two.
#[inline]
fn write(room: &mut Room, start: usize, number: u64) -> usize {
    let (high, low) = (number / TEN_TO_THE_EIGHTH, number % TEN_TO_THE_EIGHTH);
    let middle = if high < 10 {
        // Numbers up to a billion are the commonest, and need no more than this.
        room[start] = b'0' + high as u8;
        if high == 0 {
            return write_first(room, start, low);
        }
        start + 1
    } else if high < TEN_TO_THE_EIGHTH {
        write_first(room, start, high)
    } else {
        let second = write_first(room, start, high / TEN_TO_THE_EIGHTH);
        write_eight(room, second, high % TEN_TO_THE_EIGHTH)
    };
    write_eight(room, middle, low)
}

/// Up to eight digits, without leading zeros.
#[inline]
fn write_first(room: &mut Room, start: usize, number: u64) -> usize {
    let digits = eight_digits(number);
    let zeros = (digits | LAST_DIGIT).trailing_zeros() as usize / 8;
    room[start..start + 8].copy_from_slice(&((digits | ZEROS) >> (8 * zeros)).to_le_bytes());
    start + 8 - zeros
}

#[inline]
fn write_eight(room: &mut Room, start: usize, number: u64) -> usize {
    room[start..start + 8].copy_from_slice(&(eight_digits(number) | ZEROS).to_le_bytes());
    start + 8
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
