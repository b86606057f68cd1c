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
                out.number(u8::from(values.record(one, other, input.read())));
            } else {
                out.number(values.difference(one, other).map_or(-1, |it| i64::from(it.val())));
            }
        }
    });
}
