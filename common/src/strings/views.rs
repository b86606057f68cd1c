//! What `{:?}` prints. A view that needs private fields stands beside its type.

use super::hashes::digit_of;
use super::{SubstringHashes, Trie};
use crate::views::quoted;
use std::fmt::{self, Debug};

/// The words in order, with repeats: `{"a", "ab", "ab"}`.
impl Debug for Trie {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (mut words, mut word) = (f.debug_set(), Vec::<u8>::new());
        // Each node to visit, with the length of its parent's word and the letter after that.
        let mut stack = vec![(0, 0, None)];
        while let Some((node, length, letter)) = stack.pop() {
            word.truncate(length);
            word.extend(letter);
            words.entries((0..self.words_at(node)).map(|_| quoted(&word)));
            for (letter, child) in self.children(node).into_iter().rev() {
                stack.push((child, word.len(), Some(letter)));
            }
        }
        words.finish()
    }
}

/// The items as numbers: `SubstringHashes { text: [97, 98] }`.
impl Debug for SubstringHashes {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let item = |index| self.hash(index..=index) - digit_of(0_u8);
        let text = Vec::from_iter((0..self.prefixes.len() - 1).map(item));
        f.debug_struct("SubstringHashes").field("text", &text).finish()
    }
}
