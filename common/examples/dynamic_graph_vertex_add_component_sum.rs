//! Library Checker: the sums of components while edges come and go, offline.

use common::prelude::*;

const LINK: u8 = 0;
const CUT: u8 = 1;
const RAISE: u8 = 2;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Change {
    Edge(usize, usize),
    Raise(usize, i64),
}

fn main() {
    common::run_stdio(|input, out| {
        let (vertices, queries): (usize, usize) = input.read();
        let values: Vec<i64> = input.vec(vertices);
        let edge = |(one, other): (usize, usize)| Change::Edge(one.min(other), one.max(other));
        let mut timeline = Timeline::new();
        for _ in 0..queries {
            match input.read() {
                LINK => timeline.add(edge(input.read())),
                CUT => assert!(timeline.remove(&edge(input.read()))),
                RAISE => timeline.add(Change::Raise(input.read(), input.read())),
                _ => timeline.ask(input.read::<usize>()),
            }
        }
        // A component's sum is kept at its leader, and either change adds to one such sum.
        let answers = timeline.replay(
            &mut (UndoableSets::new(vertices), values),
            |(sets, sums), change| {
                let before = sets.checkpoint();
                let (leader, amount) = match *change {
                    Change::Raise(vertex, amount) => (sets.leader(vertex), amount),
                    Change::Edge(one, other) => {
                        let (one, other) = (sets.leader(one), sets.leader(other));
                        let both = if sets.union(one, other) {
                            sums[one] + sums[other]
                        } else {
                            sums[one]
                        };
                        (sets.leader(one), both - sums[sets.leader(one)])
                    }
                };
                sums[leader] += amount;
                (before, leader, amount)
            },
            |(sets, sums), (before, leader, amount)| {
                sets.roll_back(before);
                sums[leader] -= amount;
            },
            |(sets, sums), vertex| sums[sets.leader(vertex)],
        );
        out.lines(answers);
    });
}
