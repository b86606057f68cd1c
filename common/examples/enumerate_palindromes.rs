//! Library Checker: the longest palindrome at each centre of a word.

use common::strings::palindrome_lengths;

fn main() {
    common::run_stdio(|input, out| out.numbers(palindrome_lengths(&input.bytes())));
}
