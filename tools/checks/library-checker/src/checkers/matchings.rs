//! Checkers for problems about pairing things.

use super::{best, ends, require, Scanner, Verdict};
use std::collections::HashSet;

pub fn matching(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Verdict {
    let [_, _, edges] = input.read();
    let edges = HashSet::<(usize, usize)>::from_iter(input.vec(edges));
    let (mut lefts, mut rights) = (HashSet::new(), HashSet::new());
    for _ in 0..best(expected, output)? {
        let (left, right) = output.read();
        require(edges.contains(&(left, right)), "there is no such edge")?;
        require(lefts.insert(left) && rights.insert(right), "a vertex is in two pairs")?;
    }
    ends(output)
}

pub fn general_matching(
    input: &mut Scanner,
    expected: &mut Scanner,
    output: &mut Scanner,
) -> Verdict {
    let [_, edges] = input.read();
    let (edges, mut taken) =
        (HashSet::<(usize, usize)>::from_iter(input.vec(edges)), HashSet::new());
    for _ in 0..best(expected, output)? {
        let (one, other) = output.read();
        require(
            edges.contains(&(one, other)) || edges.contains(&(other, one)),
            "there is no such edge",
        )?;
        require(taken.insert(one) && taken.insert(other), "a vertex is in two pairs")?;
    }
    ends(output)
}

pub fn assignment(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Verdict {
    let (size, mut left, mut taken) = (input.read(), best(expected, output)?, HashSet::new());
    for row in input.grid::<i64>(size, size) {
        let column: usize = output.read();
        require(taken.insert(column), "a column is taken twice")?;
        left -= row.get(column).ok_or("there is no such column")?;
    }
    require(left == 0, "the columns have another cost")?;
    ends(output)
}
