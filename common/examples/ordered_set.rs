//! Library Checker: a set that is asked by rank and by value.

use common::prelude::*;

const INSERT: u8 = 0;
const REMOVE: u8 = 1;
const KTH: u8 = 2;
const RANK: u8 = 3;
const PREVIOUS: u8 = 4;

fn main() {
    common::run_stdio(|input, out| {
        let (length, queries): (usize, usize) = input.read();
        let mut set: Multiset<i32> = input.vec(length).into_iter().collect();
        for _ in 0..queries {
            match input.read() {
                (INSERT, item) if set.contains(&item) => {}
                (INSERT, item) => set.insert(item),
                (REMOVE, item) => _ = set.remove(&item),
                (KTH, place) => out.line_or(set.kth(place as usize - 1), -1),
                (RANK, bound) => out.line(set.count_at_most(&bound)),
                (PREVIOUS, bound) => out.line_or(set.at_most(&bound), -1),
                (_, bound) => out.line_or(set.at_least(&bound), -1),
            }
        }
    });
}
