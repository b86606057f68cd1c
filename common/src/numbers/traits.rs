//! The numeric traits.

use std::ops::{Add, Div, Mul, Sub};

/// The length of a path or the like. Zero is its default.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be a path's length",
    note = "a weight is an integer or a float; for a graph with no weights, use `breadth_first`"
)]
pub trait Cost: Copy + PartialOrd + Default + Add<Output = Self> + 'static {}

impl<T: Copy + PartialOrd + Default + Add<Output = T> + 'static> Cost for T {}

/// Anything that adds, subtracts and multiplies. A type that is `Copy` and `From<u8>` is one already,
/// as ac-library's integers are. For another of your own, write `from_small`.
///
/// ```
/// # use common::{big::BigInt, numbers::Number};
/// fn next_square<T: Number>(number: T) -> T {
///     let next = number + T::from_small(1);
///     next.clone() * next
/// }
/// assert_eq!(next_square(ac_library::ModInt998244353::new(-4)).val(), 9);
/// assert_eq!(next_square(BigInt::from(2)), BigInt::from(9));
/// ```
#[diagnostic::on_unimplemented(
    message = "`{Self}` is no `Number`: give `items.iter().copied()` for `&items`, and a wider type for `i8`",
    note = "a type of your own needs `+`, `-`, `*`, `==`, and `Copy` and `From<u8>` or an `impl Number`"
)]
pub trait Number:
    Clone + PartialEq + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + 'static
{
    /// Zero, one or another small number.
    fn from_small(small: u8) -> Self;

    /// `sums += left * right`, on the rows of three matrices. A type may know a faster way.
    #[doc(hidden)]
    fn accumulate_products(sums: &mut [Vec<Self>], left: &[Vec<Self>], right: &[Vec<Self>]) {
        add_term_by_term(sums, left, right);
    }

    /// Whether `/` is exact for every divisor but zero, which allows a faster elimination.
    #[doc(hidden)]
    fn divides_exactly() -> bool {
        false
    }
}

pub fn add_term_by_term<T: Number>(sums: &mut [Vec<T>], left: &[Vec<T>], right: &[Vec<T>]) {
    for (sums, row) in sums.iter_mut().zip(left) {
        for (factor, other_row) in row.iter().zip(right) {
            if *factor == T::from_small(0) {
                continue;
            }
            for (sum, entry) in sums.iter_mut().zip(other_row) {
                *sum = sum.clone() + factor.clone() * entry.clone();
            }
        }
    }
}

#[diagnostic::do_not_recommend]
impl<T> Number for T
where
    T: Copy + PartialEq + From<u8> + Add<Output = T> + Sub<Output = T> + Mul<Output = T> + 'static,
{
    #[inline]
    fn from_small(small: u8) -> Self {
        Self::from(small)
    }
}

/// Any primitive integer. Zero is its default. Each method takes O(1), and none overflows.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a built-in integer",
    note = "for a reference write `*`; for floats, a search has a form that ends in `_float`"
)]
pub trait Integer:
    Copy + Ord + Default + From<bool> + Add<Output = Self> + Div<Output = Self>
{
    /// The least and the greatest value, for which a range's open ends stand.
    const LIMITS: Option<(Self, Self)> = None;
    /// The mean, rounded down.
    fn halfway_to(self, other: Self) -> Self;
    /// `%`, which panics on zero.
    fn remainder(self, divisor: Self) -> Self;
    /// The absolute value, if it fits.
    fn magnitude(self) -> Option<Self>;
    /// The product, if it fits.
    fn times(self, factor: Self) -> Option<Self>;
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Integer for $type {
            const LIMITS: Option<(Self, Self)> = Some((Self::MIN, Self::MAX));
            #[inline]
            fn halfway_to(self, other: Self) -> Self {
                (self & other) + ((self ^ other) >> 1)
            }
            #[inline]
            fn remainder(self, divisor: Self) -> Self {
                self.wrapping_rem(divisor)
            }
            #[inline]
            fn magnitude(self) -> Option<Self> {
                if self > 0 { Some(self) } else { self.checked_neg() }
            }
            #[inline]
            fn times(self, factor: Self) -> Option<Self> {
                self.checked_mul(factor)
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

/// An [`Integer`] or a `BigInt`, which cannot be one as it is not `Copy`. The methods are those of
/// `Integer`, by reference. It is not exported, as a glob import of both would make them ambiguous.
pub trait Whole: Clone + Ord + Default + From<bool> + Div<Output = Self> {
    fn remainder(&self, divisor: &Self) -> Self;
    fn magnitude(&self) -> Option<Self>;
    fn times(&self, factor: &Self) -> Option<Self>;
}

impl<T: Integer> Whole for T {
    fn remainder(&self, divisor: &Self) -> Self {
        Integer::remainder(*self, *divisor)
    }

    fn magnitude(&self) -> Option<Self> {
        Integer::magnitude(*self)
    }

    fn times(&self, factor: &Self) -> Option<Self> {
        Integer::times(*self, *factor)
    }
}
