//! Checkers for problems whose input or answer is a tree.

use super::{best, ends, require, Scanner, Verdict};
use std::collections::{BTreeSet, HashMap};

/// The edges must join one vertex more than there are of them, at this weight.
fn require_tree(edges: &[(usize, usize, i64)], weight: i64) -> Verdict {
    let mut leaders = Vec::from_iter(0..=edges.len());
    for &(one, other, _) in edges {
        let [one, other] = [one, other].map(|mut vertex| {
            while leaders[vertex] != vertex {
                leaders[vertex] = leaders[leaders[vertex]];
                vertex = leaders[vertex];
            }
            vertex
        });
        require(one != other, "the edges make a cycle")?;
        leaders[one] = other;
    }
    require(edges.iter().map(|edge| edge.2).sum::<i64>() == weight, "the edges have another weight")
}

pub fn spanning_tree(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Verdict {
    let (vertices, edges): (usize, usize) = input.read();
    let edges: Vec<(usize, usize, i64)> = input.vec(edges);
    let (left, mut chosen) = (best(expected, output)?, Vec::new());
    for index in output.vec::<usize>(vertices - 1) {
        chosen.push(*edges.get(index).ok_or("there is no such edge")?);
    }
    require_tree(&chosen, left)?;
    ends(output)
}

pub fn manhattan_tree(
    input: &mut Scanner,
    expected: &mut Scanner,
    output: &mut Scanner,
) -> Verdict {
    let count = input.read();
    let points: Vec<(i64, i64)> = input.vec(count);
    let (weight, mut chosen) = (best(expected, output)?, Vec::new());
    for (one, other) in output.vec::<(usize, usize)>(count - 1) {
        let (from, to) = points.get(one).zip(points.get(other)).ok_or("there is no such point")?;
        chosen.push((one, other, (from.0 - to.0).abs() + (from.1 - to.1).abs()));
    }
    require_tree(&chosen, weight)?;
    ends(output)
}

pub fn directed_tree(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Verdict {
    let [vertices, edges, root] = input.read();
    let edges = input.vec::<(usize, usize, i64)>(edges).into_iter();
    let costs: HashMap<_, _> = edges.map(|(from, to, cost)| ((from, to), cost)).collect();
    let (weight, mut chosen) = (best(expected, output)?, Vec::new());
    // If only the root has no parent and there is no cycle, every edge points away from the root.
    for (vertex, parent) in output.vec::<usize>(vertices).into_iter().enumerate() {
        if vertex == root {
            require(parent == root, "the root has a parent")?;
        } else {
            let cost = costs.get(&(parent, vertex)).ok_or("there is no such edge")?;
            chosen.push((parent, vertex, *cost));
        }
    }
    require_tree(&chosen, weight)?;
    ends(output)
}

pub fn steiner_tree(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Verdict {
    let [vertices, edges] = input.read();
    let edges: Vec<(usize, usize, i64)> = input.vec(edges);
    let (mut left, mut labels) = (best(expected, output)?, Vec::from_iter(0..vertices));
    for _ in output.tests() {
        let &(one, other, cost) =
            edges.get(output.read::<usize>()).ok_or("there is no such edge")?;
        let (old, new) = (labels[one], labels[other]);
        labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
        left -= cost;
    }
    let parts = BTreeSet::from_iter(input.tests().map(|_| labels[input.read::<usize>()]));
    require(parts.len() == 1 && left == 0, "the edges do not join them at that cost")?;
    ends(output)
}

pub fn diameter(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Verdict {
    let vertices: usize = input.read();
    let edges = input.vec(vertices - 1).into_iter();
    let lengths: HashMap<(usize, usize), i64> = edges
        .flat_map(|(one, other, length)| [((one, other), length), ((other, one), length)])
        .collect();
    let (mut left, count) = (best(expected, output)?, output.read());
    let path: Vec<usize> = output.vec(count);
    require(count > 0 && BTreeSet::from_iter(&path).len() == count, "this is not a simple path")?;
    for step in path.windows(2) {
        left -= lengths.get(&(step[0], step[1])).ok_or("there is no such edge")?;
    }
    require(left == 0, "the path has another length")?;
    ends(output)
}

pub fn subtree_classes(
    input: &mut Scanner,
    expected: &mut Scanner,
    output: &mut Scanner,
) -> Verdict {
    let (vertices, count): (usize, _) = (input.read(), best(expected, output)? as usize);
    let (mut renamed, mut is_taken) = (vec![None; count], vec![false; count]);
    for _ in 0..vertices {
        let (wanted, given): (usize, usize) = (expected.read(), output.read());
        require(given < count, "a class's number is too large")?;
        if let Some(name) = renamed[wanted] {
            require(name == given, "two subtrees of one shape are in different classes")?;
        } else {
            require(!is_taken[given], "two shapes are in one class")?;
            (renamed[wanted], is_taken[given]) = (Some(given), true);
        }
    }
    ends(output)
}
