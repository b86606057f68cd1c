//! Lets generic code allow for the overflow or the rounding of a built-in number, whose type it tells by
//! `Any`. The compiler settles each such test, so none costs time.

use std::any::{Any, TypeId};
use std::cmp::Reverse;
use std::ops::{Add, Mul};

/// Every whole number below this is an `f64`.
pub const WHOLE_LIMIT: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;

/// Tries each built-in integer as `$Int`, and returns `$result` for the first that passes the test.
macro_rules! for_each_integer {
    ($Int:ident if $test:expr => $result:expr) => {
        for_each_integer!($Int, $test, $result, i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize)
    };
    ($Int:ident, $test:expr, $result:expr, $($type:ty)*) => {$({
        type $Int = $type;
        if $test {
            return $result;
        }
    })*};
}

fn is_type<T: Any, Other: Any>() -> bool {
    TypeId::of::<T>() == TypeId::of::<Other>()
}

/// The value, if the two types are one.
fn cast<T: Any, Other: Any>(value: T) -> Option<Other> {
    (&mut Some(value) as &mut dyn Any).downcast_mut::<Option<Other>>()?.take()
}

/// How many bits a type has, if it is a built-in integer.
pub fn integer_bits<T: Any>() -> Option<u32> {
    for_each_integer!(Int if is_type::<T, Int>() => Some(Int::BITS));
    None
}

/// Whether a type is a built-in integer with no negative values.
pub fn is_unsigned<T: Any>() -> bool {
    for_each_integer!(Int if is_type::<T, Int>() => Int::MIN == 0);
    false
}

pub fn is_float<T: Any>() -> bool {
    is_type::<T, f32>() || is_type::<T, f64>()
}

pub fn is_builtin<T: Any>() -> bool {
    integer_bits::<T>().is_some() || is_float::<T>()
}

/// Whether a type is a built-in integer or the `Reverse` of one, so that no rounding sways its order.
pub fn has_exact_order<T: Any>() -> bool {
    for_each_integer!(Int if is_type::<T, Int>() || is_type::<T, Reverse<Int>>() => true);
    false
}

/// The sum, or `None` if it overflows a built-in integer.
#[inline]
pub fn checked_add<T: Any + Add<Output = T>>(one: T, other: T) -> Option<T> {
    for_each_integer!(Int if is_type::<T, Int>() => cast(Int::checked_add(cast(one)?, cast(other)?)?));
    Some(one + other)
}

/// The product, or `None` if it overflows a built-in integer.
#[inline]
pub fn checked_mul<T: Any + Mul<Output = T>>(one: T, other: T) -> Option<T> {
    for_each_integer!(Int if is_type::<T, Int>() => cast(Int::checked_mul(cast(one)?, cast(other)?)?));
    Some(one * other)
}

/// The value of a built-in integer, if an `i128` holds it.
#[inline]
pub fn to_i128<T: Any>(value: T) -> Option<i128> {
    for_each_integer!(Int if is_type::<T, Int>() => cast::<T, Int>(value).map(i128::try_from)?.ok());
    None
}

/// A value as a `T`, if that is a built-in integer that holds it.
#[inline]
pub fn from_i128<T: Any>(value: i128) -> Option<T> {
    for_each_integer!(Int if is_type::<T, Int>() => cast(Int::try_from(value).ok()?));
    None
}

/// Each number as an `i128`, if they are built-in integers.
pub fn widened<T: Any + Clone>(numbers: &[T]) -> Option<Vec<i128>> {
    integer_bits::<T>()?;
    let widen = |number: &T| to_i128(number.clone()).expect("a number is over what an i128 holds");
    Some(numbers.iter().map(widen).collect())
}

/// The value of a built-in float, and its type's `EPSILON`.
#[inline]
pub fn to_f64<T: Any>(number: T) -> Option<(f64, f64)> {
    if is_type::<T, f32>() {
        return Some((cast::<T, f32>(number)?.into(), f32::EPSILON.into()));
    }
    Some((cast(number)?, f64::EPSILON))
}

/// The nearest `T` to a value, if that is a built-in float.
#[inline]
pub fn from_f64<T: Any>(value: f64) -> Option<T> {
    cast(value).or(cast(value as f32))
}

/// The rounding error of a sum, and the rounded sum, by Knuth's method.
#[inline]
pub fn two_sum(one: f64, other: f64) -> [f64; 2] {
    let sum = one + other;
    let added = sum - one;
    [(one - (sum - added)) + (other - added), sum]
}

/// A difference, which wraps if the type is a built-in integer.
#[cfg(feature = "views")]
pub fn wrapping_difference<T: super::Number>(one: &T, other: &T) -> T {
    let wrapped = || {
        for_each_integer!(Int if is_type::<T, Int>() => {
            cast(cast::<T, Int>(one.clone())?.wrapping_sub(cast(other.clone())?))
        });
        None
    };
    wrapped().unwrap_or_else(|| one.clone() - other.clone())
}
