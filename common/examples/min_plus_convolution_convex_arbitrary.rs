//! Library Checker: the (min, +) convolution of a convex sequence with any other.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let (first, second) = input.read();
        let (convex, any) = (input.vec(first), input.vec(second));
        out.line(min_plus_convolution(&convex, &any));
    });
}
