//! Library Checker: disjoint sets in any earlier version, by a walk over the tree of versions.

use common::prelude::*;

const JOIN: u8 = 0;

fn main() {
    common::run_stdio(|input, out| {
        let (vertices, count) = input.read();
        let queries: Vec<(u8, i32, u32, u32)> = input.vec(count);
        // Version 0 has no edges, and query `i` makes version `i + 1`.
        let made_from =
            queries.iter().zip(1..).map(|(query, version)| ((query.1 + 1) as usize, version));
        let versions = Graph::directed(count + 1, &Vec::from_iter(made_from));
        let mut state = (UndoableSets::new(vertices), vec![None; count]);
        recurse(&mut state, 0, |visit, state, version| {
            for next in versions.neighbours(version) {
                let ((sets, answers), (kind, _, one, other)) = (&mut *state, queries[next - 1]);
                if kind == JOIN {
                    let before = sets.checkpoint();
                    sets.union(one as usize, other as usize);
                    visit(state, next);
                    state.0.roll_back(before);
                } else {
                    answers[next - 1] = Some(sets.same(one as usize, other as usize));
                }
            }
        });
        for is_same in state.1.into_iter().flatten() {
            out.line(u8::from(is_same));
        }
    });
}
