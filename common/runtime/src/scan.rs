//! The types that a scanner can read.

use crate::Scanner;

/// A type that a [`Scanner`] can read.
///
/// ```
/// # use common_runtime as common;
/// use common::{Scan, Scanner};
/// struct Index(usize);
/// impl Scan for Index {
///     fn scan(input: &mut Scanner) -> Self {
///         Index(input.read::<usize>() - 1)
///     }
/// }
/// assert_eq!(Scanner::from("5").read::<Index>().0, 4);
/// ```
#[diagnostic::on_unimplemented(
    message = "a scanner cannot read `{Self}` by itself",
    note = "it reads numbers, `char`, `String`, `Vec<char>`, and tuples and arrays of those",
    note = "for a vector use `input.vec(n)`, for bytes `input.bytes()`, and for any type with \
            `FromStr`, `input.parse(\"what\")`"
)]
pub trait Scan: Sized {
    /// Reads one value.
    #[track_caller]
    fn scan(input: &mut Scanner) -> Self;
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Scan for $type {
            #[inline]
            fn scan(input: &mut Scanner) -> Self {
                match input.quick_integer(|number| number.try_into().ok()) {
                    Some(value) => value,
                    None => input.parse(stringify!($type)),
                }
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

macro_rules! words {
    ($($type:ty)*) => {$(
        impl Scan for $type {
            fn scan(input: &mut Scanner) -> Self {
                input.parse(stringify!($type))
            }
        }
    )*};
}
words!(f32 f64 char String);

macro_rules! tuples {
    ($(($($item:ident)*))*) => {$(
        impl<$($item: Scan),*> Scan for ($($item,)*) {
            fn scan(input: &mut Scanner) -> Self {
                ($($item::scan(input),)*)
            }
        }
    )*};
}
tuples!((A B) (A B C) (A B C D) (A B C D E) (A B C D E F));

/// `N` values.
impl<T: Scan, const N: usize> Scan for [T; N] {
    fn scan(input: &mut Scanner) -> Self {
        // A closure would hide the caller's line from the message on a bad token.
        let mut items = [(); N].map(|()| None);
        for item in &mut items {
            *item = Some(T::scan(input));
        }
        items.map(Option::unwrap)
    }
}

/// A word, as its characters.
impl Scan for Vec<char> {
    fn scan(input: &mut Scanner) -> Self {
        String::scan(input).chars().collect()
    }
}
