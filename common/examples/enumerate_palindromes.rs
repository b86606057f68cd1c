//! Library Checker: the longest palindrome at each centre of a word.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| out.line(palindrome_lengths(&input.bytes())));
}
