//! Lets generic code look at a number that is of a built-in type, to allow for its rounding or overflow.
//!
//! The bounds on a number offer no conversion, and `Any` would ask for `'static`. So its type is told
//! by name. Each function takes O(1), and an optimised build compares the names as it compiles.

use std::any::type_name;
use std::mem::transmute_copy;

/// Its value, if it is a built-in integer that an `i128` holds.
#[inline]
pub fn integer_value<T>(number: &T) -> Option<i128> {
    macro_rules! try_each {
        ($($type:ty)*) => {$(
            if type_name::<T>() == stringify!($type) {
                // SAFETY: only the built-in type has this name, as any other's includes its crate.
                return i128::try_from(unsafe { transmute_copy::<T, $type>(number) }).ok();
            }
        )*};
    }
    try_each!(i64 usize i32 u64 u32 isize i128 u128 i16 u16 i8 u8);
    None
}

/// A value as a `T`, if that is a built-in integer that holds it.
#[inline]
pub fn fitted_integer<T>(value: i128) -> Option<T> {
    macro_rules! try_each {
        ($($type:ty)*) => {$(
            if type_name::<T>() == stringify!($type) {
                let fitted = <$type>::try_from(value).ok()?;
                // SAFETY: only the built-in type has this name.
                return Some(unsafe { transmute_copy(&fitted) });
            }
        )*};
    }
    try_each!(i64 usize i32 u64 u32 isize i128 u128 i16 u16 i8 u8);
    None
}

/// Its value and its type's `EPSILON`, if it is a built-in float.
#[inline]
pub fn float_value<T>(number: &T) -> Option<(f64, f64)> {
    // SAFETY: only the built-in types have these names.
    match type_name::<T>() {
        "f64" => Some((unsafe { transmute_copy(number) }, f64::EPSILON)),
        "f32" => Some((unsafe { transmute_copy::<T, f32>(number) }.into(), f32::EPSILON.into())),
        _ => None,
    }
}

/// The nearest `T` to a value, if that is a built-in float.
#[inline]
pub fn nearest_float<T>(value: f64) -> Option<T> {
    // SAFETY: only the built-in types have these names.
    match type_name::<T>() {
        "f64" => Some(unsafe { transmute_copy(&value) }),
        "f32" => Some(unsafe { transmute_copy(&(value as f32)) }),
        _ => None,
    }
}

/// Whether a type is a built-in integer or the `Reverse` of one, so that no rounding sways its order.
#[inline]
pub fn has_exact_order<T>() -> bool {
    let name = type_name::<T>().trim_start_matches("core::cmp::Reverse<").trim_end_matches('>');
    let width = name.strip_prefix(['i', 'u']);
    matches!(width, Some("8" | "16" | "32" | "64" | "128" | "size"))
}
