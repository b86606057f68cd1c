//! Lets generic code work in `i128` when its numbers are built-in integers, whose steps could overflow.
//!
//! A `Number` does not say what it is, so this finds out by arithmetic alone.

use super::Number;
use std::any::type_name;
use std::mem::size_of;
use std::ops::Div;

/// How many bits a type has, if it is an integer of up to 128. Only an integer rounds a half to zero.
pub fn integer_bits<T: Number + Div<Output = T>>() -> Option<usize> {
    let ([zero, one, two], bits) = ([0, 1, 2].map(T::from_small), 8 * size_of::<T>());
    (bits <= 128 && two != zero && one / two == zero).then_some(bits)
}

/// The same numbers as `i128`, if they are such integers. O(1) for each bit that they use.
pub fn widened<T: Number + Div<Output = T>>(numbers: &[T]) -> Option<Vec<i128>> {
    integer_bits::<T>()?;
    numbers.iter().cloned().map(value_of).collect()
}

fn value_of<T: Number + Div<Output = T>>(mut number: T) -> Option<i128> {
    let [zero, one, two] = [0, 1, 2].map(T::from_small);
    let (mut value, mut place) = (0, 0);
    while number != zero {
        let half = number.clone() / two.clone();
        if half == number {
            // Its division rounds down, so -1 never comes to zero.
            return None;
        }
        let rest = number - half.clone() * two.clone();
        let bit = i128::from(rest == one) - i128::from(rest.clone() + one.clone() == zero);
        if (bit == 0) != (rest == zero) {
            return None;
        }
        assert!(place < i128::BITS - 1 || bit < 0, "a number is over what an i128 holds");
        (number, value, place) = (half, value + (bit << place), place + 1);
    }
    Some(value)
}

/// The way back, if the type holds the value.
pub fn narrowed<T: Number + Div<Output = T>>(value: i128) -> Option<T> {
    let [zero, one, sixteen] = [0, 1, 16].map(T::from_small);
    // No sum that is safe under overflow checks could tell this.
    let is_unsigned = matches!(type_name::<T>(), "u8" | "u16" | "u32" | "u64" | "usize");
    match value {
        _ if !matches!(value >> (8 * size_of::<T>() - usize::from(!is_unsigned)), 0 | -1) => None,
        0..=255 => Some(T::from_small(value as u8)),
        // An unsigned type has wrapped round to its greatest value.
        -1 => Some(zero.clone() - one).filter(|it| [&zero, it].contains(&&(it.clone() / sixteen))),
        _ => {
            let high = narrowed::<T>(value >> 8)? * sixteen.clone() * sixteen;
            Some(high + T::from_small(value as u8))
        }
    }
}
