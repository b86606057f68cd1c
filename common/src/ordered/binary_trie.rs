//! A trie of bits, with a node only where keys part. Tested against trying every key.

/// Numbers, with repeats, among which the least or greatest xor with any number can be found. Each
/// operation takes at most 64 steps, and about log n for random numbers, and memory is O(n). Here n
/// counts all the distinct numbers that were ever inserted, as removing one frees nothing.
///
/// # Panics
/// On holding 2^32 numbers at once, or if n passes 2^31.
///
/// ```
/// let mut trie = common::ordered::BinaryTrie::new();
/// [1, 6, 6].into_iter().for_each(|key| trie.insert(key));
/// assert_eq!((trie.least_xor(7), trie.greatest_xor(7), trie.count_xor_below(7, 2)), (Some(1), Some(6), 2));
/// ```
#[doc(alias = "XorTrie")]
#[derive(Clone, Default)]
pub struct BinaryTrie {
    /// The first is the root.
    nodes: Vec<Node>,
}

#[derive(Clone, Copy)]
struct Node {
    /// Any key below it. They all agree but for their lowest `height` bits.
    key: u64,
    height: u32,
    count: u32,
    children: [u32; 2],
}

impl Node {
    /// The child on a key's side, and the other.
    fn toward(&self, key: u64) -> (usize, usize) {
        let side = (key >> (self.height - 1) & 1) as usize;
        (self.children[side] as usize, self.children[1 - side] as usize)
    }

    /// The number of low bits outside which a key agrees with the node's.
    fn height_with(&self, key: u64) -> u32 {
        u64::BITS - (self.key ^ key).leading_zeros()
    }
}

impl BinaryTrie {
    /// An empty trie.
    pub fn new() -> Self {
        Self::default()
    }

    /// How many numbers it has, with repeats.
    pub fn len(&self) -> usize {
        self.nodes.first().map_or(0, |root| root.count as usize)
    }

    /// Whether it has no numbers.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Adds a number.
    pub fn insert(&mut self, key: u64) {
        assert!(self.len() < u32::MAX as usize, "the trie is full");
        let (leaf, mut at) = (Node { key, height: 0, count: 1, children: [0; 2] }, 0);
        while let Some(&node) = self.nodes.get(at) {
            self.nodes[at].count += 1;
            let height = node.height_with(key);
            if height > node.height {
                // The key parts from this node's above it, so a fork takes the node's place.
                let new = u32::try_from(self.nodes.len() + 1).expect("the trie is full");
                let old = new - 1;
                let children = if key > node.key { [old, new] } else { [new, old] };
                self.nodes[at] = Node { height, children, ..self.nodes[at] };
                self.nodes.push(node);
                break;
            }
            if node.height == 0 {
                return;
            }
            at = node.toward(key).0;
        }
        self.nodes.push(leaf);
    }

    /// Takes out one copy of a number, and tells whether there was one.
    pub fn remove(&mut self, key: u64) -> bool {
        if !self.contains(key) {
            return false;
        }
        let mut at = 0;
        while self.nodes[at].height > 0 {
            self.nodes[at].count -= 1;
            at = self.nodes[at].toward(key).0;
        }
        self.nodes[at].count -= 1;
        true
    }

    /// Whether it has this number.
    pub fn contains(&self, key: u64) -> bool {
        self.least_xor(key) == Some(0)
    }

    /// The least xor of `other` with one of the numbers.
    pub fn least_xor(&self, other: u64) -> Option<u64> {
        let mut node = self.nodes.first().filter(|root| root.count > 0)?;
        while node.height > 0 {
            let (near, far) = node.toward(other);
            node = &self.nodes[if self.nodes[near].count > 0 { near } else { far }];
        }
        Some(node.key ^ other)
    }

    /// The greatest xor of `other` with one of the numbers.
    pub fn greatest_xor(&self, other: u64) -> Option<u64> {
        self.least_xor(!other).map(|least| !least)
    }

    /// How many of the numbers have an xor with `other` that is below the bound.
    pub fn count_xor_below(&self, other: u64, bound: u64) -> usize {
        let (mut count, mut at) = (0, 0);
        while let Some(node) = self.nodes.get(at) {
            if node.height == 0 || node.height_with(other ^ bound) > node.height {
                return count + if node.key ^ other < bound { node.count as usize } else { 0 };
            }
            let (level, differing) = node.toward(other ^ bound);
            if bound >> (node.height - 1) & 1 == 1 {
                count += self.nodes[differing].count as usize;
            }
            at = level;
        }
        count
    }
}

impl Extend<u64> for BinaryTrie {
    fn extend<I: IntoIterator<Item = u64>>(&mut self, keys: I) {
        for key in keys {
            self.insert(key);
        }
    }
}

impl FromIterator<u64> for BinaryTrie {
    fn from_iter<I: IntoIterator<Item = u64>>(keys: I) -> Self {
        let mut trie = Self::new();
        trie.extend(keys);
        trie
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use std::fmt::{self, Debug};

    /// The numbers in order, with repeats: `{1, 5, 5}`.
    impl Debug for BinaryTrie {
        #[inline]
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let mut leaves = Vec::from_iter(self.nodes.iter().filter(|node| node.height == 0));
            leaves.sort_unstable_by_key(|leaf| leaf.key);
            f.debug_set()
                .entries(leaves.iter().flat_map(|leaf| (0..leaf.count).map(|_| leaf.key)))
                .finish()
        }
    }
}
