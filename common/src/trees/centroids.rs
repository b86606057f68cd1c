//! Centroid decomposition. Tested against its definition.

use super::RootedTree;
use crate::graphs::Graph;

/// The tree whose root is a centroid, and whose subtrees are the same trees of the parts that its
/// removal leaves. It is O(log n) deep. Any path passes through its ends' common ancestor there, and a
/// centroid's part is what it reaches through deeper vertices. O(n log n).
///
/// # Panics
/// If the graph is not an undirected tree.
#[doc(alias = "centroid_decomposition")]
pub fn centroid_tree<W: Copy>(tree: &Graph<W>) -> RootedTree {
    assert!(!tree.is_directed, "the graph must be undirected");
    // A part's sizes are as seen from its entrance, and 0 for a vertex that has been removed.
    let mut sizes = RootedTree::new(tree, 0).sizes;
    let (mut parts, mut edges, mut root) = (vec![(0, None)], Vec::new(), 0);
    while let Some((mut centroid, above)) = parts.pop() {
        let whole = sizes[centroid];
        while let Some(heavy) = tree.neighbours(centroid).find(|&next| 2 * sizes[next] > whole) {
            (sizes[centroid], sizes[heavy]) = (whole - sizes[heavy], whole);
            centroid = heavy;
        }
        sizes[centroid] = 0;
        match above {
            Some(above) => edges.push((above, centroid)),
            None => root = centroid,
        }
        let rest = tree.neighbours(centroid).filter(|&next| sizes[next] > 0);
        parts.extend(rest.map(|next| (next, Some(centroid))));
    }
    RootedTree::new(&Graph::directed(tree.vertex_count(), &edges), root)
}
