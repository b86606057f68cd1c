//! Common prefixes by range minima over a suffix array. Tested against comparing slices.

use super::SuffixArray;
use crate::ranges::SparseTable;

/// How long a prefix any two suffixes of a text share, exactly. It takes about 32 n bytes.
#[doc(alias = "LCE", alias = "longest_common_extension")]
#[derive(Clone)]
#[cfg_attr(feature = "views", derive(Debug))]
pub struct CommonPrefixes {
    ranks: Vec<usize>,
    /// Two suffixes share the least of what the neighbours between them share.
    neighbours: SparseTable<u32, fn(u32, u32) -> u32>,
}

impl CommonPrefixes {
    /// Indexes the common prefixes of a suffix array. O(n log n).
    pub fn new<T: Ord + Clone>(suffixes: &SuffixArray<T>) -> Self {
        let shared = suffixes.neighbour_prefixes().iter().map(|&shared| shared as u32).collect();
        Self { ranks: suffixes.ranks(), neighbours: SparseTable::new(shared, u32::min) }
    }

    /// The length of the common prefix of `text[one..]` and `text[other..]`, which may be empty. O(1).
    ///
    /// # Panics
    /// If either starts past the end.
    #[inline]
    #[track_caller]
    pub fn between(&self, one: usize, other: usize) -> usize {
        let (later, length) = (one.max(other), self.ranks.len());
        assert!(later <= length, "the suffix {later}.. starts past the length, {length}");
        if one == other || later == length {
            return length - later;
        }
        let (one, other) = (self.ranks[one], self.ranks[other]);
        self.neighbours.fold(one.min(other)..one.max(other)).unwrap() as usize
    }
}
