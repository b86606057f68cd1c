//! The palindromic tree. Tested against the set of all palindromes.

use super::transitions::Transitions;
use std::ops::Range;

const MOST_LETTERS: usize = 1 << 29;

/// The different palindromes in a text. Node 0 is the empty one, and the others are numbered in the
/// order in which they first end, so a node comes after its parent and its link. The costs below are
/// times the size of the alphabet, at worst, but the memory is O(n) whatever the alphabet.
///
/// # Panics
/// Beyond 2^29 bytes, or on a number that is not a node's.
///
/// ```
/// let tree = common::strings::PalindromicTree::new("abba");
/// // The nodes are "", "a", "b", "bb" and "abba".
/// assert_eq!(tree.occurrences(), [5, 2, 2, 1, 1]);
/// assert_eq!((tree.parent(4), tree.link(4), tree.first_place(3)), (Some(3), Some(1), 1..3));
/// assert_eq!(tree.longest_ending(3), 3);
/// ```
#[doc(alias = "eertree")]
#[derive(Clone)]
pub struct PalindromicTree {
    text: Vec<u8>,
    palindromes: Vec<Palindrome>,
    /// An edge puts its letter on both sides of a palindrome.
    edges: Transitions,
    /// The node of each letter alone, or 0 until it appears.
    singles: Vec<u32>,
    /// For each prefix from the empty one on, the node of its longest suffix.
    longest: Vec<u32>,
}

#[derive(Clone, Copy, Default)]
struct Palindrome {
    length: u32,
    first_end: u32,
    parent: u32,
    link: u32,
}

impl PalindromicTree {
    /// The tree of the palindromes of a text. O(n).
    pub fn new(text: impl AsRef<[u8]>) -> Self {
        let mut tree = Self {
            text: Vec::new(),
            palindromes: vec![Palindrome::default()],
            edges: Transitions::default(),
            singles: vec![0; 1 << u8::BITS],
            longest: vec![0],
        };
        tree.edges.add_state(None);
        for &letter in text.as_ref() {
            tree.push(letter);
        }
        tree
    }

    /// Adds a letter to the text, and gives the longest palindrome that ends with it. O(1) on average.
    #[inline]
    pub fn push(&mut self, letter: u8) -> usize {
        assert!(self.text.len() < MOST_LETTERS, "a palindromic tree holds at most 2^29 bytes");
        let parent = self.longest_after(letter, Some(self.longest_ending(self.text.len())));
        let node = self.wrapped(parent, letter).unwrap_or_else(|| self.add_wrapped(parent, letter));
        self.text.push(letter);
        self.longest.push(node as u32);
        node
    }

    /// Of a suffix of the text and its links, the longest that has this letter just before it.
    #[inline]
    fn longest_after(&self, letter: u8, mut suffix: Option<usize>) -> Option<usize> {
        loop {
            let node = suffix?;
            if self.text[..self.text.len() - self.length(node)].last() == Some(&letter) {
                return suffix;
            }
            suffix = self.link(node);
        }
    }

    /// The node of a parent with a letter on both sides, or of the letter alone.
    #[inline]
    fn wrapped(&self, parent: Option<usize>, letter: u8) -> Option<usize> {
        match parent {
            Some(parent) => self.edges.get(parent, letter),
            None => Some(self.singles[usize::from(letter)] as usize).filter(|&node| node > 0),
        }
    }

    /// Makes the node that `wrapped` lacks, for the letter that is about to be added.
    #[inline]
    fn add_wrapped(&mut self, parent: Option<usize>, letter: u8) -> usize {
        let (node, first_end) = (self.edges.add_state(None), self.text.len() as u32 + 1);
        let Some(parent) = parent else {
            self.singles[usize::from(letter)] = node as u32;
            self.palindromes.push(Palindrome { length: 1, first_end, parent: 0, link: 0 });
            return node;
        };
        // The link is also a prefix of the new palindrome, so it has a node already.
        let shorter = self.longest_after(letter, self.link(parent));
        let link = self.wrapped(shorter, letter).unwrap() as u32;
        let length = self.palindromes[parent].length + 2;
        self.edges.add_edge(parent, letter, node);
        self.palindromes.push(Palindrome { length, first_end, parent: parent as u32, link });
        node
    }

    /// How many nodes it has, with the empty one: at most n + 1. O(1).
    #[inline]
    pub fn node_count(&self) -> usize {
        self.palindromes.len()
    }

    /// The length of a node's palindrome. O(1).
    #[inline]
    pub fn length(&self, node: usize) -> usize {
        self.palindromes[node].length as usize
    }

    /// Where a node's palindrome first stands in the text. O(1).
    #[inline]
    pub fn first_place(&self, node: usize) -> Range<usize> {
        let end = self.palindromes[node].first_end as usize;
        end - self.length(node)..end
    }

    /// The palindrome without its first and last letters, if it has two. O(1).
    #[inline]
    pub fn parent(&self, node: usize) -> Option<usize> {
        (self.length(node) >= 2).then_some(self.palindromes[node].parent as usize)
    }

    /// The longest palindrome that is a proper suffix of a node's, unless that is empty. O(1).
    #[inline]
    pub fn link(&self, node: usize) -> Option<usize> {
        (node > 0).then_some(self.palindromes[node].link as usize)
    }

    /// The node of the longest palindrome that `text[..end]` ends with. O(1).
    ///
    /// # Panics
    /// If `end` is over the text's length.
    #[inline]
    pub fn longest_ending(&self, end: usize) -> usize {
        self.longest[end] as usize
    }

    /// For each node, how often its palindrome occurs. The empty one does n + 1 times. O(n).
    #[inline]
    pub fn occurrences(&self) -> Vec<usize> {
        let mut counts = vec![0; self.node_count()];
        for &node in &self.longest {
            counts[node as usize] += 1;
        }
        for node in (1..self.node_count()).rev() {
            counts[self.palindromes[node].link as usize] += counts[node];
        }
        counts
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use crate::views::quoted;
    use std::fmt::{self, Debug};

    /// The text: `PalindromicTree { text: "abba" }`.
    impl Debug for PalindromicTree {
        #[inline]
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.debug_struct("PalindromicTree").field("text", &quoted(&self.text)).finish()
        }
    }
}
