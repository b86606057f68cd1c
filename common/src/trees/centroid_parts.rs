//! Every path of a tree, seen from a centroid that it passes through. Tested against walking each path.

use super::centroid_tree;
use crate::graphs::{Edge, Graph};

/// The paths that start at a centroid and stay in its part of the tree, as [`for_each_centroid`] gives them.
#[derive(Clone, Copy)]
pub struct CentroidPart<'a, T> {
    /// The vertex that the paths start at.
    pub centroid: usize,
    /// The value of each path. The first is that of the centroid alone.
    pub paths: &'a [T],
    /// Where each branch starts in `paths`, and where the last one ends.
    starts: &'a [usize],
}

impl<'a, T> CentroidPart<'a, T> {
    /// All the paths but the first, grouped by their first edge. Within a branch, those of fewer edges
    /// come first. No branch has over half of the part's vertices.
    pub fn branches(&self) -> impl Iterator<Item = &'a [T]> + Clone {
        let paths = self.paths;
        self.starts.windows(2).map(move |ends| &paths[ends[0]..ends[1]])
    }
}

/// Centroid decomposition, for questions about all the paths of a tree.
///
/// Each vertex is the centroid of one part, which `visit` is given. A path's value is `start(centroid)`
/// and then `extend(value, edge)` for each edge away from there. Every path of the tree is found in just
/// one part, as two of its paths that are not in the same branch. So count the pairs among all the paths
/// and take away those within each branch, or go through the branches in turn. The parts have
/// O(n log n) paths in all, which is also the time.
///
/// # Panics
/// If the graph is not an undirected tree.
///
/// ```
/// # use common::{graphs::Graph, trees::*};
/// let tree = Graph::undirected(4, &[(0, 1, 5), (1, 2, 1), (1, 3, 5)]);
/// let pairs_of_6 = |lengths: &[i32]| lengths.iter().flat_map(|a| lengths.iter().filter(move |&b| a + b == 6)).count();
/// let mut both_ways = 0;
/// for_each_centroid(&tree, |_| 0, |length, edge| length + edge.weight, |part| {
///     both_ways += pairs_of_6(part.paths) - part.branches().map(pairs_of_6).sum::<usize>();
/// });
/// assert_eq!(both_ways, 4);
/// ```
#[doc(alias = "CentroidDecomposition")]
pub fn for_each_centroid<W: Copy, T: Clone>(
    tree: &Graph<W>,
    mut start: impl FnMut(usize) -> T,
    mut extend: impl FnMut(T, Edge<W>) -> T,
    mut visit: impl FnMut(CentroidPart<T>),
) {
    if tree.vertex_count() == 0 {
        return;
    }
    let mut is_removed = vec![false; tree.vertex_count()];
    // For each path: its value, and its last two vertices.
    let (mut paths, mut ends, mut starts) = (Vec::new(), Vec::new(), Vec::new());
    for centroid in centroid_tree(tree).order {
        is_removed[centroid] = true;
        paths.push(start(centroid));
        ends.push((centroid, centroid));
        starts.push(paths.len());
        for first in tree.edges(centroid).filter(|edge| !is_removed[edge.to]) {
            let mut place = paths.len();
            paths.push(extend(paths[0].clone(), first));
            ends.push((centroid, first.to));
            while let Some(&(before, last)) = ends.get(place) {
                for edge in
                    tree.edges(last).filter(|edge| edge.to != before && !is_removed[edge.to])
                {
                    paths.push(extend(paths[place].clone(), edge));
                    ends.push((last, edge.to));
                }
                place += 1;
            }
            starts.push(paths.len());
        }
        visit(CentroidPart { centroid, paths: &paths, starts: &starts });
        paths.clear();
        ends.clear();
        starts.clear();
    }
}
