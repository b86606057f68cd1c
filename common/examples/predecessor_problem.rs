//! Library Checker: the next and the previous member of a set of small integers.

use common::prelude::*;

const INSERT: u8 = 0;
const REMOVE: u8 = 1;
const CONTAINS: u8 = 2;
const NEXT: u8 = 3;

fn main() {
    common::run_stdio(|input, out| {
        let (_, queries): (usize, usize) = input.read();
        let mut set = IntegerSet::of_indices(&input.bytes(), |&digit| digit == b'1');
        let or_minus_one = |found: Option<usize>| found.map_or(-1, |member| member as i64);
        for _ in 0..queries {
            match input.read() {
                (INSERT, number) => _ = set.insert(number),
                (REMOVE, number) => _ = set.remove(number),
                (CONTAINS, number) => out.number(u8::from(set.contains(number))),
                (NEXT, number) => out.number(or_minus_one(set.at_least(number))),
                (_, number) => out.number(or_minus_one(set.at_most(number))),
            }
        }
    });
}
