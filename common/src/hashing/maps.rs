//! std's hash map and set, with a faster hash in place of SipHash.

use super::FastState;
use std::collections::{HashMap, HashSet};

/// A `HashMap` with secrets drawn at run time, so that prepared keys cannot slow it down. Make one
/// with `default()` or `collect()`, or with `new()` where [`FastNew`] is imported too. Each
/// operation takes O(1) on average.
#[doc(alias = "FxHashMap")]
pub type FastMap<K, V> = HashMap<K, V, FastState>;

/// A `HashSet` with the fast hasher of [`FastMap`].
#[doc(alias = "FxHashSet")]
pub type FastSet<T> = HashSet<T, FastState>;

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
