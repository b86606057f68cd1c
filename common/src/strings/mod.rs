//! Strings, as slices. Suffix arrays and the Z algorithm are ac-library's.

mod hashes;
mod palindromes;
mod prefix_function;

pub use hashes::SubstringHashes;
pub use palindromes::palindrome_lengths;
pub use prefix_function::{occurrences, prefix_function};
