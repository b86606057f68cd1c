//! Library Checker: which subtrees have the same shape.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let vertices: usize = input.read();
        let mut numbers = FastMap::new();
        let mut shapes = Vec::new();
        for hash in subtree_hashes(&RootedTree::from_parents(&input.vec(vertices - 1))) {
            let unused = numbers.len() as u32;
            shapes.push(*numbers.entry(hash).or_insert(unused));
        }
        out.line(numbers.len());
        out.line(shapes);
    });
}
