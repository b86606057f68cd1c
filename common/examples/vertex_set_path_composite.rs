//! Library Checker: the linear functions on a tree's path, applied in order.

use common::prelude::*;

type Mint = Mod998244353;

const SET: u8 = 0;

/// The function `x -> scale * x + shift`.
type Affine = (Mint, Mint);

fn then(first: Affine, second: Affine) -> Affine {
    (second.0 * first.0, second.0 * first.1 + second.1)
}

fn main() {
    common::run_stdio(|input, out| {
        let (vertices, queries): (usize, usize) = input.read();
        let functions = input.vec(vertices);
        let edges: Vec<(usize, usize)> = input.vec(vertices - 1);
        let tree = RootedTree::new(&Graph::undirected(vertices, &edges), 0);
        let mut paths = PathFolds::new(&tree, functions, (Mint::new(1), Mint::new(0)), then);
        for _ in 0..queries {
            if input.read::<u8>() == SET {
                paths.set(input.read(), input.read());
            } else {
                let (scale, shift) = paths.fold(input.read(), input.read());
                out.line(scale * input.read::<Mint>() + shift);
            }
        }
    });
}
