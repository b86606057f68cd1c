//! The suffix array, with Kasai's bound for common prefixes. Tested against sorting slices.

use super::induced_sort::sorted_suffixes;
use crate::searching::Compression;
use std::ops::Range;

/// The n suffixes of a text in sorted order, without the empty one. A suffix is known by its start, and
/// its rank is its place in that order. It keeps a copy of the text, which must have fewer than 2^32
/// items. For the common prefix of any two suffixes, see [`CommonPrefixes`](super::CommonPrefixes).
#[doc(alias = "suffix_array", alias = "lcp_array", alias = "LCP")]
#[derive(Clone, Debug)]
pub struct SuffixArray<T = u8> {
    text: Vec<T>,
    order: Vec<usize>,
}

impl SuffixArray {
    /// The suffix array of a text of bytes. O(n).
    ///
    /// # Panics
    /// If it has 2^32 bytes or more.
    pub fn new(text: impl AsRef<[u8]>) -> Self {
        let text = text.as_ref();
        let order = sorted_suffixes(text, 1 << u8::BITS);
        Self { text: text.to_vec(), order: order.iter().map(|&start| start as usize).collect() }
    }
}

impl<T: Ord + Clone> SuffixArray<T> {
    /// The suffix array of a text of characters, numbers or any other ordered items. O(n log n).
    ///
    /// # Panics
    /// If it has 2^32 items or more.
    #[doc(alias = "suffix_array_arbitrary")]
    pub fn of_items(text: &(impl AsRef<[T]> + ?Sized)) -> Self {
        let text = text.as_ref();
        let alphabet = Compression::new(text.iter().cloned());
        let letters = Vec::from_iter(text.iter().map(|item| alphabet.count_below(item) as u32));
        let order = sorted_suffixes(&letters, alphabet.len());
        Self { text: text.to_vec(), order: order.iter().map(|&start| start as usize).collect() }
    }

    /// Where the suffixes start, least first. O(1).
    pub fn order(&self) -> &[usize] {
        &self.order
    }

    /// For each start, the rank of its suffix. O(n).
    pub fn ranks(&self) -> Vec<usize> {
        let mut ranks = vec![0; self.order.len()];
        for (rank, &start) in self.order.iter().enumerate() {
            ranks[start] = rank;
        }
        ranks
    }

    /// For each rank but the last, how long a prefix its suffix shares with that of the next. O(n).
    #[doc(alias = "lcp_array")]
    pub fn neighbour_prefixes(&self) -> Vec<usize> {
        let (text, length) = (&self.text[..], self.text.len());
        // For each start, that of the suffix ranked next, and later what the two share. The greatest
        // suffix is paired with the empty one.
        let mut notes = vec![length as u32; length];
        for pair in self.order.windows(2) {
            notes[pair[0]] = pair[1] as u32;
        }
        let mut shared = 0;
        for (start, note) in notes.iter_mut().enumerate() {
            let next = *note as usize;
            while start.max(next) + shared < length && text[start + shared] == text[next + shared] {
                shared += 1;
            }
            *note = shared as u32;
            // Without their first items, the two still share the rest.
            shared = shared.saturating_sub(1);
        }
        self.order.windows(2).map(|pair| notes[pair[0]] as usize).collect()
    }

    /// The ranks of the suffixes that start with a pattern. If there are none, the range is empty and
    /// lies where they would be. O(pattern log n).
    pub fn starting_with(&self, pattern: &(impl AsRef<[T]> + ?Sized)) -> Range<usize> {
        let pattern = pattern.as_ref();
        let head = |start: usize| &self.text[start..self.text.len().min(start + pattern.len())];
        let first = self.order.partition_point(|&start| head(start) < pattern);
        first..first + self.order[first..].partition_point(|&start| head(start) == pattern)
    }
}
