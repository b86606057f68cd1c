//! A pseudoflow, in which a vertex may get more or less than it sends, and the way back to a flow.

use super::residual::Residual;
use crate::numbers::Integer;
use std::ops::Sub;

/// An excess moves along the flow that is sent, and a deficit against it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Excess,
    Deficit,
}

impl Side {
    #[inline]
    pub fn other(self) -> Self {
        if self == Self::Excess {
            Self::Deficit
        } else {
            Self::Excess
        }
    }
}

pub(super) struct Imbalance<'a, C> {
    pub residual: &'a mut Residual<C>,
    /// Each arc's room before anything was pushed.
    first_rooms: Vec<C>,
    /// Each vertex's excess, and each one's deficit. Both have the same sum, which never grows, so
    /// nothing overflows.
    held: [Vec<C>; 2],
}

impl<'a, C: Integer + Sub<Output = C>> Imbalance<'a, C> {
    /// Gives the source an excess of `amount` and the sink a deficit, and each hands on what it can.
    pub fn new(residual: &'a mut Residual<C>, source: usize, sink: usize, amount: C) -> Self {
        let first_rooms = residual.arcs.iter().map(|arc| arc.room).collect();
        let held = [(); 2].map(|()| vec![C::default(); residual.vertices()]);
        let mut new = Self { residual, first_rooms, held };
        for (side, end) in [(Side::Excess, source), (Side::Deficit, sink)] {
            new.held[side as usize][end] = amount;
            for index in new.residual.leaving(end) {
                new.push(side, end, index, new.room(side, index));
            }
        }
        new
    }

    pub fn holds(&self, side: Side, vertex: usize) -> bool {
        self.held[side as usize][vertex] > C::default()
    }

    /// How much of this side could cross an arc.
    pub fn room(&self, side: Side, index: usize) -> C {
        self.residual.arcs[self.carrier(side, index)].room
    }

    /// Moves up to `most` of what a vertex holds across one of its arcs, and gives the far end.
    pub fn push(&mut self, side: Side, from: usize, index: usize, most: C) -> usize {
        let (held, to) = (&mut self.held[side as usize], self.residual.arcs[index].to as usize);
        let amount = held[from].min(most);
        held[from] = held[from] - amount;
        held[to] = held[to] + amount;
        self.residual.send(self.carrier(side, index), amount);
        to
    }

    /// Sets a vertex's excess against its deficit.
    pub fn cancel(&mut self, vertex: usize) {
        let both = self.held[0][vertex].min(self.held[1][vertex]);
        for held in &mut self.held {
            held[vertex] = held[vertex] - both;
        }
    }

    /// Once no excess can reach a deficit, returns each to its end by the way that it came, and gives
    /// the amount. What stays sent has no cycle. O(n m), and O(n + m) if there was none.
    pub fn take_back(mut self) -> C {
        let mut order = self.remove_cycles();
        for side in [Side::Excess, Side::Deficit] {
            for &vertex in &order {
                if self.holds(side, vertex) {
                    for index in self.residual.leaving(vertex) {
                        self.push(
                            side,
                            vertex,
                            index,
                            self.sent(self.carrier(side.other(), index)),
                        );
                    }
                }
            }
            order.reverse();
        }
        self.held[0].iter().fold(C::default(), |sum, &excess| sum + excess)
    }

    /// Takes back what was sent round in cycles, by a depth-first search. It gives the vertices, each
    /// after all that it sends to.
    fn remove_cycles(&mut self) -> Vec<usize> {
        let vertices = self.residual.vertices();
        let mut untried = self.residual.starts.clone();
        let (mut is_on_path, mut is_done) = (vec![false; vertices], vec![false; vertices]);
        // Each vertex of the path goes on by its first untried arc.
        let (mut path, mut order) = (Vec::new(), Vec::with_capacity(vertices));
        for root in 0..vertices {
            if !is_done[root] {
                path.push(root);
            }
            while let Some(&vertex) = path.last() {
                is_on_path[vertex] = true;
                let end_of = |index: usize| self.residual.arcs[index].to as usize;
                let mut rest = untried[vertex] as usize..self.residual.leaving(vertex).end;
                let Some(index) =
                    rest.find(|&it| self.sent(it) > C::default() && !is_done[end_of(it)])
                else {
                    is_done[vertex] = true;
                    order.extend(path.pop());
                    continue;
                };
                untried[vertex] = index as u32;
                let to = end_of(index);
                if is_on_path[to] {
                    let start = path.iter().rposition(|&it| it == to).unwrap_or(0);
                    let rooms = path[start..].iter().map(|&it| self.sent(untried[it] as usize));
                    let amount = rooms.fold(self.sent(index), C::min);
                    for member in path.drain(start..) {
                        is_on_path[member] = false;
                        let back = self.residual.arcs[untried[member] as usize].reverse;
                        self.residual.send(back as usize, amount);
                    }
                }
                path.push(to);
            }
        }
        order
    }

    /// What has been sent along an arc, beyond what came back.
    fn sent(&self, index: usize) -> C {
        self.first_rooms[index] - self.residual.arcs[index].room.min(self.first_rooms[index])
    }

    /// The arc along which flow is sent when this side crosses the given one.
    fn carrier(&self, side: Side, index: usize) -> usize {
        if side == Side::Excess {
            index
        } else {
            self.residual.arcs[index].reverse as usize
        }
    }
}
