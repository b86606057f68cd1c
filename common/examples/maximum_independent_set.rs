//! Library Checker: a largest set with no edge in it, among up to 40 vertices.
//!
//! The key has 40 bits, but few are reached: 20 choices leave a subset of the other 20 vertices.

use common::{BitSet, Memo};

/// The best set within `allowed`, which has its lowest vertex or does not.
fn best(memo: &mut Memo<BitSet, 1>, neighbours: &[BitSet], allowed: BitSet) -> BitSet {
    let Some(vertex) = allowed.lowest() else { return BitSet::EMPTY };
    *memo.at([allowed], |memo| {
        let rest = allowed.without(vertex);
        let with = best(memo, neighbours, rest - neighbours[vertex]).with(vertex);
        let without = best(memo, neighbours, rest);
        std::cmp::max_by_key(with, without, |set| set.len())
    })
}

fn main() {
    common::run_stdio(|input, out| {
        let (vertices, edges) = input.read();
        let mut neighbours = vec![BitSet::EMPTY; vertices];
        for (one, other) in input.vec::<(usize, usize)>(edges) {
            neighbours[one] = neighbours[one].with(other);
            neighbours[other] = neighbours[other].with(one);
        }
        let chosen =
            best(&mut Memo::with_sizes([1 << vertices]), &neighbours, BitSet::full(vertices));
        writeln!(out, "{}", chosen.len());
        out.list(chosen);
    });
}
