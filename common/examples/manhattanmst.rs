//! Library Checker: a shortest tree that joins points, by taxi distance.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let count = input.read();
        let points: Vec<Point> = input.vec(count);
        let edges = manhattan_spanning_tree(&points);
        let steps = edges.iter().map(|&(one, other)| points[one] - points[other]);
        out.line(steps.map(|step| step.x.abs() + step.y.abs()).sum::<i64>());
        for (one, other) in edges {
            out.line((one, other));
        }
    });
}
