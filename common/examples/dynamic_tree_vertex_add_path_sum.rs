//! Library Checker: sums along the paths of a tree whose edges change.

use common::prelude::*;

const SWAP_EDGE: u8 = 0;
const ADD: u8 = 1;

fn main() {
    common::run_stdio(|input, out| {
        let (vertices, queries): (usize, usize) = input.read();
        let mut tree = LinkCutTree::new(input.vec(vertices), 0_u64, |one, other| one + other);
        for _ in 1..vertices {
            tree.link(input.read(), input.read());
        }
        for _ in 0..queries {
            match input.read() {
                SWAP_EDGE => {
                    tree.cut(input.read(), input.read());
                    tree.link(input.read(), input.read());
                }
                ADD => {
                    let (vertex, amount): (usize, u64) = input.read();
                    tree.set(vertex, tree.get(vertex) + amount);
                }
                _ => out.line(tree.fold(input.read(), input.read()).unwrap()),
            }
        }
    });
}
