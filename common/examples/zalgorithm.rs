//! Library Checker: how long a prefix each suffix of a word shares with the word.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| out.line(z_function(&input.bytes())));
}
