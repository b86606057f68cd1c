//! Cycles and Euler trails. Tested by following them, and against trying every walk.

use super::Graph;

/// A way through a graph.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Walk {
    /// One more than the edges. A cycle ends where it starts.
    pub vertices: Vec<usize>,
    /// The indices of the walk's edges.
    pub edges: Vec<usize>,
}

/// A cycle that repeats no vertex and no edge, if there is one. O(n + m).
pub fn find_cycle<W: Copy>(graph: &Graph<W>) -> Option<Walk> {
    #[derive(Clone, Copy, PartialEq)]
    enum State {
        New,
        OnPath(usize),
        Done,
    }
    let mut states = vec![State::New; graph.vertex_count()];
    // Each step is a vertex, the edge that led to it, and the edges that it has yet to try.
    let mut path = Vec::new();
    for root in 0..graph.vertex_count() {
        if states[root] == State::New {
            states[root] = State::OnPath(0);
            path.push((root, None, graph.edges(root)));
        }
        while let Some((vertex, entrance, edges)) = path.last_mut() {
            let Some(edge) = edges.find(|edge| Some(edge.index) != *entrance) else {
                states[*vertex] = State::Done;
                path.pop();
                continue;
            };
            match states[edge.to] {
                State::New => {
                    states[edge.to] = State::OnPath(path.len());
                    path.push((edge.to, Some(edge.index), graph.edges(edge.to)));
                }
                State::OnPath(start) => {
                    let vertices =
                        path[start..].iter().map(|step| step.0).chain([edge.to]).collect();
                    let edges =
                        path[start + 1..].iter().filter_map(|step| step.1).chain([edge.index]);
                    return Some(Walk { vertices, edges: edges.collect() });
                }
                State::Done => {}
            }
        }
    }
    None
}

/// A walk that takes every edge once, if there is one, by Hierholzer's algorithm. It ends where it
/// starts if any does. A graph with no vertex has none. O(n + m).
#[doc(alias = "eulerian_path")]
pub fn euler_trail<W: Copy>(graph: &Graph<W>) -> Option<Walk> {
    let (vertices, edges) = (graph.vertex_count(), graph.edge_count());
    // How many more times a trail must leave each vertex than enter it. For an undirected graph,
    // only whether that is odd counts.
    let mut surplus = Vec::from_iter((0..vertices).map(|vertex| graph.edges(vertex).len() as i32));
    if graph.is_directed {
        (0..vertices).flat_map(|from| graph.neighbours(from)).for_each(|to| surplus[to] -= 1);
    } else {
        surplus.iter_mut().for_each(|degree| *degree %= 2);
    }
    if surplus.iter().map(|count| count.abs()).sum::<i32>() > 2 {
        return None;
    }
    let start = (0..vertices).max_by_key(|&vertex| (surplus[vertex], graph.edges(vertex).len()))?;

    let mut untried = Vec::from_iter((0..vertices).map(|vertex| graph.edges(vertex)));
    let (mut is_used, mut open) = (vec![false; edges], vec![(start as u32, 0)]);
    let mut walk =
        Walk { vertices: Vec::with_capacity(edges + 1), edges: Vec::with_capacity(edges + 1) };
    while let Some(&(vertex, entrance)) = open.last() {
        if let Some(edge) = untried[vertex as usize].find(|edge| !is_used[edge.index]) {
            is_used[edge.index] = true;
            open.push((edge.to as u32, edge.index as u32));
        } else {
            open.pop();
            walk.vertices.push(vertex as usize);
            walk.edges.push(entrance as usize);
        }
    }
    // No edge led to the start.
    walk.edges.pop();
    walk.vertices.reverse();
    walk.edges.reverse();
    (walk.edges.len() == edges).then_some(walk)
}
