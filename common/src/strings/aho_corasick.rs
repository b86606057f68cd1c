//! Aho and Corasick's automaton. Tested against comparing at every place.

use super::moves::Moves;
use super::transitions::Transitions;
use std::sync::OnceLock;

/// Finds many patterns at once. A state is a prefix of a pattern: 0 is the empty one, and the others
/// are numbered as they first appear. The costs below are times the size of the alphabet, at worst.
/// The patterns must have fewer than 2^29 bytes in all.
#[derive(Clone)]
pub struct AhoCorasick {
    trie: Transitions,
    parents: Vec<u32>,
    links: Vec<u32>,
    ends: Vec<usize>,
    /// The states, shortest first.
    order: Vec<u32>,
    /// Made when `next` is first called. In a box, it leaves the fields here constant in a loop.
    moves: Box<OnceLock<Moves>>,
}

impl AhoCorasick {
    /// The automaton of the patterns. O(the patterns' total length).
    pub fn new(patterns: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let (mut trie, mut parents, mut ends) = (Transitions::default(), vec![0], Vec::new());
        trie.add_state(None);
        for pattern in patterns {
            let mut state = 0;
            for &letter in pattern.as_ref() {
                state = trie.get(state, letter).unwrap_or_else(|| {
                    let child = trie.add_state(None);
                    trie.add_edge(state, letter, child);
                    parents.push(state as u32);
                    child
                });
            }
            ends.push(state);
        }
        let (links, moves) = (vec![0; parents.len()], Box::default());
        let mut automaton = Self { trie, parents, links, ends, order: vec![0], moves };
        for index in 0..automaton.state_count() {
            let state = automaton.order[index] as usize;
            for &(letter, child) in automaton.trie.of(state) {
                if state > 0 {
                    automaton.links[child as usize] =
                        automaton.follow_links(automaton.link(state), letter) as u32;
                }
                automaton.order.push(child);
            }
        }
        automaton
    }

    /// How many states it has. O(1).
    pub fn state_count(&self) -> usize {
        self.parents.len()
    }

    /// Each pattern's state. O(1).
    pub fn ends(&self) -> &[usize] {
        &self.ends
    }

    /// The state without its last letter; 0 for 0. O(1).
    pub fn parent(&self, state: usize) -> usize {
        self.parents[state] as usize
    }

    /// The longest state that is a proper suffix of this one; 0 for 0. O(1).
    pub fn link(&self, state: usize) -> usize {
        self.links[state] as usize
    }

    /// The state after one more letter. O(1), but the first call makes a table, in O(states). That takes
    /// up to 32 MB, and for each state 48 bytes if the patterns have 26 letters, or 164 if they have 256.
    #[inline]
    pub fn next(&self, state: usize, letter: u8) -> usize {
        match self.moves.get().and_then(|moves| moves.plain(state, letter)) {
            Some(next) => next,
            None => self.next_without_plain_table(state, letter),
        }
    }

    /// It stands apart so that a caller's loop stays short.
    #[cold]
    #[inline(never)]
    fn next_without_plain_table(&self, state: usize, letter: u8) -> usize {
        let make = || Moves::new(&self.trie, &self.links, &self.order);
        self.moves.get_or_init(make).get(state, letter)
    }

    /// As `next`, with no table. O(1) on average over a text that is read from state 0.
    #[inline]
    fn follow_links(&self, mut state: usize, letter: u8) -> usize {
        loop {
            match self.trie.get(state, letter) {
                Some(next) => return next,
                None if state == 0 => return 0,
                None => state = self.link(state),
            }
        }
    }

    /// `table[state][i]` is the state after `alphabet[i]`. O(states alphabet).
    pub fn table(&self, alphabet: &[u8]) -> Vec<Vec<usize>> {
        let mut table = vec![vec![0; alphabet.len()]; self.state_count()];
        for state in self.order.iter().map(|&state| state as usize) {
            for (index, &letter) in alphabet.iter().enumerate() {
                table[state][index] =
                    self.trie.get(state, letter).unwrap_or(table[self.link(state)][index]);
            }
        }
        table
    }

    /// For each state, how many patterns it ends with. O(states + patterns).
    pub fn matches(&self) -> Vec<usize> {
        let mut matches = vec![0; self.state_count()];
        self.ends.iter().for_each(|&end| matches[end] += 1);
        for &state in &self.order[1..] {
            matches[state as usize] += matches[self.link(state as usize)];
        }
        matches
    }

    /// How often each pattern occurs in a text. O(text + states + patterns).
    pub fn counts(&self, text: impl AsRef<[u8]>) -> Vec<usize> {
        let (mut visits, mut state) = (vec![0; self.state_count()], 0);
        visits[0] = 1;
        for &letter in text.as_ref() {
            state = self.follow_links(state, letter);
            visits[state] += 1;
        }
        for &state in self.order[1..].iter().rev() {
            visits[self.link(state as usize)] += visits[state as usize];
        }
        self.ends.iter().map(|&end| visits[end]).collect()
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use crate::views::quoted;
    use std::fmt::{self, Debug};

    /// The patterns in the order given: `AhoCorasick { patterns: ["she", "he"] }`.
    impl Debug for AhoCorasick {
        #[inline]
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let patterns = Vec::from_iter(self.ends.iter().map(|&end| {
                let (mut state, mut letters) = (end, Vec::new());
                while state > 0 {
                    letters.extend(self.trie.letter_between(self.parent(state), state));
                    state = self.parent(state);
                }
                letters.reverse();
                quoted(letters)
            }));
            f.debug_struct("AhoCorasick").field("patterns", &patterns).finish()
        }
    }
}
