//! The lazy trees that are needed most, ready to use. Tested against a slice.

use super::{LazyTree, Rules};
use crate::numbers::Number;
use crate::AnyRange;
use std::marker::PhantomData;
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

/// The type behind [`SumTree`], [`MinTree`] and [`MaxTree`]. Making one takes O(n), and the rest
/// O(log n).
///
/// # Panics
/// On a range that a slice of this length would refuse.
#[derive(Clone)]
pub struct RangeTree<S: Summary>(LazyTree<Changes<S>>);

impl<S: Summary> RangeTree<S> {
    /// A tree of the items.
    pub fn new(items: impl IntoIterator<Item = S::Item>) -> Self {
        Self(LazyTree::with_rules(items.into_iter().map(S::of_item), Changes(PhantomData)))
    }

    /// How many items there are.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are no items.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// One item.
    #[track_caller]
    pub fn get(&mut self, index: usize) -> S::Item {
        self.0.get(index).only_item()
    }

    /// Replaces one item.
    #[track_caller]
    pub fn set(&mut self, index: usize, item: S::Item) {
        self.0.set(index, S::of_item(item));
    }

    /// Adds to every item of a range.
    #[track_caller]
    pub fn add(&mut self, range: impl AnyRange<usize>, amount: S::Item) {
        self.0.update(range, Change::Add(amount));
    }

    /// Replaces every item of a range.
    #[track_caller]
    pub fn assign(&mut self, range: impl AnyRange<usize>, item: S::Item) {
        self.0.update(range, Change::Assign(item));
    }

    /// The sum, minimum or maximum of a range.
    #[track_caller]
    pub fn fold(&mut self, range: impl AnyRange<usize>) -> S::Answer {
        self.0.fold(range).answer()
    }

    /// The largest `end` for which `fold(start..end)` passes a test which holds and then fails.
    #[track_caller]
    pub fn furthest_end(
        &mut self,
        start: usize,
        mut holds: impl FnMut(S::Answer) -> bool,
    ) -> usize {
        self.0.furthest_end(start, |summary| holds(summary.clone().answer()))
    }

    /// The least `start` for which `fold(start..end)` passes a test which holds and then fails.
    #[track_caller]
    pub fn furthest_start(
        &mut self,
        end: usize,
        mut holds: impl FnMut(S::Answer) -> bool,
    ) -> usize {
        self.0.furthest_start(end, |summary| holds(summary.clone().answer()))
    }
}

impl<S: Summary> FromIterator<S::Item> for RangeTree<S> {
    fn from_iter<I: IntoIterator<Item = S::Item>>(items: I) -> Self {
        Self::new(items)
    }
}

#[derive(Clone)]
pub enum Change<T> {
    Add(T),
    Assign(T),
}

/// What is kept of a range.
pub trait Summary: Clone {
    type Item: Clone + Add<Output = Self::Item>;
    type Answer;
    fn empty() -> Self;
    fn of_item(item: Self::Item) -> Self;
    fn only_item(self) -> Self::Item;
    fn joined(self, right: Self) -> Self;
    fn changed(self, change: Change<Self::Item>, length: usize) -> Self;
    fn answer(self) -> Self::Answer;
}

#[derive(Clone)]
struct Changes<S>(PhantomData<S>);

impl<S: Summary> Rules for Changes<S> {
    type Value = S;
    type Update = Change<S::Item>;

    fn identity(&self) -> S {
        S::empty()
    }

    fn combine(&self, left: S, right: S) -> S {
        left.joined(right)
    }

    fn apply(&self, change: Self::Update, summary: S, length: usize) -> S {
        summary.changed(change, length)
    }

    fn compose(&self, first: Self::Update, second: Self::Update) -> Self::Update {
        match (first, second) {
            (Change::Add(earlier), Change::Add(more)) => Change::Add(earlier + more),
            (Change::Assign(item), Change::Add(more)) => Change::Assign(item + more),
            (_, assignment) => assignment,
        }
    }
}

#[derive(Clone)]
pub struct Sums<T>(T);

impl<T: Number> Summary for Sums<T> {
    type Item = T;
    type Answer = T;

    fn empty() -> Self {
        Self(T::from_small(0))
    }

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

    fn answer(self) -> T {
        self.0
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
pub struct Extremes<T, const IS_MAXIMUM: bool>(Option<T>);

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

    fn empty() -> Self {
        Self(None)
    }

    fn of_item(item: T) -> Self {
        assert!(item.partial_cmp(&item).is_some(), "an item is NaN");
        Self(Some(item))
    }

    fn only_item(self) -> T {
        self.0.expect("a leaf has an item")
    }

    fn joined(self, right: Self) -> Self {
        match (self.0, right.0) {
            (Some(one), Some(other)) => {
                Self(Some(if (one < other) == IS_MAXIMUM { other } else { one }))
            }
            (one, other) => Self(one.or(other)),
        }
    }

    fn changed(self, change: Change<T>, _: usize) -> Self {
        Self::of_item(match change {
            Change::Add(amount) => self.0.expect("padding is never changed") + amount,
            Change::Assign(item) => item,
        })
    }

    fn answer(self) -> Option<T> {
        self.0
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use std::fmt::{self, Debug};

    /// The items: `[5, 1, 4]`.
    impl<S: Summary> Debug for RangeTree<S>
    where
        S::Item: Debug,
    {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.debug_list().entries(self.0.items().map(S::only_item)).finish()
        }
    }
}
