//! Library Checker: each item's parent in the Cartesian tree.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let length = input.read();
        let parents = cartesian_tree(&input.vec::<u32>(length));
        out.list(parents.iter().enumerate().map(|(index, parent)| parent.unwrap_or(index)));
    });
}
