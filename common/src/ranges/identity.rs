//! Notices an identity that is none, such as 0 for the maximum of negative items.

use crate::numbers::{float_value, integer_value};

/// Panics in a debug build if the identity changes an item that is a built-in number. A judge's build
/// goes on, as a program may not care: 1e18 may serve for minima among items that are higher still.
#[inline]
pub fn debug_assert_identity<T: Clone>(identity: &T, item: &T, combine: impl Fn(T, T) -> T) {
    let value =
        |number: &T| (integer_value(number), float_value(number).filter(|it| !it.0.is_nan()));
    let keeps = |item: &T| {
        value(item) == (None, None)
            || value(&combine(identity.clone(), item.clone())) == value(item)
    };
    // An operation may tidy an item, as `gcd` drops its sign. It is enough to keep what is tidy.
    debug_assert!(
        keeps(item) || keeps(&combine(item.clone(), item.clone())),
        "the identity changes an item that it is combined with"
    );
}
