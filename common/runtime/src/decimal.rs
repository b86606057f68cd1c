//! Writes integers without the formatting machinery, which takes several times as long.

use std::any::type_name;
use std::mem::{size_of, transmute_copy};

const TEN_TO_THE_EIGHTH: u64 = 100_000_000;
const ZEROS: u64 = u64::from_le_bytes([b'0'; 8]);

/// Appends `item` as `Display` would, if it is one of the usual integers or a reference to one.
/// The compiler settles which it is, so only that branch is left.
#[inline]
pub(crate) fn push_if_integer<T>(text: &mut Vec<u8>, item: &T) -> bool {
    let signed = read_as::<i64, T>(item).or(read_as::<i32, T>(item).map(i64::from));
    let unsigned = read_as::<u64, T>(item)
        .or(read_as::<u32, T>(item).map(u64::from))
        .or(read_as::<usize, T>(item).map(|number| number as u64));
    let Some(magnitude) = unsigned.or(signed.map(i64::unsigned_abs)) else { return false };
    // Pushing a sign and taking it back costs less than a branch that cannot be predicted.
    text.push(b'-');
    text.truncate(text.len() - usize::from(signed.unwrap_or(0) >= 0));
    push(text, magnitude);
    true
}

/// The item, if `T` is the primitive `Integer` or a reference to it. `TypeId` cannot tell, as
/// references are not `'static`.
#[inline]
fn read_as<Integer: Copy, T>(item: &T) -> Option<Integer> {
    let (wanted, name) = (type_name::<Integer>(), type_name::<T>());
    // SAFETY: any other type has a path in its name, so `T` is the type that it is read as.
    if name == wanted && size_of::<T>() == size_of::<Integer>() {
        Some(unsafe { transmute_copy(item) })
    } else if name.strip_prefix('&') == Some(wanted) {
        Some(*unsafe { transmute_copy::<T, &Integer>(item) })
    } else {
        None
    }
}

#[inline]
fn push(text: &mut Vec<u8>, number: u64) {
    let (high, low) = (number / TEN_TO_THE_EIGHTH, number % TEN_TO_THE_EIGHTH);
    if high == 0 {
        return push_leading(text, low);
    }
    if high < TEN_TO_THE_EIGHTH {
        push_leading(text, high);
    } else {
        push_leading(text, high / TEN_TO_THE_EIGHTH);
        text.extend_from_slice(&(eight_digits(high % TEN_TO_THE_EIGHTH) | ZEROS).to_le_bytes());
    }
    text.extend_from_slice(&(eight_digits(low) | ZEROS).to_le_bytes());
}

/// A number of up to eight digits, without leading zeros.
#[inline]
fn push_leading(text: &mut Vec<u8>, number: u64) {
    let digits = eight_digits(number);
    let zeros = (digits.trailing_zeros() as usize / 8).min(7);
    text.extend_from_slice(&((digits | ZEROS) >> (8 * zeros)).to_le_bytes());
    text.truncate(text.len() - zeros);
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
