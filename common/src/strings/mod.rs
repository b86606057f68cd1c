//! Strings: finding patterns, sorting suffixes, comparing substrings, and palindromes.
//!
//! A text is a slice or a vector of anything, or a `&str`, which counts as its bytes. The automata, the
//! trie and the palindromic tree take only bytes.

mod aho_corasick;
mod common_prefixes;
mod grid;
mod hashes;
mod induced_sort;
mod moves;
mod palindromes;
mod palindromic_tree;
mod prefix_function;
mod rotation;
mod suffix_array;
mod suffix_automaton;
mod text_hash;
mod transitions;
mod trie;
#[cfg(feature = "views")]
mod views;
mod z_function;

pub use aho_corasick::AhoCorasick;
pub use common_prefixes::CommonPrefixes;
pub use grid::byte_grid;
pub use hashes::SubstringHashes;
pub use palindromes::palindrome_lengths;
pub use palindromic_tree::PalindromicTree;
pub use prefix_function::{occurrences, prefix_function};
pub use rotation::least_rotation;
pub use suffix_array::SuffixArray;
pub use suffix_automaton::SuffixAutomaton;
pub use text_hash::TextHash;
pub use trie::Trie;
pub use z_function::z_function;
