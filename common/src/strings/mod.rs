//! Strings. A text is a slice or a vector of anything, or a `&str`, which counts as its bytes.
//! Suffix arrays and the Z algorithm are ac-library's.

mod grid;
mod hashes;
mod palindromes;
mod prefix_function;

pub use grid::byte_grid;
pub use hashes::SubstringHashes;
pub use palindromes::palindrome_lengths;
pub use prefix_function::{occurrences, prefix_function};
