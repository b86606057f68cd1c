//! A DP over subtrees, for every choice of root. Tested against rooting at each vertex in turn.

use super::bfs_order::{bfs_order, Visit};
use crate::graphs::{Edge, Graph};

/// For each vertex, the value of the whole tree when that vertex is the root. O(n).
///
/// A subtree's value is `add_vertex(children, vertex)`. There `children` is the `merge` of
/// `add_edge(value, edge)` over its children, or `empty` if it has none. That `edge` leads to the
/// child. `merge` must be associative and commutative. Each closure is called O(n) times. The edges
/// of a directed graph must lead away from vertex 0, and are then taken either way.
///
/// # Panics
/// If the graph is not a tree.
///
/// ```
/// # use common::{graphs::Graph, trees::reroot};
/// let path = Graph::undirected(3, &[(0, 1, 5), (1, 2, 1)]);
/// let furthest = reroot(&path, 0, i32::max, |depth, edge| depth + edge.weight, |depth, _| depth);
/// assert_eq!(furthest, [6, 5, 6]);
/// ```
#[doc(alias = "rerooting")]
pub fn reroot<W: Copy, T: Clone>(
    tree: &Graph<W>,
    empty: T,
    merge: impl Fn(T, T) -> T,
    add_edge: impl Fn(T, Edge<W>) -> T,
    add_vertex: impl Fn(T, usize) -> T,
) -> Vec<T> {
    if tree.vertex_count() == 0 {
        return Vec::new();
    }
    let order = bfs_order(tree, 0);
    // The value of the subtree at `top`, as seen across the edge above the vertex at `place`.
    let across = |children: T, top: &Visit<W>, place: usize| {
        let (index, weight) = order[place].edge.expect("only the root has no edge above it");
        let to = top.vertex as usize;
        add_edge(add_vertex(children, to), Edge { to, index: index as usize, weight })
    };
    // By place: the merge of its children, what it gives its parent, and what its later siblings do.
    let mut children = vec![empty.clone(); order.len()];
    let mut given = vec![(empty.clone(), empty.clone()); order.len()];
    for place in (1..order.len()).rev() {
        let parent = order[place].parent as usize;
        let own = across(children[place].clone(), &order[place], place);
        given[place] = (own.clone(), children[parent].clone());
        children[parent] = merge(own, children[parent].clone());
    }
    // By place: what its parent gives it, and then also what its children so far do.
    let (mut outside, mut values) = (vec![empty.clone(); order.len()], vec![empty; order.len()]);
    for (place, visit) in order.iter().enumerate() {
        if place > 0 {
            let (parent, (own, later)) = (visit.parent as usize, given[place].clone());
            outside[place] = across(merge(outside[parent].clone(), later), &order[parent], place);
            outside[parent] = merge(outside[parent].clone(), own);
        }
        let all = merge(outside[place].clone(), children[place].clone());
        values[visit.vertex as usize] = add_vertex(all, visit.vertex as usize);
    }
    values
}
