//! Maximum flow: by Dinic's algorithm and by push-relabel once that has taken too long. Tested
//! against trying every cut.

use super::decomposition::into_paths;
use super::push_relabel::push_relabel;
use super::residual::{check_ends, Pipe, Residual, UNREACHED};
use crate::graphs::Graph;
use crate::numbers::Integer;
use std::ops::Sub;

/// Dinic's algorithm is the quicker on a network that takes it up to about so many passes. It takes far more
/// where the paths have many lengths, or part after a long way together.
const DINIC_PASSES: usize = 32;

/// A network of n vertices and m edges, which may be loops or repeats, and the flow in it so far.
/// Capacities are integers, and the type's `MAX` may stand for no limit.
///
/// # Panics
/// On a vertex or an edge that it lacks, on a negative capacity, if the source is the sink, or if n or m
/// is 2^31 or more.
#[doc(alias = "MfGraph", alias = "MaxFlow", alias = "Dinic")]
#[derive(Clone)]
pub struct FlowNetwork<C> {
    vertices: usize,
    pipes: Vec<Pipe<C>>,
    /// The indices of those that go both ways, in order.
    undirected: Vec<usize>,
}

impl<C: Integer + Sub<Output = C>> FlowNetwork<C> {
    /// A network of so many vertices, with no edges. O(1).
    pub fn new(vertices: usize) -> Self {
        Self { vertices, pipes: Vec::new(), undirected: Vec::new() }
    }

    /// With a graph's edges, directed or not, under their own indices. Their weights are the capacities.
    /// O(n + m).
    pub fn from_graph(graph: &Graph<C>) -> Self {
        let (vertices, edges) = (graph.vertex_count(), graph.edge_count());
        let blank = Pipe { from: 0, to: 0, capacity: C::default(), flow: C::default() };
        let mut pipes = vec![blank; edges];
        for from in 0..vertices {
            for edge in graph.edges(from) {
                pipes[edge.index] = Pipe::new(vertices, from, edge.to, edge.weight);
            }
        }
        let undirected = if graph.is_directed { Vec::new() } else { (0..edges).collect() };
        Self { vertices, pipes, undirected }
    }

    /// Adds an edge that goes one way, and gives its index. Those count from 0. O(1).
    #[track_caller]
    pub fn add_edge(&mut self, from: usize, to: usize, capacity: C) -> usize {
        self.pipes.push(Pipe::new(self.vertices, from, to, capacity));
        self.pipes.len() - 1
    }

    /// Adds an edge that can carry so much either way, and gives its index. O(1).
    #[track_caller]
    pub fn add_undirected_edge(&mut self, one: usize, other: usize, capacity: C) -> usize {
        let edge = self.add_edge(one, other, capacity);
        self.undirected.push(edge);
        edge
    }

    /// Sends as much more as can be sent, and gives that amount. Edges may be added between calls.
    /// O(n^2 m), but usually far less, and O((n + m) sqrt m) if every capacity is 1. It uses Dinic's
    /// algorithm, and goes on by push-relabel where that is slow.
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

    /// Sends up to `limit` more, and gives that amount, in the time that `max_flow` takes.
    #[doc(alias = "flow_with_capacity")]
    #[track_caller]
    pub fn flow_up_to(&mut self, source: usize, sink: usize, limit: C) -> C {
        check_ends(self.vertices, source, sink);
        let mut residual = self.residual();
        let sent = send_most(&mut residual, source, sink, limit);
        residual.write_flows(&mut self.pipes);
        for (&edge, way_back) in self.undirected.iter().zip(self.pipes.len()..) {
            let (pipe, back) = (self.pipes[edge], residual.flow_in(way_back));
            self.pipes[edge] = if back > pipe.flow {
                Pipe { from: pipe.to, to: pipe.from, flow: back - pipe.flow, ..pipe }
            } else {
                Pipe { flow: pipe.flow - back, ..pipe }
            };
        }
        sent
    }

    /// What an edge carries, whichever way. O(1).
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
        assert!(C::default() <= flow && flow <= capacity, "the flow is not in 0..=capacity");
        self.pipes[edge] = Pipe { capacity, flow, ..self.pipes[edge] };
    }

    /// For each vertex, whether more could be sent to it. After `max_flow`, those are the source's side
    /// of a minimum cut, and the smallest such side. O(n + m).
    #[doc(alias = "min_cut")]
    pub fn source_side(&self, source: usize) -> Vec<bool> {
        let levels = self.residual().levels(source, None);
        levels.into_iter().map(|level| level != UNREACHED).collect()
    }

    /// The indices of the edges that leave that side. O(n + m).
    pub fn cut_edges(&self, source: usize) -> Vec<usize> {
        let side = self.source_side(source);
        let leaves = |&edge: &usize| {
            let Pipe { from, to, .. } = self.pipes[edge];
            side[from] != side[to] && (side[from] || self.undirected.binary_search(&edge).is_ok())
        };
        (0..self.pipes.len()).filter(leaves).collect()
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

    /// After the pipes comes an empty one that runs against each undirected edge.
    fn residual(&self) -> Residual<C> {
        let ways_back = self.undirected.iter().map(|&edge| {
            let pipe = self.pipes[edge];
            Pipe { from: pipe.to, to: pipe.from, flow: C::default(), ..pipe }
        });
        Residual::new(self.vertices, self.pipes.iter().copied().chain(ways_back))
    }
}

/// Sends as much of `limit` as can be sent, and gives that amount.
pub(super) fn send_most<C: Integer + Sub<Output = C>>(
    residual: &mut Residual<C>,
    source: usize,
    sink: usize,
    limit: C,
) -> C {
    let size = residual.vertices() + residual.arcs.len() / 2;
    // With capacities of 1, a path fills each of its edges, and Dinic's has the better bound.
    let is_unit = residual.arcs.iter().all(|arc| arc.room <= true.into());
    let mut steps = if is_unit { usize::MAX } else { size.saturating_mul(DINIC_PASSES) };
    let mut sent = C::default();
    while sent < limit {
        let levels = residual.levels(source, Some(sink));
        if levels[sink] == UNREACHED {
            break;
        }
        if steps == 0 {
            return sent + push_relabel(residual, source, sink, limit - sent);
        }
        sent = sent
            + residual.send_blocking_flow(levels, sink, limit - sent, &mut steps, |_, _, _| true);
        steps = steps.saturating_sub(size);
    }
    sent
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use crate::views::{arrow, view};
    use std::fmt::{self, Debug};

    /// Each edge with its flow and capacity: `FlowNetwork { vertices: 3, edges: [0 -> 1: 2/5, 1 - 2: 2/2] }`.
    /// The flow on an undirected edge goes from the first end to the second.
    impl<C: Debug> Debug for FlowNetwork<C> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let edges = Vec::from_iter(self.pipes.iter().enumerate().map(|(edge, pipe)| {
                let Pipe { from, to, capacity, flow } = pipe;
                let arrow = arrow(self.undirected.binary_search(&edge).is_err());
                view(move |f| write!(f, "{from} {arrow} {to}: {flow:?}/{capacity:?}"))
            }));
            f.debug_struct("FlowNetwork")
                .field("vertices", &self.vertices)
                .field("edges", &edges)
                .finish()
        }
    }
}
