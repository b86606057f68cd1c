//! The trie. Tested against scanning a list of words.

use super::transitions::Transitions;

const MOST_NODES: usize = 1 << 29;

/// A multiset of words. A node is a prefix of a word: 0 is the empty one, and the others are numbered
/// as they first appear, so a child comes after its parent. The costs below are times the size of the
/// alphabet, at worst, but the memory is O(nodes) whatever the alphabet.
///
/// # Panics
/// Beyond 2^29 nodes, or on a number that is not a node's.
#[doc(alias = "PrefixTree")]
#[derive(Clone)]
pub struct Trie {
    edges: Transitions,
    counts: Vec<WordCounts>,
}

#[derive(Clone, Copy, Default)]
struct WordCounts {
    ending: usize,
    passing: usize,
}

impl Trie {
    /// An empty trie. O(1).
    #[inline]
    pub fn new() -> Self {
        let mut edges = Transitions::default();
        edges.add_state(None);
        Self { edges, counts: vec![WordCounts::default()] }
    }

    /// Adds a word, even if it is there already, and gives its node. O(word) on average.
    pub fn insert(&mut self, word: impl AsRef<[u8]>) -> usize {
        let mut node = 0;
        self.counts[node].passing += 1;
        for &letter in word.as_ref() {
            node = self.next(node, letter).unwrap_or_else(|| self.add_child(node, letter));
            self.counts[node].passing += 1;
        }
        self.counts[node].ending += 1;
        node
    }

    #[inline]
    fn add_child(&mut self, node: usize, letter: u8) -> usize {
        assert!(self.node_count() < MOST_NODES, "a trie holds at most 2^29 nodes");
        let child = self.edges.add_state(None);
        self.edges.add_edge(node, letter, child);
        self.counts.push(WordCounts::default());
        child
    }

    /// How often a word was added. O(word).
    pub fn count(&self, word: impl AsRef<[u8]>) -> usize {
        self.node_of(word).map_or(0, |node| self.words_at(node))
    }

    /// How many of the words start with a prefix, or are it. O(prefix).
    pub fn count_with_prefix(&self, prefix: impl AsRef<[u8]>) -> usize {
        self.node_of(prefix).map_or(0, |node| self.words_through(node))
    }

    /// How many nodes it has, with node 0. O(1).
    #[inline]
    pub fn node_count(&self) -> usize {
        self.counts.len()
    }

    /// A prefix's node, if it has one. O(prefix).
    pub fn node_of(&self, prefix: impl AsRef<[u8]>) -> Option<usize> {
        prefix.as_ref().iter().try_fold(0, |node, &letter| self.next(node, letter))
    }

    /// The node after one more letter, if some word goes on so. O(1).
    #[inline]
    pub fn next(&self, node: usize, letter: u8) -> Option<usize> {
        self.edges.get(node, letter)
    }

    /// The letters that can follow a node, least first, each with its node. O(k log k) for k of them.
    #[inline]
    pub fn children(&self, node: usize) -> Vec<(u8, usize)> {
        let edges = self.edges.of(node).iter();
        let mut children = Vec::from_iter(edges.map(|&(letter, child)| (letter, child as usize)));
        children.sort_unstable();
        children
    }

    /// How many of the words end at a node. O(1).
    #[inline]
    pub fn words_at(&self, node: usize) -> usize {
        self.counts[node].ending
    }

    /// How many of the words end at a node or below it. O(1).
    #[inline]
    pub fn words_through(&self, node: usize) -> usize {
        self.counts[node].passing
    }
}

impl Default for Trie {
    #[inline]
    fn default() -> Self {
        Self::new()
    }
}

impl<W: AsRef<[u8]>> FromIterator<W> for Trie {
    fn from_iter<I: IntoIterator<Item = W>>(words: I) -> Self {
        let mut trie = Self::new();
        for word in words {
            trie.insert(word);
        }
        trie
    }
}
