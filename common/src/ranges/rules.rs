//! What a structure with lazy updates must know of its items and its updates.

use std::marker::PhantomData;

/// How a lazy structure folds and updates its items. A contestant gives these as [`Closures`].
pub trait Rules {
    /// An item, or the fold of a range of them.
    type Value: Clone;
    /// A change to every item of a range.
    type Update: Clone;
    /// The fold of no items.
    fn identity(&self) -> Self::Value;
    /// The fold of two neighbouring ranges.
    fn combine(&self, left: Self::Value, right: Self::Value) -> Self::Value;
    /// The fold of a range of so many items after an update.
    fn apply(&self, update: Self::Update, value: Self::Value, length: usize) -> Self::Value;
    /// One update that does what these two do, the first first.
    fn compose(&self, first: Self::Update, second: Self::Update) -> Self::Update;

    /// Adds an update to those that are waiting.
    #[inline]
    fn defer(&self, waiting: &mut Option<Self::Update>, update: Self::Update) {
        *waiting = Some(match waiting.take() {
            Some(earlier) => self.compose(earlier, update),
            None => update,
        });
    }
}

/// The [`Rules`] that are given as closures.
#[derive(Clone)]
pub struct Closures<T, U, Combine, Apply, Compose> {
    identity: T,
    closures: (Combine, Apply, Compose),
    update: PhantomData<U>,
}

impl<T, U, Combine, Apply, Compose> Closures<T, U, Combine, Apply, Compose> {
    pub(crate) fn new(identity: T, combine: Combine, apply: Apply, compose: Compose) -> Self {
        Self { identity, closures: (combine, apply, compose), update: PhantomData }
    }
}

impl<T: Clone, U: Clone, Combine, Apply, Compose> Rules for Closures<T, U, Combine, Apply, Compose>
where
    Combine: Fn(T, T) -> T,
    Apply: Fn(U, T, usize) -> T,
    Compose: Fn(U, U) -> U,
{
    type Value = T;
    type Update = U;

    fn identity(&self) -> T {
        self.identity.clone()
    }

    fn combine(&self, left: T, right: T) -> T {
        (self.closures.0)(left, right)
    }

    fn apply(&self, update: U, value: T, length: usize) -> T {
        (self.closures.1)(update, value, length)
    }

    fn compose(&self, first: U, second: U) -> U {
        (self.closures.2)(first, second)
    }
}
