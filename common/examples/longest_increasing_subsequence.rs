//! Library Checker: the indices of a longest subsequence that rises strictly.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let length = input.read();
        let indices = longest_increasing_subsequence(&input.vec::<u32>(length));
        out.line(indices.len());
        out.line(indices);
    });
}
