//! The operators of bit sets.

use super::BitSet;
use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, ShlAssign, Shr,
    ShrAssign, Sub, SubAssign,
};

macro_rules! set_operator {
    ($Operator:ident $operate:ident, $Assign:ident $assign:ident, $Other:ty, $mask:expr) => {
        impl $Operator<$Other> for BitSet {
            type Output = Self;
            #[inline]
            fn $operate(self, other: $Other) -> Self {
                Self::from_bits($mask(self.bits(), other))
            }
        }
        impl $Assign<$Other> for BitSet {
            #[inline]
            fn $assign(&mut self, other: $Other) {
                *self = self.$operate(other);
            }
        }
    };
}
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, Self, |ours, it: Self| ours & it.bits());
set_operator!(BitOr bitor, BitOrAssign bitor_assign, Self, |ours, it: Self| ours | it.bits());
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign, Self, |ours, it: Self| ours ^ it.bits());
set_operator!(Sub sub, SubAssign sub_assign, Self, |ours, it: Self| ours & !it.bits());
set_operator!(Shl shl, ShlAssign shl_assign, usize, |ours, by| shifted(ours, by, usize::shl));
set_operator!(Shr shr, ShrAssign shr_assign, usize, |ours, by| shifted(ours, by, usize::shr));

#[inline]
fn shifted(mask: usize, amount: usize, shift: impl Fn(usize, usize) -> usize) -> usize {
    if amount >= usize::BITS as usize {
        return 0;
    }
    shift(mask, amount)
}

impl Not for BitSet {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self::from_bits(!self.bits())
    }
}
