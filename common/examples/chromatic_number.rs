//! Library Checker: the fewest colours for a graph of up to 20 vertices.
//!
//! A set can take k colours if it is the union of one that can take k - 1 and an independent one.

use common::bitmask::or_convolution;
use common::BitSet;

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
        let independent: Vec<i64> =
            BitSet::all(vertices).map(|set| is_independent(set).into()).collect();

        let (mut colourable, mut colours) = (independent.clone(), 1);
        while colourable[BitSet::full(vertices).bits()] == 0 {
            colourable =
                or_convolution(&colourable, &independent).into_iter().map(i64::signum).collect();
            colours += 1;
        }
        writeln!(out, "{colours}");
    });
}
