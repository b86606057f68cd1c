//! What more a network can carry, and the blocking flow of Dinic's algorithm.

use crate::numbers::Integer;
use std::ops::{Range, Sub};

/// The level of a vertex that a search has not reached.
pub(super) const UNREACHED: u32 = u32::MAX;

/// An edge of a network. One that goes both ways is turned to point the way that its flow runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pipe<C> {
    /// The vertex that it leaves.
    pub from: usize,
    /// The vertex that it enters.
    pub to: usize,
    /// The most that it can carry.
    pub capacity: C,
    /// What it carries now.
    pub flow: C,
}

impl<C: Integer> Pipe<C> {
    /// An edge with no flow yet, in a network of so many vertices.
    #[track_caller]
    pub(super) fn new(vertices: usize, from: usize, to: usize, capacity: C) -> Self {
        assert!(from.max(to) < vertices, "the edge ({from}, {to}) leaves 0..{vertices}");
        assert!(capacity >= C::default(), "a capacity is negative");
        Self { from, to, capacity, flow: C::default() }
    }
}

/// An arc of the residual network. It sends more along a pipe, or takes back some of its flow, and
/// its reverse does the opposite. `room` is its residual capacity.
#[derive(Clone, Copy)]
pub(super) struct FlowArc<C> {
    pub to: u32,
    pub reverse: u32,
    pub room: C,
}

pub(super) struct Residual<C> {
    /// The arcs that leave `vertex` are `starts[vertex]..starts[vertex + 1]`.
    pub starts: Vec<u32>,
    pub arcs: Vec<FlowArc<C>>,
    /// For each pipe, the arc that runs against it, whose room is the pipe's flow.
    pub backward: Vec<u32>,
}

impl<C: Integer + Sub<Output = C>> Residual<C> {
    pub fn new(vertices: usize, pipes: impl DoubleEndedIterator<Item = Pipe<C>> + Clone) -> Self {
        let count = pipes.clone().count();
        assert!(i32::try_from(vertices.max(count)).is_ok(), "the network is too large");
        let mut starts = vec![0_u32; vertices + 1];
        for pipe in pipes.clone() {
            starts[pipe.from] += 1;
            starts[pipe.to] += 1;
        }
        for vertex in 0..vertices {
            starts[vertex + 1] += starts[vertex];
        }
        // Each start is now the end of its group, and moves down as the group is filled backward.
        let mut arcs = vec![FlowArc { to: 0, reverse: 0, room: C::default() }; 2 * count];
        let mut backward = vec![0; count];
        for (index, Pipe { from, to, capacity, flow }) in (0..count).rev().zip(pipes.rev()) {
            let [along, against] = [from, to].map(|end| {
                starts[end] -= 1;
                starts[end]
            });
            arcs[along as usize] =
                FlowArc { to: to as u32, reverse: against, room: capacity - flow };
            arcs[against as usize] = FlowArc { to: from as u32, reverse: along, room: flow };
            backward[index] = against;
        }
        Self { starts, arcs, backward }
    }

    pub fn vertices(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn flow_in(&self, pipe: usize) -> C {
        self.arcs[self.backward[pipe] as usize].room
    }

    pub fn write_flows(&self, pipes: &mut [Pipe<C>]) {
        for (index, pipe) in pipes.iter_mut().enumerate() {
            pipe.flow = self.flow_in(index);
        }
    }

    #[inline]
    pub fn leaving(&self, vertex: usize) -> Range<usize> {
        self.starts[vertex] as usize..self.starts[vertex + 1] as usize
    }

    /// How many arcs with room lead from the source to each vertex. It stops at the goal.
    pub fn levels(&self, source: usize, goal: Option<usize>) -> Vec<u32> {
        let mut levels = vec![UNREACHED; self.vertices()];
        levels[source] = 0;
        let (mut queue, mut next) = (vec![source as u32], 0);
        while let Some(&vertex) = queue.get(next) {
            next += 1;
            let level = levels[vertex as usize] + 1;
            for arc in &self.arcs[self.leaving(vertex as usize)] {
                if (arc.room > C::default()) & (levels[arc.to as usize] == UNREACHED) {
                    levels[arc.to as usize] = level;
                    if Some(arc.to as usize) == goal {
                        return levels;
                    }
                    queue.push(arc.to);
                }
            }
        }
        levels
    }

    /// Sends up to `limit`, until every path from level 0 to the sink that rises one level at each
    /// step is full, or it has no `steps` left. It searches back from the sink, as every vertex with a level
    /// had a way there. A vertex gathers all that it can before it hands that on.
    /// `is_usable(from, arc, to)` tells whether the reverse of that arc may be taken. O(n m).
    pub fn send_blocking_flow(
        &mut self,
        mut levels: Vec<u32>,
        sink: usize,
        limit: C,
        steps: &mut usize,
        is_usable: impl Fn(usize, usize, usize) -> bool,
    ) -> C {
        let zero = C::default();
        let mut untried = self.starts.clone();
        // The arcs from the sink back to `vertex`, each with what its head wants and has gathered.
        let mut path: Vec<(usize, C, C)> = Vec::new();
        let (mut vertex, mut wanted, mut gathered) = (sink, limit, zero);
        loop {
            if levels[vertex] == 0 {
                gathered = wanted;
            } else if gathered < wanted && *steps > 0 {
                let way_in = (untried[vertex] as usize..self.leaving(vertex).end).find(|&index| {
                    let FlowArc { to, reverse, .. } = self.arcs[index];
                    levels[to as usize] == levels[vertex] - 1
                        && is_usable(vertex, index, to as usize)
                        && self.arcs[reverse as usize].room > zero
                });
                if let Some(index) = way_in {
                    let FlowArc { to, reverse, .. } = self.arcs[index];
                    untried[vertex] = index as u32;
                    path.push((reverse as usize, wanted, gathered));
                    wanted = self.arcs[reverse as usize].room.min(wanted - gathered);
                    (vertex, gathered) = (to as usize, zero);
                    *steps -= 1;
                    continue;
                }
                levels[vertex] = UNREACHED;
            }
            let Some((arc, head_wants, head_has)) = path.pop() else { return gathered };
            self.send(arc, gathered);
            vertex = self.arcs[arc].to as usize;
            (wanted, gathered) = (head_wants, head_has + gathered);
        }
    }

    #[inline]
    pub fn send(&mut self, index: usize, amount: C) {
        let FlowArc { reverse, room, .. } = self.arcs[index];
        self.arcs[index].room = room - amount;
        self.arcs[reverse as usize].room = self.arcs[reverse as usize].room + amount;
    }
}

#[inline]
#[track_caller]
pub(super) fn check_ends(vertices: usize, source: usize, sink: usize) {
    assert!(source.max(sink) < vertices, "the source or the sink is not in 0..{vertices}");
    assert!(source != sink, "the source is the sink");
}
