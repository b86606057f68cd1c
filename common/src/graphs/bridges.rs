//! Bridges, by the earliest vertex that each subtree of a depth-first search can reach. Tested
//! against removing each edge.

use super::Graph;

/// The indices of the edges whose removal would part their ends. O(n + m).
///
/// # Panics
/// If the graph is directed.
#[doc(alias = "lowlink")]
pub fn bridges<W: Copy>(graph: &Graph<W>) -> Vec<usize> {
    search(graph).into_iter().filter_map(|(_, bridge)| bridge).collect()
}

/// The groups of vertices that no single edge's removal would part. O(n + m).
///
/// # Panics
/// If the graph is directed.
pub fn two_edge_connected_components<W: Copy>(graph: &Graph<W>) -> Vec<Vec<usize>> {
    search(graph).into_iter().map(|(component, _)| component).collect()
}

/// Each component, with the bridge by which the search entered it.
fn search<W: Copy>(graph: &Graph<W>) -> Vec<(Vec<usize>, Option<usize>)> {
    assert!(!graph.is_directed, "the graph must be undirected");
    // `open` has the vertices with no component yet, in the order reached. `place` is each one's
    // index there, and `earliest` the least place that its subtree reaches by one more edge.
    let (mut place, mut earliest) =
        (vec![None; graph.vertex_count()], vec![0; graph.vertex_count()]);
    let (mut components, mut open, mut stack) = (Vec::new(), Vec::new(), Vec::new());
    for root in 0..graph.vertex_count() {
        if place[root].is_none() {
            stack.push((root, None, graph.edges(root)));
        }
        while let Some((vertex, entrance, edges)) = stack.last_mut() {
            let (vertex, entrance) = (*vertex, *entrance);
            if place[vertex].is_none() {
                (place[vertex], earliest[vertex]) = (Some(open.len()), open.len());
                open.push(vertex);
            }
            if let Some(edge) = edges.find(|edge| Some(edge.index) != entrance) {
                match place[edge.to] {
                    Some(reached) => earliest[vertex] = earliest[vertex].min(reached),
                    None => stack.push((edge.to, Some(edge.index), graph.edges(edge.to))),
                }
                continue;
            }
            stack.pop();
            if Some(earliest[vertex]) == place[vertex] {
                components.push((open.split_off(earliest[vertex]), entrance));
            } else if let Some(&(parent, ..)) = stack.last() {
                earliest[parent] = earliest[parent].min(earliest[vertex]);
            }
        }
    }
    components
}
