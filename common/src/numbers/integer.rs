//! The primitive integers, as one trait.

use std::ops::{Add, Div};

/// Any primitive integer. Each method takes O(1), and none overflows.
pub trait Integer: Copy + Ord + From<bool> + Add<Output = Self> + Div<Output = Self> {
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
