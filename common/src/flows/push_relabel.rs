//! Maximum flow by push-relabel, with a queue and global relabelling, from both ends.
//!
//! The source hands out an excess and the sink a deficit, and those cancel where they meet. A sweep
//! moves either toward the other. Small amounts that come together go on as one, so no long path is
//! walked again for each of them. One amount is slow to spread over many vertices, but those are quick
//! to come to it, which is why the two take turns.

use super::imbalance::{Imbalance, Side};
use super::residual::{Residual, UNREACHED};
use crate::numbers::Integer;
use std::collections::VecDeque;
use std::mem::replace;
use std::ops::Sub;

/// So many sweeps move the deficit, each after one that moves the excess. From then on no level
/// falls, which bounds the time.
const DEFICIT_TURNS: usize = 4;

/// Sends as much of `limit` as can be sent, and gives that amount. O(n^3 + n m).
pub(super) fn push_relabel<C: Integer + Sub<Output = C>>(
    residual: &mut Residual<C>,
    source: usize,
    sink: usize,
    limit: C,
) -> C {
    let mut imbalance = Imbalance::new(residual, source, sink, limit);
    for turn in 0.. {
        let is_deficits = turn % 2 == 1 && turn / 2 < DEFICIT_TURNS;
        if !sweep(&mut imbalance, if is_deficits { Side::Deficit } else { Side::Excess }) {
            break;
        }
    }
    limit - imbalance.take_back()
}

/// Pushes from every vertex, the furthest first, and then from each that gets more. It stops once that
/// has cost about as much as finding the levels afresh. False if the two sides cannot meet.
fn sweep<C: Integer + Sub<Output = C>>(imbalance: &mut Imbalance<C>, side: Side) -> bool {
    let (mut levels, order) = levels(imbalance, side);
    if !order.iter().any(|&vertex| imbalance.holds(side, vertex as usize)) {
        return false;
    }
    let vertices = levels.len();
    let mut untried = imbalance.residual.starts.clone();
    let mut is_queued = vec![true; vertices];
    let mut queue = VecDeque::from_iter(order.into_iter().rev());
    let (mut unvisited, mut work) = (queue.len(), 0);
    let most_work = (vertices + imbalance.residual.arcs.len()) / 2;
    while unvisited > 0 || work < most_work {
        let Some(vertex) = queue.pop_front().map(|vertex| vertex as usize) else { break };
        (is_queued[vertex], unvisited) = (false, unvisited.saturating_sub(1));
        imbalance.cancel(vertex);
        let leaving = imbalance.residual.leaving(vertex);
        while imbalance.holds(side, vertex) && (levels[vertex] as usize) < vertices {
            let level_beyond = |index| {
                let has_room = imbalance.room(side, index) > C::default();
                let level = levels[imbalance.residual.arcs[index].to as usize];
                if has_room {
                    level
                } else {
                    UNREACHED
                }
            };
            let mut rest = untried[vertex] as usize..leaving.end;
            if let Some(index) = rest.find(|&index| level_beyond(index) < levels[vertex]) {
                let to = imbalance.push(side, vertex, index, imbalance.room(side, index));
                if !replace(&mut is_queued[to], true) {
                    queue.push_back(to as u32);
                }
                (untried[vertex], work) = (index as u32, work + 1);
            } else {
                let lowest = leaving.clone().map(level_beyond).min().unwrap_or(UNREACHED);
                levels[vertex] = lowest.saturating_add(1);
                (untried[vertex], work) = (leaving.start as u32, work + leaving.len());
            }
        }
    }
    true
}

/// In how many steps this side could go from each vertex to the other side, and the vertices from
/// which it can, the nearest first.
fn levels<C: Integer + Sub<Output = C>>(
    imbalance: &Imbalance<C>,
    side: Side,
) -> (Vec<u32>, Vec<u32>) {
    let (residual, other) = (&imbalance.residual, side.other());
    let mut levels = vec![UNREACHED; residual.vertices()];
    let mut order = Vec::new();
    for vertex in (0..residual.vertices()).filter(|&vertex| imbalance.holds(other, vertex)) {
        levels[vertex] = 0;
        order.push(vertex as u32);
    }
    let mut next = 0;
    while let Some(&vertex) = order.get(next) {
        next += 1;
        for index in residual.leaving(vertex as usize) {
            let to = residual.arcs[index].to;
            if levels[to as usize] == UNREACHED && imbalance.room(other, index) > C::default() {
                levels[to as usize] = levels[vertex as usize] + 1;
                order.push(to);
            }
        }
    }
    (levels, order)
}

/// Dinic's algorithm finishes any small network by itself, so these come here directly.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Random;
    use crate::flows::Pipe;

    const SOURCE: usize = 0;
    const SINK: usize = 1;

    #[test]
    fn it_sends_what_the_least_cut_allows_and_leaves_nothing_on_the_way() {
        let mut random = Random::with_seed(1);
        for _ in 0..20_000 {
            let (size, limit) = (random.range(2..9), random.pick(&[7, 100, u8::MAX]));
            let mut pipes = Vec::new();
            for _ in 0..random.range(0..4 * size) {
                let capacity = random.pick(&[0, 1, 2, 3, 9, 90, u8::MAX]);
                pipes.push(Pipe::new(size, random.range(0..size), random.range(0..size), capacity));
            }
            let mut least = i32::from(limit);
            for side in (0..1 << size).filter(|side| side % 4 == 1 << SOURCE) {
                let cut = pipes.iter().filter(|it| (side >> it.from) & !(side >> it.to) & 1 == 1);
                least = least.min(cut.map(|pipe| i32::from(pipe.capacity)).sum());
            }
            let mut residual = Residual::new(size, pipes.iter().copied());
            assert_eq!(i32::from(push_relabel(&mut residual, SOURCE, SINK, limit)), least);
            residual.write_flows(&mut pipes);
            let mut gains = vec![0; size];
            (gains[SOURCE], gains[SINK]) = (least, -least);
            for Pipe { from, to, capacity, flow } in pipes {
                assert!(flow <= capacity);
                gains[from] -= i32::from(flow);
                gains[to] += i32::from(flow);
            }
            assert_eq!(gains, vec![0; size]);
        }
    }
}
