//! Strings. A text is a slice or a vector of anything, or a `&str`, which counts as its bytes.
//! Suffix arrays and the Z algorithm are ac-library's.

mod aho_corasick;
mod grid;
mod hashes;
mod palindromes;
mod prefix_function;
mod rotation;
mod suffix_automaton;
mod transitions;

pub use aho_corasick::AhoCorasick;
pub use grid::byte_grid;
pub use hashes::SubstringHashes;
pub use palindromes::palindrome_lengths;
pub use prefix_function::{occurrences, prefix_function};
pub use rotation::least_rotation;
pub use suffix_automaton::SuffixAutomaton;
