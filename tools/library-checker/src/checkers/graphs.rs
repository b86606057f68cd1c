//! Checkers for problems about graphs.

use super::{best, ends, require, Opinion, Scanner};
use std::collections::{BTreeSet, HashMap, HashSet};

pub fn independent_set(
    input: &mut Scanner,
    expected: &mut Scanner,
    output: &mut Scanner,
) -> Opinion {
    let (vertices, edges): (usize, usize) = input.read();
    let size = best(expected, output)? as usize;
    let chosen = HashSet::<usize>::from_iter(output.vec(size));
    require(
        chosen.len() == size && chosen.iter().all(|&vertex| vertex < vertices),
        "these are not distinct vertices",
    )?;
    for edge in input.vec::<[usize; 2]>(edges) {
        require(!edge.iter().all(|end| chosen.contains(end)), "an edge joins two of them")?;
    }
    ends(output)
}

pub fn shortest_path(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Opinion {
    let [_, edges, source, target] = input.read();
    let mut left = best(expected, output)?;
    if left == -1 {
        return ends(output);
    }
    let mut edges: Vec<(usize, usize, i64)> = input.vec(edges);
    // Of two edges with the same ends, the cheaper is put in last, and stays.
    edges.sort_by_key(|edge| -edge.2);
    let costs: HashMap<_, _> =
        edges.into_iter().map(|(from, to, cost)| ((from, to), cost)).collect();
    let (mut at, mut seen) = (source, HashSet::from([source]));
    for _ in output.tests() {
        let (from, to) = output.read();
        require(from == at && seen.insert(to), "the edges are not a simple path")?;
        (at, left) = (to, left - costs.get(&(from, to)).ok_or("there is no such edge")?);
    }
    require(at == target && left == 0, "the path has another end or length")?;
    ends(output)
}

pub fn spanning_tree(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Opinion {
    let (vertices, edges): (usize, usize) = input.read();
    let edges: Vec<(usize, usize, i64)> = input.vec(edges);
    let (mut left, mut leaders) = (best(expected, output)?, Vec::from_iter(0..vertices));
    for index in output.vec::<usize>(vertices - 1) {
        let &(one, other, cost) = edges.get(index).ok_or("there is no such edge")?;
        let [one, other] = [one, other].map(|mut vertex| {
            while leaders[vertex] != vertex {
                leaders[vertex] = leaders[leaders[vertex]];
                vertex = leaders[vertex];
            }
            vertex
        });
        require(one != other, "the edges make a cycle")?;
        (leaders[one], left) = (other, left - cost);
    }
    require(left == 0, "the edges have another weight")?;
    ends(output)
}

pub fn components(_: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Opinion {
    let count = best(expected, output)?;
    let groups = |answer: &mut Scanner| {
        let group = |_| {
            let size = answer.read();
            let mut vertices: Vec<usize> = answer.vec(size);
            vertices.sort();
            vertices
        };
        (0..count).map(group).collect::<BTreeSet<_>>()
    };
    require(groups(expected) == groups(output), "the components differ")?;
    ends(output)
}

pub fn matching(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Opinion {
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

pub fn diameter(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Opinion {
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

pub fn trails(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Opinion {
    for _ in input.tests() {
        let [_, count] = input.read();
        let (edges, word): (Vec<[usize; 2]>, String) = (input.vec(count), output.read());
        require(word == expected.read::<String>(), "it is wrong about whether there is a trail")?;
        if word == "Yes" {
            expected.vec::<usize>(2 * count + 1);
            let (vertices, order): (Vec<usize>, Vec<usize>) =
                (output.vec(count + 1), output.vec(count));
            require(BTreeSet::from_iter(&order).len() == count, "an edge is taken twice")?;
            for (step, index) in vertices.windows(2).zip(order) {
                require(
                    edges.get(index).is_some_and(|edge| edge == step),
                    "an edge has other ends",
                )?;
            }
        }
    }
    ends(output)
}

pub fn assignment(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Opinion {
    let (size, mut left, mut taken) = (input.read(), best(expected, output)?, HashSet::new());
    for row in input.grid::<i64>(size, size) {
        let column: usize = output.read();
        require(taken.insert(column), "a column is taken twice")?;
        left -= row.get(column).ok_or("there is no such column")?;
    }
    require(left == 0, "the columns have another cost")?;
    ends(output)
}

pub fn general_matching(
    input: &mut Scanner,
    expected: &mut Scanner,
    output: &mut Scanner,
) -> Opinion {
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

pub fn steiner_tree(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Opinion {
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
