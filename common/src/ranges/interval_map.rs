//! Intervals that split and join, in a search tree. Tested against an array with a value for each key.

use crate::numbers::Integer;
use crate::AnyRange;
use std::collections::BTreeMap;
use std::ops::{Bound, Range};

/// Values for whole ranges of integer keys. It keeps the longest intervals that have one value, so
/// neighbours with equal values are joined. For a set of intervals, let the value be `()`.
///
/// Each operation takes O(log n), and as much again for each interval that it gives. A change adds at
/// most two intervals, so changes take O(log n) on average. A range that runs backward has no keys.
///
/// # Panics
/// On a range that ends with `..=` the type's `MAX`. No interval can hold that key, and an open end stops
/// before it.
#[doc(alias = "IntervalSet", alias = "RangeMap", alias = "RangeSet", alias = "ChthollyTree")]
#[doc(alias = "IntervalContainer", alias = "ODT")]
#[derive(Clone, PartialEq, Eq)]
pub struct IntervalMap<K, V> {
    /// From each interval's start to its end and its value.
    intervals: BTreeMap<K, (K, V)>,
}

impl<K: Integer, V: Clone + PartialEq> IntervalMap<K, V> {
    /// A map in which no key has a value.
    pub fn new() -> Self {
        Self { intervals: BTreeMap::new() }
    }

    /// How many intervals there are.
    pub fn len(&self) -> usize {
        self.intervals.len()
    }

    /// Whether no key has a value.
    pub fn is_empty(&self) -> bool {
        self.intervals.is_empty()
    }

    /// A key's value, if it has one.
    pub fn get(&self, key: K) -> Option<&V> {
        self.interval_at(key).map(|(_, value)| value)
    }

    /// The whole interval that holds a key, with its value. Where the values are `()`, its end is the
    /// next key that is missing.
    pub fn interval_at(&self, key: K) -> Option<(Range<K>, &V)> {
        let (&start, (end, value)) = self.intervals.range(..=key).next_back()?;
        (key < *end).then_some((start..*end, value))
    }

    /// The intervals, in order.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (Range<K>, &V)> {
        self.intervals.iter().map(|(&start, (end, value))| (start..*end, value))
    }

    /// The parts of the intervals that lie in a range, in order.
    #[track_caller]
    pub fn range(&self, keys: impl AnyRange<K>) -> impl DoubleEndedIterator<Item = (Range<K>, &V)> {
        let Range { start, end } = with_ends(keys);
        let holding_start = self.interval_at(start).filter(|_| start < end);
        let first = holding_start.map_or(start, |(interval, _)| interval.start);
        let meeting = self.intervals.range(first..end);
        meeting.map(move |(&from, (to, value))| (from.max(start)..end.min(*to), value))
    }

    /// Gives every key of a range this value, and returns the parts of intervals that it replaces, in order.
    #[doc(alias = "insert")]
    #[track_caller]
    pub fn assign(&mut self, keys: impl AnyRange<K>, value: V) -> Vec<(Range<K>, V)> {
        let Range { start, mut end } = with_ends(keys);
        let replaced = self.remove(start..end);
        if start == end {
            return replaced;
        }
        if let Some(&(next_end, _)) = self.intervals.get(&end).filter(|next| next.1 == value) {
            self.intervals.remove(&end);
            end = next_end;
        }
        match self.intervals.range_mut(..start).next_back() {
            Some((_, before)) if before.0 == start && before.1 == value => before.0 = end,
            _ => {
                self.intervals.insert(start, (end, value));
            }
        }
        replaced
    }

    /// Takes the values from every key of a range, and returns those parts of intervals, in order.
    #[track_caller]
    pub fn remove(&mut self, keys: impl AnyRange<K>) -> Vec<(Range<K>, V)> {
        let Range { start, end } = with_ends(keys);
        let (mut removed, mut unseen) = (Vec::new(), start..end);
        // From the last interval that meets the range, back to the first.
        while !unseen.is_empty() {
            let last = self.intervals.range_mut(..unseen.end).next_back();
            let Some((&from, (kept_to, value))) = last.filter(|last| last.1 .0 > start) else {
                break;
            };
            let (to, value) = (std::mem::replace(kept_to, start), value.clone());
            if from >= start {
                self.intervals.remove(&from);
            }
            if to > end {
                self.intervals.insert(end, (to, value.clone()));
            }
            removed.push((from.max(start)..to.min(end), value));
            unseen.end = from;
        }
        removed.reverse();
        removed
    }
}

impl<K: Integer, V: Clone + PartialEq> Default for IntervalMap<K, V> {
    fn default() -> Self {
        Self::new()
    }
}

/// A range of any form as `start..end`, which never runs backward.
#[track_caller]
fn with_ends<K: Integer>(keys: impl AnyRange<K>) -> Range<K> {
    let (least, greatest) = K::LIMITS.expect("a key is a built-in integer");
    let start = match keys.start_bound() {
        Bound::Included(&first) => first,
        Bound::Excluded(&before) => before + K::from(before < greatest),
        Bound::Unbounded => least,
    };
    let end = match keys.end_bound() {
        Bound::Included(&last) => {
            assert!(last < greatest, "no interval can hold the type's greatest value");
            last + K::from(true)
        }
        Bound::Excluded(&end) => end,
        Bound::Unbounded => greatest,
    };
    start..end.max(start)
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use std::fmt::{self, Debug};

    /// The intervals and their values: `{0..3: 'a', 5..6: 'b'}`.
    impl<K: Debug, V: Debug> Debug for IntervalMap<K, V> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let intervals = self.intervals.iter();
            f.debug_map()
                .entries(intervals.map(|(start, (end, value))| (start..end, value)))
                .finish()
        }
    }
}
