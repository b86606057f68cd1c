//! Lets generic code work in `i128` when its numbers are built-in integers, whose steps could overflow.
//!
//! A `Number` says neither what it is nor how to convert it. So its type is told by name, and its
//! value is read and built by arithmetic.

use super::Number;
use std::any::type_name;
use std::mem::size_of;
use std::ops::Div;

/// How many bits a type has, if it is a built-in integer.
pub fn integer_bits<T>() -> Option<usize> {
    let width = type_name::<T>().strip_prefix(['i', 'u'])?;
    matches!(width, "8" | "16" | "32" | "64" | "128" | "size").then_some(8 * size_of::<T>())
}

/// The same numbers as `i128`, if they are built-in integers. O(1) for each bit that they use.
pub fn widened<T: Number + Div<Output = T>>(numbers: &[T]) -> Option<Vec<i128>> {
    integer_bits::<T>()?;
    Some(numbers.iter().cloned().map(value_of).collect())
}

fn value_of<T: Number + Div<Output = T>>(mut number: T) -> i128 {
    let [zero, one, two] = [0, 1, 2].map(T::from_small);
    let (mut value, mut place) = (0, 0);
    while number != zero {
        let half = number.clone() / two.clone();
        let rest = number - half.clone() * two.clone();
        if rest == one {
            assert!(place < i128::BITS - 1, "a number is over what an i128 holds");
            value += 1 << place;
        } else if rest != zero {
            value += -1 << place;
        }
        (number, place) = (half, place + 1);
    }
    value
}

/// The way back, if the type is a built-in integer that holds the value.
pub fn narrowed<T: Number>(value: i128) -> Option<T> {
    let from_the_top_bit = value >> (integer_bits::<T>()? - 1);
    let is_signed = type_name::<T>().starts_with('i');
    let fits = from_the_top_bit == 0 || from_the_top_bit == if is_signed { -1 } else { 1 };
    fits.then(|| from_bytes(value))
}

fn from_bytes<T: Number>(value: i128) -> T {
    let sixteen = || T::from_small(16);
    match value {
        0..=255 => T::from_small(value as u8),
        -1 => T::from_small(0) - T::from_small(1),
        _ => from_bytes::<T>(value >> 8) * sixteen() * sixteen() + T::from_small(value as u8),
    }
}
