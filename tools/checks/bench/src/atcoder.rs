//! Flows, strong components and suffix arrays against ac-library-rs. Each side builds its own network.

use crate::measure::Target::AtLeast;
use crate::measure::{on_a_large_stack, race_to_agree, Report};
use ac_library::{lcp_array, suffix_array, MfGraph, MinCostFlowGraph, SccGraph};
use common::prelude::*;
use std::time::Duration;

pub const SOURCE: usize = 0;
pub const SINK: usize = 1;
/// The other vertices of a network are numbered from here.
pub const FIRST: usize = 2;
pub const ROUNDS: usize = 7;

pub type Edges = Vec<(usize, usize, i64)>;

/// The source feeds each of one side, and each of the other side feeds the sink.
fn two_sides(side: usize, between: impl Iterator<Item = (usize, usize)>) -> Edges {
    let ends = (FIRST..FIRST + side).flat_map(|left| [(SOURCE, left, 1), (left + side, SINK, 1)]);
    ends.chain(between.map(|(left, right)| (FIRST + left, FIRST + side + right, 1))).collect()
}

/// Each cell has edges to its neighbours. The flow enters at the top and leaves at the bottom.
fn grid(random: &mut Random, side: usize) -> Edges {
    let (cell, mut edges) = (|row, column| FIRST + row * side + column, Vec::new());
    for column in 0..side {
        edges.extend([(SOURCE, cell(0, column), 1000), (cell(side - 1, column), SINK, 1000)]);
        for row in 0..side {
            for (next_row, next_column) in four_neighbours((row, column), (side, side)) {
                edges.push((cell(row, column), cell(next_row, next_column), random.range(1..=100)));
            }
        }
    }
    edges
}

fn vertices_of(edges: &Edges) -> usize {
    edges.iter().map(|edge| edge.0.max(edge.1) + 1).max().unwrap()
}

pub fn race_maximum_flow(rounds: usize, edges: &Edges) -> [Duration; 2] {
    let vertices = vertices_of(edges);
    let ours = || {
        let mut network = FlowNetwork::new(vertices);
        for &(from, to, capacity) in edges {
            network.add_edge(from, to, capacity);
        }
        network.max_flow(SOURCE, SINK)
    };
    let theirs = || {
        let mut network = MfGraph::new(vertices);
        for &(from, to, capacity) in edges {
            network.add_edge(from, to, capacity);
        }
        network.flow(SOURCE, SINK)
    };
    race_to_agree(rounds, ours, theirs)
}

pub fn maximum_flow(report: &mut Report) {
    let mut random = Random::with_seed(1);
    let likes = (0..200_000).map(|_| (random.range(0..50_000), random.range(0..50_000)));
    let matching = two_sides(50_000, likes);
    let any_edge = |_| (random.range(0..1000), random.range(0..1000), random.range(1..1_000_000));
    let dense = Vec::from_iter((0..500_000).map(any_edge));
    for (what, edges) in
        [("a matching", matching), ("a dense graph", dense), ("a grid", grid(&mut random, 150))]
    {
        let times = race_maximum_flow(ROUNDS, &edges);
        report.speed(&format!("maximum flow in {what} against ac-library"), times, AtLeast(1.0));
    }
}

pub fn cheapest_flow(report: &mut Report) {
    let mut random = Random::with_seed(1);
    let assignment = two_sides(300, (0..300 * 300).map(|pair| (pair / 300, pair % 300)));
    for (what, edges) in [("an assignment", assignment), ("a grid", grid(&mut random, 40))] {
        let vertices = vertices_of(&edges);
        let costs = Vec::from_iter(edges.iter().map(|_| random.range(0..1_000_000_i64)));
        let ours = || {
            let mut network = CostNetwork::new(vertices);
            for (&(from, to, capacity), &cost) in edges.iter().zip(&costs) {
                network.add_edge(from, to, capacity, cost);
            }
            network.max_flow(SOURCE, SINK)
        };
        let theirs = || {
            let mut network = MinCostFlowGraph::new(vertices);
            for (&(from, to, capacity), &cost) in edges.iter().zip(&costs) {
                network.add_edge(from, to, capacity, cost);
            }
            network.flow(SOURCE, SINK, i64::MAX)
        };
        let times = race_to_agree(ROUNDS, ours, theirs);
        report.speed(&format!("cheapest flow in {what} against ac-library"), times, AtLeast(1.0));
    }
}

pub fn strong_components(report: &mut Report) {
    const EDGES: usize = 500_000;
    let mut random = Random::with_seed(1);
    for (what, vertices) in [("many small", EDGES), ("one large", EDGES / 10)] {
        let any_edge = |_| (random.range(0..vertices), random.range(0..vertices));
        let edges = Vec::from_iter((0..EDGES).map(any_edge));
        let ours = || strongly_connected_components(&Graph::directed(vertices, &edges)).len();
        let theirs = || {
            let mut graph = SccGraph::new(vertices);
            edges.iter().for_each(|&(from, to)| graph.add_edge(from, to));
            graph.scc().len()
        };
        // Theirs recurses as deep as the graph is.
        let times = on_a_large_stack(|| race_to_agree(3 * ROUNDS, ours, theirs));
        report.speed(
            &format!("strong components, {what}, against ac-library"),
            times,
            AtLeast(1.0),
        );
    }
}

pub fn suffixes(report: &mut Report) {
    const LETTERS: usize = 500_000;
    let mut random = Random::with_seed(1);
    let any = random.string(LETTERS..=LETTERS, "abcdefghijklmnopqrstuvwxyz");
    let periodic = random.string(1000..=1000, "ab").repeat(LETTERS / 1000);
    for (what, text) in [("random", any), ("periodic", periodic)] {
        let ours = || {
            let suffixes = SuffixArray::new(&text);
            (suffixes.order().to_vec(), suffixes.neighbour_prefixes())
        };
        let theirs = || {
            let order = suffix_array(&text);
            let shared = lcp_array(&text, &order);
            (order, shared)
        };
        let times = race_to_agree(3 * ROUNDS, ours, theirs);
        report.speed(
            &format!("suffixes and prefixes of a {what} text against ac-library"),
            times,
            AtLeast(1.0),
        );
    }
}
