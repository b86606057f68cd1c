//! Library Checker: the convolution by bitwise xor.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let sets = 1 << input.read::<usize>();
        let (left, right): (Vec<Mint>, Vec<Mint>) = (input.vec(sets), input.vec(sets));
        out.line(xor_convolution(&left, &right));
    });
}
