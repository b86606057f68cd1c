//! Library Checker: a primitive root of each prime up to 1e18.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        for _ in input.tests() {
            out.line(primitive_root(input.read()));
        }
    });
}
