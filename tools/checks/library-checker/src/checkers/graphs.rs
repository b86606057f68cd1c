//! Checkers for problems about the paths and the parts of graphs.

use super::{best, ends, require, Scanner, Verdict};
use std::collections::{BTreeSet, HashMap, HashSet};

pub fn independent_set(
    input: &mut Scanner,
    expected: &mut Scanner,
    output: &mut Scanner,
) -> Verdict {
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

pub fn shortest_path(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Verdict {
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

pub fn components(_: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Verdict {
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

pub fn strong_components(
    input: &mut Scanner,
    expected: &mut Scanner,
    output: &mut Scanner,
) -> Verdict {
    let (vertices, edges): (usize, usize) = input.read();
    // If no edge leads back, each group is made of whole components. As many groups as there are
    // components must then have one each.
    let mut groups = vec![None; vertices];
    for group in 0..best(expected, output)? {
        let size = output.read();
        require(size > 0, "a component is empty")?;
        for vertex in output.vec::<usize>(size) {
            let place = groups.get_mut(vertex).ok_or("there is no such vertex")?;
            require(place.replace(group).is_none(), "a vertex is given twice")?;
        }
    }
    require(!groups.contains(&None), "a vertex is left out")?;
    for (from, to) in input.vec::<(usize, usize)>(edges) {
        require(groups[from] <= groups[to], "an edge leads to an earlier component")?;
    }
    ends(output)
}

pub fn trails(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Verdict {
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
