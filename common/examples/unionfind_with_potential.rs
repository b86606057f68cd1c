//! Library Checker: unknown values whose differences are learnt.

use common::prelude::*;

type Mint = Mod998244353;

const RECORD: u8 = 0;

fn main() {
    common::run_stdio(|input, out| {
        let (length, queries): (usize, usize) = input.read();
        let mut values = PotentialSets::<Mint>::new(length);
        for _ in 0..queries {
            let (kind, one, other): (u8, _, _) = input.read();
            if kind == RECORD {
                out.line(u8::from(values.record(one, other, input.read())));
            } else {
                out.line_or(values.difference(one, other), -1);
            }
        }
    });
}
