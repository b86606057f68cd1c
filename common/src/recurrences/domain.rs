//! The keys that a recurrence may have, as a contestant names them.

use super::{Axis, Coordinate, Layout};
use crate::bitmask::{AllSets, BitSet};
use std::fmt::Debug;
use std::iter::Rev;
use std::ops::{Range, RangeInclusive};

/// A range of integers or of `char`s, `BitSet::all(n)`, `[false, true]`, or a tuple of up to six of
/// those. A range or the sets may be followed by `.rev()`. It may have up to 2^64 keys.
#[diagnostic::on_unimplemented(
    note = "a domain is `a..b`, `a..=b`, `BitSet::all(n)`, `[false, true]` or a tuple of those; \
            for other keys, use the function that ends in `_any`"
)]
pub trait Domain {
    /// A key of the domain.
    type Key: Copy + Debug;
    /// What numbers the keys from 0, in order.
    type Layout: Layout<Key = Self::Key>;
    /// Turns the domain into its layout.
    fn into_layout(self) -> Self::Layout;
}

/// The layout of a domain whose keys a table can number.
#[track_caller]
pub(crate) fn checked_layout<D: Domain>(domain: D) -> D::Layout {
    let layout = domain.into_layout();
    assert!(
        layout.states() <= 1 << u64::BITS,
        "a domain may have up to 2^64 keys; for more, use the function that ends in `_any`"
    );
    layout
}

impl<K: Coordinate> Domain for Range<K> {
    type Key = K;
    type Layout = Axis<K>;

    fn into_layout(self) -> Axis<K> {
        Axis::new(self.start, self.end.max(self.start).steps_from(self.start))
    }
}

impl<K: Coordinate> Domain for RangeInclusive<K> {
    type Key = K;
    type Layout = Axis<K>;

    fn into_layout(self) -> Axis<K> {
        Axis::inclusive(*self.start(), *self.end())
    }
}

impl Domain for AllSets {
    type Key = BitSet;
    type Layout = Axis<BitSet>;

    fn into_layout(self) -> Axis<BitSet> {
        let (lowest, highest) = self.masks.into_inner();
        Axis::inclusive(BitSet::from_bits(lowest), BitSet::from_bits(highest))
    }
}

impl Domain for [bool; 2] {
    type Key = bool;
    type Layout = Axis<bool>;

    fn into_layout(self) -> Axis<bool> {
        assert!(self == [false, true], "write `[false, true]`, or else `(false..=true).rev()`");
        Axis::inclusive(false, true)
    }
}

impl<K: Coordinate, D> Domain for Rev<D>
where
    D: Domain<Layout = Axis<K>> + DoubleEndedIterator<Item = K> + Clone,
{
    type Key = K;
    type Layout = Axis<K, true>;

    fn into_layout(mut self) -> Axis<K, true> {
        match (self.clone().next_back(), self.next()) {
            (Some(lowest), Some(highest)) => Axis::inclusive(lowest, highest),
            _ => Axis::new(K::default(), 0),
        }
    }
}

/// A loop over the keys of each of these fields, one within another, around `$body`.
macro_rules! nested_loops {
    ($fields:ident, $body:expr;) => { $body };
    ($fields:ident, $body:expr; $at:tt $key:ident $($rest:tt)*) => {
        $fields.$at.for_each_key(|$key| nested_loops!($fields, $body; $($rest)*))
    };
    ($fields:ident at $layer:ident, $body:expr; 0 $key:ident $($rest:tt)*) => {{
        let $key = $fields.0.key_at($layer);
        nested_loops!($fields, $body; $($rest)*)
    }};
}

/// A tuple's fields are the digits of its place, the last changing fastest. Nothing wraps but a size
/// of 2^64, before which the place is still 0.
macro_rules! tuple_domain {
    ($($at:tt $Field:ident $key:ident),*) => {
        impl<$($Field: Domain),*> Domain for ($($Field,)*) {
            type Key = ($($Field::Key,)*);
            type Layout = ($($Field::Layout,)*);
            fn into_layout(self) -> Self::Layout {
                ($(self.$at.into_layout(),)*)
            }
        }
        impl<$($Field: Layout),*> Layout for ($($Field,)*) {
            type Key = ($($Field::Key,)*);
            fn states(&self) -> u128 {
                1_u128 $(.saturating_mul(self.$at.states()))*
            }
            fn layers(&self) -> u128 {
                self.0.states()
            }
            #[inline]
            fn place(&self, key: Self::Key) -> Option<u64> {
                let mut place: u64 = 0;
                $(
                    place = place.wrapping_mul(self.$at.states() as u64);
                    place = place.wrapping_add(self.$at.place(key.$at)?);
                )*
                Some(place)
            }
            fn key_at(&self, place: u64) -> Self::Key {
                let digits = digits(place, [$(self.$at.states()),*]);
                ($(self.$at.key_at(digits[$at]),)*)
            }
            #[inline]
            fn for_each_key(&self, mut visit: impl FnMut(Self::Key)) {
                nested_loops!(self, visit(($($key,)*)); $($at $key)*)
            }
            #[inline]
            fn for_each_in(&self, layer: u64, mut visit: impl FnMut(Self::Key)) {
                nested_loops!(self at layer, visit(($($key,)*)); $($at $key)*)
            }
        }
    };
}
tuple_domain!(0 A a);
tuple_domain!(0 A a, 1 B b);
tuple_domain!(0 A a, 1 B b, 2 C c);
tuple_domain!(0 A a, 1 B b, 2 C c, 3 D d);
tuple_domain!(0 A a, 1 B b, 2 C c, 3 D d, 4 E e);
tuple_domain!(0 A a, 1 B b, 2 C c, 3 D d, 4 E e, 5 F f);

fn digits<const N: usize>(mut place: u64, sizes: [u128; N]) -> [u64; N] {
    let mut digits = [0; N];
    for field in (0..N).rev() {
        (digits[field], place) = match u64::try_from(sizes[field]) {
            Ok(size) => (place % size, place / size),
            Err(_) => (place, 0),
        };
    }
    digits
}
