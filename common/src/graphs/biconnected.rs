//! Cut vertices and the blocks between them. Tested against removing each vertex.

use super::Graph;

/// The largest groups of vertices that no single vertex's removal would part. A cut vertex is in
/// several, and a vertex with no neighbour is a group alone. O(n + m).
///
/// # Panics
/// If the graph is directed.
pub fn biconnected_components<W: Copy>(graph: &Graph<W>) -> Vec<Vec<usize>> {
    let mut components = Vec::new();
    for_each_component(graph, |vertices| components.push(vertices.to_vec()));
    components
}

/// The vertices whose removal would part some others, in order. O(n + m).
///
/// # Panics
/// If the graph is directed.
#[doc(alias = "articulation_points")]
pub fn cut_vertices<W: Copy>(graph: &Graph<W>) -> Vec<usize> {
    let mut counts = vec![0; graph.vertex_count()];
    for_each_component(graph, |vertices| vertices.iter().for_each(|&vertex| counts[vertex] += 1));
    (0..counts.len()).filter(|&vertex| counts[vertex] > 1).collect()
}

fn for_each_component<W: Copy>(graph: &Graph<W>, mut take: impl FnMut(&[usize])) {
    const UNSEEN: u32 = u32::MAX;
    assert!(!graph.is_directed, "the graph must be undirected");
    // `open` has the vertices with no component yet, in the order reached, and `places` each one's
    // index there. A step of the path has the least place that its subtree reaches by one more edge.
    let (mut places, mut open, mut path) =
        (vec![UNSEEN; graph.vertex_count()], Vec::new(), Vec::new());
    for root in 0..graph.vertex_count() {
        if places[root] != UNSEEN {
            continue;
        }
        if graph.neighbours(root).all(|next| next == root) {
            take(&[root]);
        }
        places[root] = 0;
        open.clear();
        open.push(root);
        path.push((0, 0, graph.neighbours(root)));
        while let Some((place, earliest, neighbours)) = path.last_mut() {
            let unseen = neighbours.find(|&next| {
                *earliest = places[next].min(*earliest);
                places[next] == UNSEEN
            });
            if let Some(next) = unseen {
                places[next] = open.len() as u32;
                open.push(next);
                path.push((places[next], places[next], graph.neighbours(next)));
                continue;
            }
            let (place, earliest) = (*place as usize, *earliest);
            path.pop();
            let Some((above, earliest_above, _)) = path.last_mut() else { break };
            *earliest_above = earliest.min(*earliest_above);
            if earliest >= *above {
                open.push(open[*above as usize]);
                take(&open[place..]);
                open.truncate(place);
            }
        }
    }
}
