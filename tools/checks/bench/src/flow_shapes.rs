//! Flows on the shapes that a setter brings to make them slow.

use crate::atcoder::{race_maximum_flow, Edges, FIRST, ROUNDS, SINK, SOURCE};
use crate::measure::Target::{AtLeast, AtMost};
use crate::measure::{on_a_large_stack, race, Report};
use common::prelude::*;

const WIDE: i64 = 1 << 40;

/// A wide path from a vertex, through as many more as its length, to the sink.
fn corridor(start: usize, length: usize) -> impl Iterator<Item = (usize, usize, i64)> {
    (start..start + length).map(|at| (at, at + 1, WIDE)).chain([(start + length, SINK, WIDE)])
}

fn fan_into_corridor(size: usize) -> Edges {
    let fan = (FIRST..FIRST + size).flat_map(|at| [(SOURCE, at, 1), (at, FIRST + size, 1)]);
    fan.chain(corridor(FIRST + size, size)).collect()
}

fn tree_into_corridor(leaves: usize) -> Edges {
    // The nodes are numbered as in a heap, and the root is the last vertex.
    let vertex = |node| FIRST + 2 * leaves - 1 - node;
    let fed = (leaves..2 * leaves).map(|leaf| (SOURCE, vertex(leaf), 1));
    let branches = (2..2 * leaves).map(|node| (vertex(node), vertex(node / 2), WIDE));
    fed.chain(branches).chain(corridor(vertex(1), leaves)).collect()
}

fn mirrored(edges: Edges) -> Edges {
    let swapped = |vertex| if vertex < FIRST { SOURCE + SINK - vertex } else { vertex };
    edges.into_iter().map(|(from, to, capacity)| (swapped(to), swapped(from), capacity)).collect()
}

fn corridor_between_fans(size: usize) -> Edges {
    let (mut edges, end) = (fan_into_corridor(size), FIRST + 2 * size);
    edges.retain(|edge| edge.1 != SINK);
    edges.extend((end + 1..=end + size).flat_map(|at| [(end, at, 1), (at, SINK, 1)]));
    edges
}

/// A copy of a small network for each moment, in which waiting is free of limits.
fn through_time(places: usize, moments: usize) -> Edges {
    let mut random = Random::with_seed(1);
    let any_road = |_| (random.range(0..places), random.range(0..places), random.range(1..50));
    let mut roads = Vec::from_iter((0..3 * places).map(any_road));
    roads.extend((1..places).map(|place| (place - 1, place, 1)));
    roads.extend((0..places).map(|place| (place, place, WIDE)));
    let vertex = |moment, place| FIRST + moment * places + place;
    let mut edges = vec![(SOURCE, FIRST, WIDE), (vertex(moments, places - 1), SINK, WIDE)];
    for moment in 0..moments {
        for &(from, to, capacity) in &roads {
            edges.push((vertex(moment, from), vertex(moment + 1, to), capacity));
        }
    }
    edges
}

pub fn corridors(report: &mut Report) {
    // Theirs takes quadratic time where the paths part after the corridor, so those are smaller.
    let shapes = [
        ("a fan and then a corridor", fan_into_corridor(50_000)),
        ("a tree and then a corridor", tree_into_corridor(65_536)),
        ("a corridor and then a fan", mirrored(fan_into_corridor(2000))),
        ("a corridor and then a tree", mirrored(tree_into_corridor(2048))),
        ("a corridor between fans", corridor_between_fans(2000)),
        ("a network through time", through_time(200, 300)),
    ];
    for (what, edges) in shapes {
        // Theirs recurses as deep as the corridor is long.
        let times = on_a_large_stack(|| race_maximum_flow(3 * ROUNDS, &edges));
        report.speed(&format!("maximum flow in {what} against ac-library"), times, AtLeast(1.0));
    }
}

/// Each item needs the next, so the best choice is the cheapest suffix.
fn choose_from_chain(costs: &[i64]) {
    let mut projects = ProjectSelection::new(costs.len());
    let (mut suffix, mut least) = (0, 0);
    for (item, &cost) in costs.iter().enumerate().rev() {
        projects.cost_if_taken(item, cost);
        if item > 0 {
            projects.needs(item - 1, item);
        }
        suffix += cost;
        least = least.min(suffix);
    }
    assert_eq!(projects.cheapest().0, least);
}

pub fn chains(report: &mut Report) {
    const ITEMS: usize = 100_000;
    let mut random = Random::with_seed(1);
    // Here each gain is spent on the next item, so one search finds the whole flow.
    let alternating = Vec::from_iter((0..ITEMS).map(|item| if item % 2 == 0 { -1 } else { 1 }));
    let halves = Vec::from_iter((0..ITEMS).map(|item| if item < ITEMS / 2 { -1 } else { 1 }));
    let any = Vec::from_iter((0..ITEMS).map(|_| random.range(-1000..=1000)));
    for (what, costs, bound) in [("gains and then costs", halves, 5.0), ("random", any, 25.0)] {
        let times = race(
            ROUNDS,
            [&mut || choose_from_chain(&costs), &mut || choose_from_chain(&alternating)],
        );
        let what = format!("a chain of projects, {what}, against one that alternates");
        report.cost(&what, times, AtMost(bound));
    }
}

/// Zadeh's network, in which each cheapest path carries one unit. Supplies and costs double from one
/// pair of vertices to the next. The potentials must prove the answer.
fn circulate_in_doubling(pairs: usize) {
    let (mut network, mut edges) = (BoundedNetwork::new(2 * pairs), Vec::new());
    let mut supplies = vec![0; 2 * pairs];
    for pair in 0..pairs {
        (supplies[pair], supplies[pairs + pair]) = match pair {
            0 => (1, -2),
            1 => (3, -2),
            _ => (5 << (pair - 2), -5 << (pair - 2)),
        };
        for other in (0..pairs).filter(|&other| other != pair || pair == 0) {
            let cost = (1 << pair.max(other)) - 1;
            network.add_edge(pair, pairs + other, 0..=i64::MAX, cost);
            edges.push((pair, pairs + other, cost));
        }
    }
    // The last two have no edge between them, and the others have one unit too few for them.
    supplies[pairs - 1] -= 1;
    supplies[2 * pairs - 1] += 1;
    for (vertex, &supply) in supplies.iter().enumerate() {
        network.add_supply(vertex, supply);
    }
    let (mut cost_left, potentials) = (network.circulate_wide().unwrap(), network.potentials());
    for (edge, (from, to, cost)) in edges.into_iter().enumerate() {
        let (flow, reduced) = (network.flow_on(edge), cost + potentials[from] - potentials[to]);
        assert!(flow.min(reduced) == 0);
        supplies[from] -= flow;
        supplies[to] += flow;
        cost_left -= i128::from(flow) * i128::from(cost);
    }
    assert!(cost_left == 0 && supplies.iter().all(|&left| left == 0));
}

pub fn doubling(report: &mut Report) {
    // A path for each unit would take 2^11 times as long. The bound is that of a fifth power.
    let times =
        race(3 * ROUNDS, [&mut || circulate_in_doubling(23), &mut || circulate_in_doubling(12)]);
    report.cost(
        "cheapest flow with doubling supplies, 46 vertices against 24",
        times,
        AtMost(26.0),
    );
}
