//! Library Checker: a map under keys that are chosen to collide.

use common::prelude::*;

const SET: u8 = 0;

fn main() {
    common::run_stdio(|input, out| {
        let mut values: FastMap<u64, u64> = FastMap::default();
        for _ in input.tests() {
            let (kind, key): (u8, u64) = input.read();
            if kind == SET {
                values.insert(key, input.read());
            } else {
                out.line(values.get(&key).unwrap_or(&0));
            }
        }
    });
}
