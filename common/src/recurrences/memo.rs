//! The table of `memoise`, as a value that functions pass along.

#[cfg(debug_assertions)]
use super::Pending;
use super::{Coordinate, Table};

/// Values of any type, under keys of `N` small numbers or sets.
///
/// Its time and memory follow the states that are visited, as those of [`memoise`](super::memoise)
/// do. Making one takes O(1), and a look-up O(N). Tested against a `HashMap`.
///
/// ```
/// # use common::Memo;
/// fn paths(memo: &mut Memo<u64, 2>, x: usize, y: usize) -> u64 {
///     *memo.at((x, y), |memo| match (x, y) {
///         (0, _) | (_, 0) => 1,
///         _ => paths(memo, x - 1, y) + paths(memo, x, y - 1),
///     })
/// }
/// assert_eq!(paths(&mut Memo::with_sizes([17, 17]), 16, 16), 601_080_390);
/// ```
#[doc(alias = "Memoization")]
pub struct Memo<V, const N: usize> {
    /// How many values each field has.
    sizes: [u64; N],
    table: Table<u64, V>,
    #[cfg(debug_assertions)]
    pending: Pending<[u64; N]>,
}

impl<V, const N: usize> Memo<V, N> {
    /// An empty memo whose fields have so many values each, from 0. O(1).
    ///
    /// # Panics
    /// If their product is over 2^64.
    #[track_caller]
    pub fn with_sizes(sizes: [usize; N]) -> Self {
        let sizes = sizes.map(|size| size.max(1) as u64);
        let states = sizes.into_iter().map(u128::from).fold(1, u128::saturating_mul);
        assert!(states <= 1 << u64::BITS, "a memo's key is over the limit of 64 bits");
        Self {
            sizes,
            table: Table::new(),
            #[cfg(debug_assertions)]
            pending: Pending::new(),
        }
    }

    /// The value at `key`, which is a number, a set, or a tuple or array of those. The first call computes
    /// it, lending the memo back for recursion. O(N) on average, besides `compute`.
    ///
    /// # Panics
    /// If a field is out of its range. Locally, also if `compute` keeps coming back to its own key.
    #[inline]
    #[track_caller]
    pub fn at(&mut self, key: impl Key<N>, compute: impl FnOnce(&mut Self) -> V) -> &V {
        let fields = key.fields();
        let packed = self.pack(fields);
        if self.table.get(&packed).is_none() {
            self.fill(fields, packed, compute);
        }
        self.table.get(&packed).expect("the value was just stored")
    }

    /// Stores what `compute` gives, unless it gave this very key a value on the way. With this kept
    /// apart, look-ups are inlined into the recurrence's loop, where several can wait for memory at once.
    #[inline(never)]
    #[cfg_attr(not(debug_assertions), allow(unused_variables))]
    fn fill(&mut self, fields: [u64; N], packed: u64, compute: impl FnOnce(&mut Self) -> V) {
        #[cfg(debug_assertions)]
        let compute = |memo: &mut Self| memo.watch_for_a_cycle(fields, compute);
        let value = compute(self);
        if self.table.get(&packed).is_none() {
            self.table.insert(packed, value);
        }
    }

    /// The value at `key` if it has been computed, as for rebuilding the best choice. O(N).
    ///
    /// # Panics
    /// If a field is out of its range.
    #[track_caller]
    pub fn get(&self, key: impl Key<N>) -> Option<&V> {
        self.table.get(&self.pack(key.fields()))
    }

    /// How many values it holds. O(1).
    pub fn len(&self) -> usize {
        self.table.len()
    }

    /// Whether it holds no value. O(1).
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Forgets every value, as between tests, in time that follows how many there were.
    pub fn clear(&mut self) {
        self.table = Table::new();
    }

    /// The fields as the digits of one number.
    #[inline]
    #[track_caller]
    fn pack(&self, fields: [u64; N]) -> u64 {
        let mut packed: u64 = 0;
        for field in 0..N {
            let (value, size) = (fields[field], self.sizes[field]);
            if value >= size {
                out_of_range(field, value, size - 1);
            }
            packed = packed * size + value;
        }
        packed
    }

    /// Calls `compute`, unless its key is pending already.
    #[cfg(debug_assertions)]
    fn watch_for_a_cycle(&mut self, key: [u64; N], compute: impl FnOnce(&mut Self) -> V) -> V {
        /// Pops the key even if `compute` panics.
        struct Guard<'a, V, const N: usize>(&'a mut Memo<V, N>);
        impl<V, const N: usize> Drop for Guard<'_, V, N> {
            fn drop(&mut self) {
                self.0.pending.leave();
            }
        }
        self.pending.enter(key, |&key| key);
        let guard = Guard(self);
        compute(guard.0)
    }
}

#[cold]
#[track_caller]
fn out_of_range(field: usize, value: u64, largest: u64) -> ! {
    let value = value as i64;
    let hint = if value < 0 { "; `memoise` takes negative keys" } else { "" };
    panic!("memo field {field} is {value}, outside 0..={largest}{hint}");
}

/// A lone field, an array of `N` fields, or a tuple of up to six. A field is an integer, a `char`, a
/// `bool` or a `BitSet`. A negative number is out of range.
pub trait Key<const N: usize> {
    /// The number of each field. O(N).
    fn fields(self) -> [u64; N];
}

impl<T: Coordinate> Key<1> for T {
    #[inline]
    fn fields(self) -> [u64; 1] {
        [number(self)]
    }
}

impl<T: Coordinate, const N: usize> Key<N> for [T; N] {
    #[inline]
    fn fields(self) -> [u64; N] {
        self.map(number)
    }
}

macro_rules! tuple_keys {
    ($($length:literal: $($field:ident)*;)*) => {$(
        impl<$($field: Coordinate),*> Key<$length> for ($($field,)*) {
            #[inline]
            #[allow(non_snake_case)]
            fn fields(self) -> [u64; $length] {
                let ($($field,)*) = self;
                [$(number($field)),*]
            }
        }
    )*};
}
tuple_keys!(1: A; 2: A B; 3: A B C; 4: A B C D; 5: A B C D E; 6: A B C D E F;);

#[inline]
fn number<T: Coordinate>(field: T) -> u64 {
    u64::try_from(field.steps_from(T::default())).unwrap_or(u64::MAX)
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use crate::views::view;
    use std::fmt::{self, Debug};

    /// The known keys in order, with their fields as numbers, and their values: `{(0, 2): 5, (1, 0): 7}`.
    impl<V: Debug, const N: usize> Debug for Memo<V, N> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let mut entries = self.table.entries();
            entries.sort_unstable_by_key(|entry| entry.0);
            let key = |mut packed: u64| {
                let mut fields = [0; N].map(|_| String::new());
                for (field, size) in fields.iter_mut().zip(self.sizes).rev() {
                    (*field, packed) = ((packed % size).to_string(), packed / size);
                }
                view(move |f| match &fields[..] {
                    [only] => f.write_str(only),
                    _ => write!(f, "({})", fields.join(", ")),
                })
            };
            f.debug_map()
                .entries(entries.into_iter().map(|(packed, value)| (key(packed), value)))
                .finish()
        }
    }
}
