//! Library Checker: the sum, over all triangles, of the product of their vertices' values.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let (vertices, edges) = input.read();
        let values: Vec<Mint> = input.vec(vertices);
        let edges: Vec<(usize, usize)> = input.vec(edges);
        // Reducing the sum only at the end leaves one modular product for each triangle.
        let mut sum = 0;
        for_each_triangle(&Graph::undirected(vertices, &edges), |first, second, third| {
            let pair = values[first] * values[second];
            sum += u128::from(u64::from(pair.val()) * u64::from(values[third].val()));
        });
        out.line(Mint::new(sum));
    });
}
