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
    /// step is full. It searches back from the sink, as every vertex with a level had a way there.
    /// `is_usable(from, arc, to)` tells whether the reverse of that arc may be taken. O(n m).
    pub fn send_blocking_flow(
        &mut self,
        mut levels: Vec<u32>,
        sink: usize,
        limit: C,
        is_usable: impl Fn(usize, usize, usize) -> bool,
    ) -> C {
        let zero = C::default();
        let mut untried = self.starts.clone();
        // The arcs of the path, from the sink back to `vertex`, each pointing toward the sink.
        let mut path: Vec<usize> = Vec::new();
        let (mut vertex, mut sent) = (sink, zero);
        while sent < limit {
            if levels[vertex] == 0 {
                let rooms = path.iter().map(|&step| self.arcs[step].room);
                let amount = rooms.fold(limit - sent, C::min);
                path.iter().for_each(|&step| self.send(step, amount));
                sent = sent + amount;
                if let Some(full) = path.iter().position(|&step| self.arcs[step].room == zero) {
                    vertex = self.arcs[path[full]].to as usize;
                    path.truncate(full);
                }
                continue;
            }
            let way_in = (untried[vertex] as usize..self.leaving(vertex).end).find(|&index| {
                let FlowArc { to, reverse, .. } = self.arcs[index];
                levels[to as usize] == levels[vertex] - 1
                    && is_usable(vertex, index, to as usize)
                    && self.arcs[reverse as usize].room > zero
            });
            if let Some(index) = way_in {
                untried[vertex] = index as u32;
                path.push(self.arcs[index].reverse as usize);
                vertex = self.arcs[index].to as usize;
            } else {
                levels[vertex] = UNREACHED;
                let Some(step) = path.pop() else { break };
                vertex = self.arcs[step].to as usize;
            }
        }
        sent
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
