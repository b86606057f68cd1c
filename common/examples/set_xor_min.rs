//! Library Checker: the least xor of a number with a set's members.

use common::prelude::*;

const INSERT: u8 = 0;
const REMOVE: u8 = 1;

fn main() {
    common::run_stdio(|input, out| {
        let mut set = BinaryTrie::new();
        for _ in input.tests() {
            match input.read() {
                (INSERT, number) if set.contains(number) => {}
                (INSERT, number) => set.insert(number),
                (REMOVE, number) => _ = set.remove(number),
                (_, number) => out.line(set.least_xor(number).unwrap()),
            }
        }
    });
}
