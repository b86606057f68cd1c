//! Library Checker: taking the least or the greatest item.

use common::prelude::*;

const INSERT: u8 = 0;
const TAKE_LEAST: u8 = 1;

fn main() {
    common::run_stdio(|input, out| {
        let (length, queries): (usize, usize) = input.read();
        let mut items: Multiset<i32> = input.vec(length).into_iter().collect();
        for _ in 0..queries {
            match input.read() {
                INSERT => items.insert(input.read()),
                TAKE_LEAST => out.line(items.pop_first().unwrap()),
                _ => out.line(items.pop_last().unwrap()),
            }
        }
    });
}
