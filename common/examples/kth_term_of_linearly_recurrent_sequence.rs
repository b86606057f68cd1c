//! Library Checker: a far term of a recurrence.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let (order, k) = input.read();
        out.line(kth_term(&input.vec::<Mint>(order), &input.vec(order), k));
    });
}
