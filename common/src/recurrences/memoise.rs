//! Top-down recurrences. Tested against plain recursion, and against a `HashMap`.

use super::{checked_layout, AnyKey, Domain, Keys, Storage, Table};
use std::cell::RefCell;
use std::fmt::Debug;
use std::hash::Hash;
use std::marker::PhantomData;

/// A recurrence over a [`Domain`], each of whose values is computed when it is first asked for. The
/// closure gets the table and a key.
///
/// Time and memory follow the keys that are visited, however large the domain and in whatever order
/// they come. At worst the keys take what they would in a hash map, and four times their own size more.
/// Neighbouring keys take little more than their values, if the domain has at most some 4,000 keys for
/// each that is visited.
///
/// # Panics
/// If the domain has over 2^64 keys. `at` panics on a key outside the domain and, under `just test`,
/// on one whose value needs itself.
///
/// ```
/// let mut paths = common::memoise((0..=16, 0..=16), |paths, (x, y)| -> u64 {
///     if x == 0 || y == 0 { 1 } else { paths.at((x - 1, y)) + paths.at((x, y - 1)) }
/// });
/// assert_eq!(paths.at((16, 16)), 601_080_390);
/// ```
#[doc(alias = "memoize")]
#[track_caller]
pub fn memoise<D: Domain, V: Clone, F>(domain: D, recurrence: F) -> Memoised<D::Layout, V, F>
where
    F: Fn(&Recursion<D::Layout, V>, D::Key) -> V,
{
    Memoised::new(checked_layout(domain), recurrence)
}

/// [`memoise`] for keys with no domain, such as scattered numbers, strings or vectors. The closure
/// must say its key's type.
#[doc(alias = "memoize_any")]
pub fn memoise_any<K, V: Clone, F>(recurrence: F) -> Memoised<AnyKey<K>, V, F>
where
    K: Clone + Hash + Eq + Debug,
    F: Fn(&Recursion<AnyKey<K>, V>, K) -> V,
{
    Memoised::new(AnyKey(PhantomData), recurrence)
}

/// What [`memoise`] and [`memoise_any`] give.
pub struct Memoised<K: Keys, V, F> {
    cache: Cache<K, V>,
    recurrence: F,
}

struct Cache<K: Keys, V> {
    keys: K,
    table: RefCell<Table<K::Storage, V>>,
    #[cfg(debug_assertions)]
    pending: RefCell<super::Pending<K::Id>>,
}

impl<K: Keys, V: Clone, F: Fn(&Recursion<K, V>, K::Key) -> V> Memoised<K, V, F> {
    fn new(keys: K, recurrence: F) -> Self {
        let cache = Cache {
            table: RefCell::new(Table::new()),
            keys,
            #[cfg(debug_assertions)]
            pending: RefCell::new(super::Pending::new()),
        };
        Self { cache, recurrence }
    }

    /// The value at a key. O(1) on average, besides the values that are computed for it.
    #[track_caller]
    pub fn at(&mut self, key: K::Key) -> V {
        #[cfg(debug_assertions)]
        // A panic may have left keys behind.
        self.cache.pending.replace(super::Pending::new());
        self.shared().at(key)
    }

    /// A view of the table with an `at` that needs no `mut`, for use within another recurrence.
    #[inline(always)]
    pub fn shared(&self) -> Recursion<'_, K, V> {
        Recursion { cache: &self.cache, owner: self }
    }

    /// The value at a key, if it has been computed.
    #[track_caller]
    pub fn get(&self, key: K::Key) -> Option<V> {
        self.cache.table.borrow().get(&self.cache.keys.id(&key)).cloned()
    }

    /// How many values have been computed.
    pub fn len(&self) -> usize {
        self.cache.table.borrow().len()
    }

    /// Whether no value has been computed.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }
}

/// The table, as the recurrence itself sees it. It is shared, so calls may nest.
pub struct Recursion<'a, K: Keys, V> {
    cache: &'a Cache<K, V>,
    owner: &'a dyn Compute<K, V>,
}

impl<K: Keys, V: Clone> Recursion<'_, K, V> {
    /// The value at a key.
    #[inline(always)]
    #[track_caller]
    pub fn at(&self, key: K::Key) -> V {
        let number = self.cache.keys.number_of(&key);
        if let Some(value) = self.cache.table.borrow().get_paged(u64::slot(&number)) {
            return value.clone();
        }
        self.owner.find_or_compute(number, key)
    }
}

/// The slow path of `Recursion::at`, behind a trait because the closure's parameter cannot name the
/// closure's type. With this kept apart, look-ups in the pages are inlined into the recurrence's loop,
/// where several can wait for memory at once.
trait Compute<K: Keys, V> {
    fn find_or_compute(&self, number: u64, key: K::Key) -> V;
}

impl<K: Keys, V: Clone, F: Fn(&Recursion<K, V>, K::Key) -> V> Compute<K, V> for Memoised<K, V, F> {
    /// With a new `Recursion` at each level, the compiler knows the owner and calls it directly.
    fn find_or_compute(&self, number: u64, key: K::Key) -> V {
        let cache = &self.cache;
        let id = K::numbered(&key, number);
        if let Some(value) = cache.table.borrow().get_hashed(&id) {
            return value.clone();
        }
        let id = id.into_owned();
        #[cfg(debug_assertions)]
        cache.pending.borrow_mut().enter(id.clone(), |id| cache.keys.key_of(id));
        let value = (self.recurrence)(&self.shared(), key);
        #[cfg(debug_assertions)]
        cache.pending.borrow_mut().leave();
        cache.table.borrow_mut().insert(id, value.clone());
        value
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use crate::recurrences::known_entries;
    use std::fmt;

    /// The known keys and their values: `{0: 1, 1: 5}`.
    impl<K: Keys, V: Debug, F> Debug for Memoised<K, V, F> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            self.cache.fmt(f)
        }
    }

    /// The keys that are known so far, and their values.
    impl<K: Keys, V: Debug> Debug for Recursion<'_, K, V> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            self.cache.fmt(f)
        }
    }

    impl<K: Keys, V: Debug> Debug for Cache<K, V> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.debug_map().entries(known_entries(&self.keys, &self.table.borrow())).finish()
        }
    }
}
