//! Rounded quotients and roots of any integer type. Tested against wider types.

use crate::numbers::Integer;
use std::ops::Sub;

/// The quotient, rounded down whatever the signs. O(1).
///
/// # Panics
/// Where `/` does.
#[doc(alias = "div_floor")]
pub fn floor_div<T: Integer + Sub<Output = T>>(dividend: T, divisor: T) -> T {
    let (zero, rest) = (T::default(), dividend.remainder(divisor));
    let was_rounded_up = rest != zero && (rest < zero) != (divisor < zero);
    dividend / divisor - T::from(was_rounded_up)
}

/// The quotient, rounded up whatever the signs. O(1).
///
/// # Panics
/// Where `/` does.
#[doc(alias = "div_ceil")]
pub fn ceil_div<T: Integer>(dividend: T, divisor: T) -> T {
    let (zero, rest) = (T::default(), dividend.remainder(divisor));
    let was_rounded_down = rest != zero && (rest < zero) == (divisor < zero);
    dividend / divisor + T::from(was_rounded_down)
}

/// The square root, rounded down, exactly. O(1).
///
/// # Panics
/// On a negative number.
#[doc(alias = "sqrt", alias = "floor_sqrt")]
#[track_caller]
pub fn isqrt<T: Integer + TryInto<u128> + TryFrom<u128>>(number: T) -> T {
    iroot(number, 2)
}

/// The greatest integer whose `degree`th power is at most the number. A float's estimate is mended
/// by steps of one, which are few unless the root is over 2^52.
///
/// # Panics
/// On a negative number, or on degree 0.
#[doc(alias = "kth_root", alias = "nth_root", alias = "cbrt")]
#[track_caller]
pub fn iroot<T: Integer + TryInto<u128> + TryFrom<u128>>(number: T, degree: u32) -> T {
    assert!(degree > 0, "a root's degree must be at least 1");
    let wide: u128 = number.try_into().ok().expect("cannot take the root of a negative number");
    if degree == 1 {
        return number;
    }
    let is_too_high = |root: u128| root.checked_pow(degree).map_or(true, |power| power > wide);
    let mut root = (wide as f64).powf(1.0 / f64::from(degree)) as u128;
    while is_too_high(root) {
        root -= 1;
    }
    while !is_too_high(root + 1) {
        root += 1;
    }
    T::try_from(root).ok().expect("a root is at most its number")
}
