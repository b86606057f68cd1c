//! The lazy trees that are needed most, and what each keeps of a range. Tested against a slice.

use super::RangeTree;
use crate::numbers::Number;
use std::ops::Add;

/// Sums of ranges, while ranges are added to or assigned.
///
/// A build without overflow checks gives every integer sum that fits `T`. With checks, it may panic
/// unless the sum of all the items fits, or for a signed type twice the greatest sum of their absolute
/// values. In either build, each sum that `furthest_end` or `furthest_start` might test must fit.
pub type SumTree<T> = RangeTree<Sums<T>>;
/// Minima of ranges, likewise. That of an empty range is `None`.
///
/// Every item must fit `T` at all times. Additions to a range are totalled while they wait. If such a
/// total does not fit a signed `T`, a build with overflow checks panics, and one without is still
/// right. With floats, the total is rounded, so adding 1e18 and then -1e18 may or may not lose an item's
/// low digits.
///
/// # Panics
/// On a NaN, whether it is given or comes of adding opposite infinities.
pub type MinTree<T> = RangeTree<Extremes<T, false>>;
/// Maxima of ranges, with the limits and panics of [`MinTree`].
pub type MaxTree<T> = RangeTree<Extremes<T, true>>;

#[derive(Clone)]
pub enum Change<T> {
    Add(T),
    Assign(T),
}

impl<T: Add<Output = T>> Change<T> {
    /// One change that does both.
    pub(super) fn then(self, second: Self) -> Self {
        match (self, second) {
            (Self::Add(earlier), Self::Add(more)) => Self::Add(earlier + more),
            (Self::Assign(item), Self::Add(more)) => Self::Assign(item + more),
            (_, assignment) => assignment,
        }
    }
}

/// What is kept of a range of one item or more.
pub trait Summary: Clone {
    type Item: Clone + Add<Output = Self::Item>;
    type Answer;
    fn of_item(item: Self::Item) -> Self;
    fn only_item(self) -> Self::Item;
    fn joined(self, right: Self) -> Self;
    fn changed(self, change: Change<Self::Item>, length: usize) -> Self;
    /// The answer for a range, which has no summary if it is empty.
    fn answer(summary: Option<Self>) -> Self::Answer;
}

#[derive(Clone)]
pub struct Sums<T>(T);

impl<T: Number> Summary for Sums<T> {
    type Item = T;
    type Answer = T;

    fn of_item(item: T) -> Self {
        Self(item)
    }

    fn only_item(self) -> T {
        self.0
    }

    fn joined(self, right: Self) -> Self {
        Self(self.0 + right.0)
    }

    fn changed(self, change: Change<T>, length: usize) -> Self {
        Self(match change {
            Change::Add(amount) => self.0 + times(amount, length),
            Change::Assign(item) => times(item, length),
        })
    }

    fn answer(summary: Option<Self>) -> T {
        summary.map_or(T::from_small(0), Self::only_item)
    }
}

/// A number times a node's length, which is a power of two that need not fit `T`.
fn times<T: Number>(mut number: T, mut length: usize) -> T {
    const LARGEST_FACTOR: usize = 128;
    while length > 1 {
        let factor = length.min(LARGEST_FACTOR);
        number = number * T::from_small(factor as u8);
        length /= LARGEST_FACTOR;
    }
    number
}

#[derive(Clone)]
pub struct Extremes<T, const IS_MAXIMUM: bool>(T);

/// A name for this bound, so that the compiler can say what to write.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be added to; where it is a reference, give `items.iter().copied()` for `&items`"
)]
pub trait Addable: Add<Output = Self> + Sized {}

#[diagnostic::do_not_recommend]
impl<T: Add<Output = T>> Addable for T {}

impl<T: Clone + PartialOrd + Addable, const IS_MAXIMUM: bool> Summary for Extremes<T, IS_MAXIMUM> {
    type Item = T;
    type Answer = Option<T>;

    fn of_item(item: T) -> Self {
        assert!(item.partial_cmp(&item).is_some(), "an item is NaN");
        Self(item)
    }

    fn only_item(self) -> T {
        self.0
    }

    fn joined(self, right: Self) -> Self {
        if (self.0 < right.0) == IS_MAXIMUM {
            right
        } else {
            self
        }
    }

    fn changed(self, change: Change<T>, _: usize) -> Self {
        Self::of_item(match change {
            Change::Add(amount) => self.0 + amount,
            Change::Assign(item) => item,
        })
    }

    fn answer(summary: Option<Self>) -> Option<T> {
        summary.map(Self::only_item)
    }
}
