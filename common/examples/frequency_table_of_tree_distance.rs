//! Library Checker: how many pairs of vertices are at each distance.
//!
//! The counts in a product add up to at most 10^10, so floats are off by far less than a half.

use common::prelude::*;

/// How many of these paths have each length.
fn tally(lengths: &[usize]) -> Vec<f64> {
    let mut counts = vec![0.0; lengths.iter().max().map_or(0, |longest| longest + 1)];
    lengths.iter().for_each(|&length| counts[length] += 1.0);
    counts
}

fn main() {
    common::run_stdio(|input, out| {
        let vertices = input.read();
        let edges: Vec<(usize, usize)> = input.vec(vertices - 1);
        let mut pairs = vec![0; vertices];
        let count_pairs = |part: CentroidPart<usize>| {
            // Each branch is paired with those before it. With the shallowest first, that costs little.
            let mut branches = Vec::from_iter(part.branches().map(tally));
            branches.sort_unstable_by_key(Vec::len);
            let mut before = vec![1.0];
            for branch in branches {
                for (total, more) in pairs.iter_mut().zip(convolve_f64(&before, &branch)) {
                    *total += more.round() as u64;
                }
                before.resize(branch.len(), 0.0);
                before.iter_mut().zip(branch).for_each(|(count, more)| *count += more);
            }
        };
        for_each_centroid(
            &Graph::undirected(vertices, &edges),
            |_| 0,
            |length, _| length + 1,
            count_pairs,
        );
        out.line(&pairs[1..]);
    });
}
