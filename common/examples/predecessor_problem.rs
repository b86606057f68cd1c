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
        for _ in 0..queries {
            match input.read() {
                (INSERT, number) => _ = set.insert(number),
                (REMOVE, number) => _ = set.remove(number),
                (CONTAINS, number) => out.line(u8::from(set.contains(number))),
                (NEXT, number) => out.line_or(set.at_least(number), -1),
                (_, number) => out.line_or(set.at_most(number), -1),
            }
        }
    });
}
