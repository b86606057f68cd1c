//! The operators of wide bit sets. Each takes values or references.

use super::WideBitSet;
use std::ops::{
    BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr, Sub, SubAssign,
};

impl AsRef<Self> for WideBitSet {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl Not for &WideBitSet {
    type Output = WideBitSet;

    fn not(self) -> WideBitSet {
        !self.clone()
    }
}

macro_rules! set_operator {
    ($Operator:ident $operate:ident, $Assign:ident $assign:ident, $on_words:expr) => {
        impl<Other: AsRef<Self>> $Assign<Other> for WideBitSet {
            fn $assign(&mut self, other: Other) {
                self.combine(other.as_ref(), $on_words);
            }
        }
        impl<Other: AsRef<Self>> $Operator<Other> for WideBitSet {
            type Output = Self;
            fn $operate(mut self, other: Other) -> Self {
                self.$assign(other);
                self
            }
        }
        impl<Other: AsRef<WideBitSet>> $Operator<Other> for &WideBitSet {
            type Output = WideBitSet;
            fn $operate(self, other: Other) -> WideBitSet {
                self.clone().$operate(other)
            }
        }
    };
}
set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |ours, theirs| ours & theirs);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |ours, theirs| ours | theirs);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign, |ours, theirs| ours ^ theirs);
set_operator!(Sub sub, SubAssign sub_assign, |ours, theirs| ours & !theirs);

macro_rules! shift {
    ($Operator:ident $operate:ident, $assign:tt) => {
        impl $Operator<usize> for WideBitSet {
            type Output = Self;
            fn $operate(mut self, amount: usize) -> Self {
                self $assign amount;
                self
            }
        }
        impl $Operator<usize> for &WideBitSet {
            type Output = WideBitSet;
            fn $operate(self, amount: usize) -> WideBitSet {
                self.clone().$operate(amount)
            }
        }
    };
}
shift!(Shl shl, <<=);
shift!(Shr shr, >>=);
