//! A graph whose edges lie in one array, grouped by the vertex that they leave. Tested against lists.

/// An edge as it is given: `(from, to)`, `[from, to]` or `(from, to, weight)`.
#[diagnostic::on_unimplemented(
    note = "an edge is `(from, to)` or `(from, to, weight)`, and its ends are `usize`"
)]
pub trait Link<W>: Copy {
    /// Its two ends and its weight. O(1).
    fn parts(self) -> (usize, usize, W);
}

impl Link<()> for (usize, usize) {
    #[inline]
    fn parts(self) -> (usize, usize, ()) {
        (self.0, self.1, ())
    }
}

impl Link<()> for [usize; 2] {
    #[inline]
    fn parts(self) -> (usize, usize, ()) {
        (self[0], self[1], ())
    }
}

impl<W: Copy> Link<W> for (usize, usize, W) {
    fn parts(self) -> Self {
        self
    }
}

/// An edge, as seen from the vertex that it leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge<W> {
    /// Its other end.
    pub to: usize,
    /// Its place in the list that the graph was made from.
    pub index: usize,
    /// Its weight.
    pub weight: W,
}

/// A graph on the vertices `0..n`, with m edges, which may be loops or repeats.
///
/// # Panics
/// Every method that takes a vertex panics if it is not below n.
#[doc(alias = "AdjacencyList")]
#[derive(Clone)]
pub struct Graph<W = ()> {
    /// The edges that leave `vertex` are `starts[vertex]..starts[vertex + 1]`.
    starts: Vec<u32>,
    /// Each is the other end, the index and the weight.
    edges: Vec<(u32, u32, W)>,
    pub(crate) is_directed: bool,
}

impl<W: Copy> Graph<W> {
    /// A graph whose edges go one way. O(n + m).
    ///
    /// # Panics
    /// If an end is not below n, or n or m is 2^31 or more.
    pub fn directed(vertices: usize, edges: &[impl Link<W>]) -> Self {
        Self::of_links(vertices, edges, true)
    }

    /// A graph whose edges go both ways. O(n + m).
    ///
    /// # Panics
    /// If an end is not below n, or n or m is 2^31 or more.
    pub fn undirected(vertices: usize, edges: &[impl Link<W>]) -> Self {
        Self::of_links(vertices, edges, false)
    }

    fn of_links(vertices: usize, links: &[impl Link<W>], is_directed: bool) -> Self {
        assert!(i32::try_from(vertices.max(links.len())).is_ok(), "the graph is too large");
        let mut starts = vec![0_u32; vertices + 1];
        for (from, to, _) in links.iter().map(|link| link.parts()) {
            assert!(from.max(to) < vertices, "the edge ({from}, {to}) leaves 0..{vertices}");
            starts[from] += 1;
            starts[to] += u32::from(!is_directed);
        }
        for vertex in 0..vertices {
            starts[vertex + 1] += starts[vertex];
        }
        // Each start is now the end of its group, and moves down as the group is filled backward.
        let filler = links.first().map(|link| (0, 0, link.parts().2));
        let mut edges = filler.map_or(Vec::new(), |filler| vec![filler; starts[vertices] as usize]);
        for (index, (from, to, weight)) in links.iter().map(|link| link.parts()).enumerate().rev() {
            let mut add = |from: usize, to: usize| {
                starts[from] -= 1;
                edges[starts[from] as usize] = (to as u32, index as u32, weight);
            };
            add(from, to);
            if !is_directed {
                add(to, from);
            }
        }
        Self { starts, edges, is_directed }
    }

    /// The number of vertices, n. O(1).
    pub fn vertex_count(&self) -> usize {
        self.starts.len() - 1
    }

    /// The number of edges, m. O(1).
    pub fn edge_count(&self) -> usize {
        self.edges.len() / if self.is_directed { 1 } else { 2 }
    }

    /// The edges that leave a vertex, in the order given, in O(1) each.
    #[inline]
    pub fn edges(
        &self,
        vertex: usize,
    ) -> impl ExactSizeIterator<Item = Edge<W>> + DoubleEndedIterator + Clone + '_ {
        let own = &self.edges[self.starts[vertex] as usize..self.starts[vertex + 1] as usize];
        own.iter().map(|&(to, index, weight)| Edge {
            to: to as usize,
            index: index as usize,
            weight,
        })
    }

    /// The other ends of the edges that leave a vertex, in O(1) each.
    #[inline]
    pub fn neighbours(
        &self,
        vertex: usize,
    ) -> impl ExactSizeIterator<Item = usize> + DoubleEndedIterator + Clone + '_ {
        self.edges(vertex).map(|edge| edge.to)
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use crate::views::{arrow, view};
    use std::fmt::{self, Debug};

    /// The edges in the order given, with any weights: `Graph { vertices: 3, edges: [0 -> 1: 5, 2 -> 1: 7] }`.
    /// An undirected edge has its lesser end first: `1 - 2`.
    impl<W: Debug> Debug for Graph<W> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let (vertices, mut edges) = (self.starts.len() - 1, std::collections::BTreeMap::new());
            for from in 0..vertices {
                for place in self.starts[from]..self.starts[from + 1] {
                    let (to, index, weight) = &self.edges[place as usize];
                    edges.entry(index).or_insert(view(move |f| {
                        write!(f, "{from} {} {to}", arrow(self.is_directed))?;
                        if std::mem::size_of::<W>() > 0 {
                            f.write_str(": ")?;
                            weight.fmt(f)?;
                        }
                        Ok(())
                    }));
                }
            }
            f.debug_struct("Graph")
                .field("vertices", &vertices)
                .field("edges", &edges.values())
                .finish()
        }
    }
}
