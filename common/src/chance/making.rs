//! `new` for the fast tables. It stands apart so that a submission without it does not hold it.

use super::{FastMap, FastSet, FastState};

/// Gives `new` and `with_capacity` to [`FastMap`] and [`FastSet`]. They are std's own types, which
/// have those only with std's hash.
pub trait FastNew: Sized {
    /// An empty one.
    fn new() -> Self {
        Self::with_capacity(0)
    }

    /// An empty one with room for so many entries.
    fn with_capacity(capacity: usize) -> Self;
}

impl<K, V> FastNew for FastMap<K, V> {
    fn with_capacity(capacity: usize) -> Self {
        Self::with_capacity_and_hasher(capacity, FastState::default())
    }
}

impl<T> FastNew for FastSet<T> {
    fn with_capacity(capacity: usize) -> Self {
        Self::with_capacity_and_hasher(capacity, FastState::default())
    }
}
