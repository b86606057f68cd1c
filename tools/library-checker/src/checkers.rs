//! The checkers of the problems that have several right answers. They share no code with the
//! library that they check.

use common_runtime::Scanner;
use std::collections::{BTreeSet, HashMap, HashSet};

type Opinion = Result<(), &'static str>;
type Check = fn(&mut Scanner, &mut Scanner, &mut Scanner) -> Opinion;

pub const ALL: [(&str, Check); 7] = [
    ("maximum_independent_set", independent_set),
    ("shortest_path", shortest_path),
    ("minimum_spanning_tree", spanning_tree),
    ("two_edge_connected_components", components),
    ("bipartitematching", matching),
    ("longest_increasing_subsequence", subsequence),
    ("static_convex_hull", hulls),
];

fn require(holds: bool, fault: &'static str) -> Opinion {
    holds.then_some(()).ok_or(fault)
}

fn ends(output: &mut Scanner) -> Opinion {
    require(output.at_end(), "the output goes on")
}

/// Reads the first number of both answers, which is the one that is to be best.
fn best(expected: &mut Scanner, output: &mut Scanner) -> Result<i64, &'static str> {
    let number = output.read();
    require(number == expected.read::<i64>(), "the first number is not the best").map(|()| number)
}

fn independent_set(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Opinion {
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

fn shortest_path(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Opinion {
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

fn spanning_tree(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Opinion {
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

fn components(_: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Opinion {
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

fn matching(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Opinion {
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

fn subsequence(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Opinion {
    let length = input.read();
    let (values, mut last) = (input.vec::<i64>(length), None);
    for _ in 0..best(expected, output)? {
        let index: usize = output.read();
        let value = *values.get(index).ok_or("there is no such index")?;
        require(
            last.is_none_or(|(before, lower)| before < index && lower < value),
            "it does not rise",
        )?;
        last = Some((index, value));
    }
    ends(output)
}

fn hulls(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Opinion {
    for _ in input.tests() {
        let count = best(expected, output)? as usize;
        let (wanted, mut given): (Vec<(i64, i64)>, Vec<_>) =
            (expected.vec(count), output.vec(count));
        let start = given.iter().position(|corner| Some(corner) == wanted.first());
        given.rotate_left(start.unwrap_or(0));
        require(given == wanted, "the corners differ")?;
    }
    ends(output)
}

#[cfg(test)]
mod tests {
    use super::{Scanner, ALL};

    /// For each checker: an input, an answer, another right one, and wrong ones.
    const TRIALS: [(&str, &str, &str, &[&str]); 7] = [
        ("3 1 0 1", "2 0 2", "2 2 1", &["1 2", "2 0 1", "2 2 2", "2 2 3", "2 1 2 0"]),
        (
            "3 4 0 2 0 1 1 1 2 1 0 2 2 0 0 0",
            "2 1 0 2",
            "2 2 0 1 1 2",
            &["-1", "2 1 0 1", "2 2 0 0 0 2", "2 1 1 2"],
        ),
        ("3 4 0 1 1 0 1 1 1 2 1 0 2 5", "2 0 2", "2 2 1", &["6 0 3", "2 0 1", "2 0 3", "2 0 9"]),
        ("3 0", "2 2 0 1 1 2", "2 1 2 2 1 0", &["2 1 0 2 1 2", "2 1 2 1 2"]),
        ("2 2 3 0 0 0 1 1 1", "2 0 0 1 1", "2 1 1 0 0", &["1 0 1", "2 0 1 1 1", "2 0 1 1 0"]),
        ("3 1 2 2", "2 0 1", "2 0 2", &["1 0", "2 1 2", "2 1 0", "2 0 3"]),
        ("1 3", "3 0 0 1 0 0 1", "3 1 0 0 1 0 0", &["3 0 0 0 1 1 0", "2 0 0 1 0"]),
    ];

    #[test]
    fn each_takes_another_right_answer_and_no_wrong_one() {
        for ((name, check), (input, expected, right, wrong)) in ALL.into_iter().zip(TRIALS) {
            let accepts = |output: &str| {
                check(&mut input.into(), &mut expected.into(), &mut Scanner::from(output)).is_ok()
            };
            assert!(accepts(expected) && accepts(right), "{name}");
            assert_eq!(wrong.iter().find(|output| accepts(output)), None, "{name}");
        }
    }
}
