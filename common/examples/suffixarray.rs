//! Library Checker: the suffixes of a word in order.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| out.line(SuffixArray::new(input.bytes()).order()));
}
