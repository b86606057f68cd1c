//! Library Checker: a shortest recurrence that a sequence follows.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let count = input.read();
        let factors = find_recurrence(&input.vec::<Mint>(count));
        out.line(factors.len());
        out.line(factors);
    });
}
