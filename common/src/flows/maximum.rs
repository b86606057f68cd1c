//! Maximum flow, by Dinic's algorithm. Tested against trying every cut.

use super::decomposition::into_paths;
use super::residual::{check_ends, Pipe, Residual, UNREACHED};
use crate::graphs::Graph;
use crate::numbers::Integer;
use std::ops::Sub;

/// A network of n vertices and m edges, which may be loops or repeats, and the flow in it so far.
/// Capacities are integers, and the type's `MAX` may stand for no limit.
///
/// # Panics
/// On a vertex or an edge that it lacks, on a negative capacity, if the source is the sink, or if n or m
/// is 2^31 or more.
///
/// ```
/// let mut network = common::flows::FlowNetwork::new(3);
/// let (wide, narrow) = (network.add_edge(0, 1, 5), network.add_edge(1, 2, 3));
/// assert_eq!((network.max_flow(0, 2), network.flow_on(wide)), (3, 3));
/// assert_eq!((network.source_side(0), network.cut_edges(0)), (vec![true, true, false], vec![narrow]));
/// assert_eq!(network.paths(0, 2), [(3, vec![0, 1, 2])]);
/// ```
#[doc(alias = "MfGraph", alias = "MaxFlow", alias = "Dinic")]
#[derive(Clone, Debug)]
pub struct FlowNetwork<C> {
    vertices: usize,
    pipes: Vec<Pipe<C>>,
}

impl<C: Integer + Sub<Output = C>> FlowNetwork<C> {
    /// With no edges. O(1).
    pub fn new(vertices: usize) -> Self {
        Self { vertices, pipes: Vec::new() }
    }

    /// With a graph's edges under their own indices, and their weights as capacities. An undirected
    /// edge `i` becomes two: `i` leads from its lower end to its higher, and `m + i` leads back. O(n + m).
    pub fn from_graph(graph: &Graph<C>) -> Self {
        let (vertices, edges) = (graph.vertex_count(), graph.edge_count());
        let blank = Pipe { from: 0, to: 0, capacity: C::from(false), flow: C::from(false) };
        let mut pipes = vec![blank; if graph.is_directed { edges } else { 2 * edges }];
        for from in 0..vertices {
            for edge in graph.edges(from) {
                let leads_back = !graph.is_directed && from > edge.to;
                let index = if leads_back { edges + edge.index } else { edge.index };
                pipes[index] = Pipe::new(vertices, from, edge.to, edge.weight);
            }
        }
        Self { vertices, pipes }
    }

    /// Adds an edge that goes one way, and gives its index. Those count from 0. O(1).
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, capacity: C) -> usize {
        self.pipes.push(Pipe::new(self.vertices, from, to, capacity));
        self.pipes.len() - 1
    }

    /// Sends as much more as can be sent, and gives that amount. Edges may be added between calls.
    /// O(n^2 m), but usually far less, and O((n + m) sqrt m) if every capacity is 1.
    ///
    /// # Panics
    /// If the amount does not fit the type.
    #[doc(alias = "flow")]
    #[track_caller]
    pub fn max_flow(&mut self, source: usize, sink: usize) -> C {
        let (_, most) = C::LIMITS.expect("a capacity is a built-in integer");
        let sent = self.flow_up_to(source, sink, most);
        assert!(sent < most || !self.source_side(source)[sink], "the flow overflows its type");
        sent
    }

    /// The same, but it stops at a limit.
    #[doc(alias = "flow_with_capacity")]
    #[track_caller]
    pub fn flow_up_to(&mut self, source: usize, sink: usize, limit: C) -> C {
        check_ends(self.vertices, source, sink);
        let mut residual = Residual::new(self.vertices, &self.pipes);
        let mut sent = C::from(false);
        while sent < limit {
            let levels = residual.levels(source, Some(sink));
            if levels[sink] == UNREACHED {
                break;
            }
            sent = sent + residual.send_blocking_flow(levels, sink, limit - sent, |_, _, _| true);
        }
        residual.write_flows(&mut self.pipes);
        sent
    }

    /// What an edge carries. O(1).
    pub fn flow_on(&self, edge: usize) -> C {
        self.pipes[edge].flow
    }

    /// Every edge, at its index, with what it carries. O(1).
    #[doc(alias = "get_edge")]
    pub fn edges(&self) -> &[Pipe<C>] {
        &self.pipes
    }

    /// Gives an edge another capacity and flow. The flow on the other edges stays as it is. O(1).
    ///
    /// # Panics
    /// If the flow is negative or over the capacity.
    #[track_caller]
    pub fn change_edge(&mut self, edge: usize, capacity: C, flow: C) {
        assert!(C::from(false) <= flow && flow <= capacity, "the flow is not in 0..=capacity");
        self.pipes[edge] = Pipe { capacity, flow, ..self.pipes[edge] };
    }

    /// For each vertex, whether more could be sent to it. After `max_flow`, those are the source's side
    /// of a minimum cut, and the smallest such side. O(n + m).
    #[doc(alias = "min_cut")]
    pub fn source_side(&self, source: usize) -> Vec<bool> {
        let levels = Residual::new(self.vertices, &self.pipes).levels(source, None);
        levels.into_iter().map(|level| level != UNREACHED).collect()
    }

    /// The indices of the edges that leave that side. O(n + m).
    pub fn cut_edges(&self, source: usize) -> Vec<usize> {
        let side = self.source_side(source);
        let leaves = |pipe: &Pipe<C>| side[pipe.from] && !side[pipe.to];
        (0..self.pipes.len()).filter(|&edge| leaves(&self.pipes[edge])).collect()
    }

    /// The flow as at most m paths, each with what it carries and its vertices from the source to the
    /// sink. No path has a vertex twice, and flow that goes round in a circle is left out. O(n m).
    ///
    /// # Panics
    /// If it finds flow that was sent between other vertices than these two.
    #[track_caller]
    pub fn paths(&self, source: usize, sink: usize) -> Vec<(C, Vec<usize>)> {
        check_ends(self.vertices, source, sink);
        into_paths(self.vertices, &self.pipes, source, sink)
    }
}
