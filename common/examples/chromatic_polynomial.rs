//! Library Checker: the ways to colour a graph with x colours, as a polynomial.
//!
//! A partition into k independent sets can be coloured in x (x - 1) ... (x - k + 1) ways.

use common::prelude::*;

type Mint = Mod998244353;

fn main() {
    common::run_stdio(|input, out| {
        let (vertices, edges) = input.read();
        let mut neighbours = vec![BitSet::EMPTY; vertices];
        for (one, other) in input.vec::<(usize, usize)>(edges) {
            neighbours[one] = neighbours[one].with(other);
            neighbours[other] = neighbours[other].with(one);
        }
        let is_independent =
            |set: BitSet| set.iter().all(|vertex| (neighbours[vertex] & set).is_empty());
        let independent = BitSet::all(vertices).map(|set| Mint::new(u8::from(is_independent(set))));
        let partitions = partitions_by_count(&Vec::from_iter(independent));

        let mut polynomial = vec![partitions[vertices]];
        for parts in (0..vertices).rev() {
            polynomial = convolve(&polynomial, &[-Mint::new(parts), Mint::new(1)]);
            polynomial[0] += partitions[parts];
        }
        out.line(polynomial);
    });
}
