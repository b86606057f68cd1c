//! Library Checker: how many different substrings a word has.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        out.line(SuffixAutomaton::new(input.bytes()).distinct_substrings());
    });
}
