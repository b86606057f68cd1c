//! Flows and cuts, against trying every cut, every flow and every choice.

use super::for_sizes;
use common::chance::Random;
use common::flows::*;
use common::graphs::Graph;
use common::BitSet;
use itertools::Itertools;
use std::collections::BTreeMap;

const SOURCE: usize = 0;
const SINK: usize = 1;

type Edges = Vec<(usize, usize, i64)>;

fn any_edges(random: &mut Random, size: usize, most: usize) -> Edges {
    let count = random.range(0..=most);
    (0..count).map(|_| (random.range(0..size), random.range(0..size), random.range(0..4))).collect()
}

fn leaving(edges: &Edges, side: impl Fn(usize) -> bool) -> i64 {
    edges.iter().filter(|edge| side(edge.0) && !side(edge.1)).map(|edge| edge.2).sum()
}

/// What leaves each vertex, less what enters it.
fn outflows(size: usize, edges: &Edges, flows: &[i64]) -> Vec<i64> {
    let mut outflows = vec![0; size];
    for (edge, flow) in edges.iter().zip(flows) {
        outflows[edge.0] += flow;
        outflows[edge.1] -= flow;
    }
    outflows
}

fn outflows_of_amount(size: usize, amount: i64) -> Vec<i64> {
    [vec![amount, -amount], vec![0; size - 2]].concat()
}

#[test]
fn the_greatest_flow_fills_the_least_cut() {
    for_sizes(2..9, |random, size| {
        let edges = any_edges(random, size, 5 * size);
        let sides = BitSet::all(size).filter(|side| side.contains(SOURCE) && !side.contains(SINK));
        let weight = |side: BitSet| leaving(&edges, |vertex| side.contains(vertex));
        let least_cut = sides.min_by_key(|&side| (weight(side), side.len())).unwrap();

        // Some is sent before the later edges come.
        let (earlier, later) = edges.split_at(random.range(0..=edges.len()));
        let mut network = FlowNetwork::from_graph(&Graph::directed(size, earlier));
        let first = network.flow_up_to(SOURCE, SINK, 2);
        assert!(first == 2 || !network.source_side(SOURCE)[SINK]);
        for (&(from, to, capacity), index) in later.iter().zip(earlier.len()..) {
            assert_eq!(network.add_edge(from, to, capacity), index);
        }
        let amount = first + network.max_flow(SOURCE, SINK);
        assert_eq!(amount, weight(least_cut));
        assert!(network.source_side(SOURCE).iter().positions(|&is_in| is_in).eq(least_cut));
        assert_eq!(
            network.cut_edges(SOURCE).iter().map(|&edge| edges[edge].2).sum::<i64>(),
            amount
        );
        let flows = Vec::from_iter((0..edges.len()).map(|edge| network.flow_on(edge)));
        assert!(flows.iter().zip(&edges).all(|(flow, edge)| (0..=edge.2).contains(flow)));
        assert_eq!(outflows(size, &edges, &flows), outflows_of_amount(size, amount));

        let mut unused =
            edges.iter().map(|edge| (edge.0, edge.1)).zip(flows).into_grouping_map().sum();
        let paths = network.paths(SOURCE, SINK);
        assert_eq!(paths.iter().map(|path| path.0).sum::<i64>(), amount);
        for (carried, path) in paths {
            assert!(carried > 0 && path.iter().all_unique());
            assert_eq!((path[0], path[path.len() - 1]), (SOURCE, SINK));
            path.into_iter()
                .tuple_windows()
                .for_each(|step| *unused.get_mut(&step).unwrap() -= carried);
        }
        assert!(unused.values().all(|&flow| flow >= 0));
    });
}

#[test]
fn paths_leave_out_a_circle() {
    let mut network = FlowNetwork::new(4);
    for (from, to, flow) in [(0, 2, 1), (2, 1, 1), (2, 3, 5), (3, 2, 5), (2, 2, 1)] {
        let edge = network.add_edge(from, to, 0);
        network.change_edge(edge, 9, flow);
    }
    assert_eq!(network.paths(SOURCE, SINK), [(1, vec![0, 2, 1])]);
    assert_eq!(network.max_flow(SOURCE, SINK), 8);
}

#[test]
fn undirected_cuts_are_the_least() {
    for_sizes(1..8, |random, size| {
        let edges = any_edges(random, size, 4 * size);
        let graph = Graph::undirected(size, &edges);
        let across =
            |side: &dyn Fn(usize) -> bool| leaving(&edges, side) + leaving(&edges, |it| !side(it));
        let weight = |side: BitSet| across(&|vertex| side.contains(vertex));
        let sides = BitSet::all(size).filter(|side| side.contains(SOURCE) && side.len() < size);
        let cut = global_minimum_cut(&graph);
        assert_eq!(cut.as_ref().map(|cut| cut.0), sides.clone().map(weight).min());
        if let Some((least, found)) = cut {
            assert!(!found.iter().all_equal() && across(&|vertex| found[vertex]) == least);
            let parting = sides.filter(|side| !side.contains(SINK)).map(weight).min();
            let mut added = FlowNetwork::new(size);
            for &(one, other, capacity) in &edges {
                added.add_undirected_edge(one, other, capacity);
            }
            for mut network in [FlowNetwork::from_graph(&graph), added] {
                let amount = network.flow_up_to(SOURCE, SINK, 1) + network.max_flow(SOURCE, SINK);
                let cut = network.cut_edges(SOURCE).into_iter().map(|edge| edges[edge].2).sum();
                let carried = network.paths(SOURCE, SINK).iter().map(|path| path.0).sum();
                assert_eq!([amount, cut, carried].map(Some), [parting; 3]);
                let (turned, flows): (Edges, Vec<_>) = network
                    .edges()
                    .iter()
                    .map(|it| ((it.from, it.to, it.capacity), it.flow))
                    .unzip();
                assert_eq!(outflows(size, &turned, &flows), outflows_of_amount(size, amount));
                assert!((0..edges.len()).all(|edge| network.flow_on(edge) <= edges[edge].2));
            }
        }
    });
}

/// For each way that the vertices can be out of balance, its least cost.
fn cheapest_by_outflows(
    size: usize,
    edges: &Edges,
    least: &[i64],
    costs: &[i64],
) -> BTreeMap<Vec<i64>, i64> {
    let mut cheapest = BTreeMap::new();
    for flows in
        edges.iter().zip(least).map(|(edge, &least)| least..=edge.2).multi_cartesian_product()
    {
        let known = cheapest.entry(outflows(size, edges, &flows)).or_insert(i64::MAX);
        *known = cost_of(&flows, costs).min(*known);
    }
    cheapest
}

fn cost_of(flows: &[i64], costs: &[i64]) -> i64 {
    flows.iter().zip(costs).map(|(flow, cost)| flow * cost).sum()
}

/// Each amount that can be sent, with its least cost.
fn by_amount(size: usize, cheapest: &BTreeMap<Vec<i64>, i64>) -> Vec<(i64, i64)> {
    let cost = |amount| Some((amount, *cheapest.get(&outflows_of_amount(size, amount))?));
    (0..30).filter_map(cost).collect()
}

#[test]
fn each_amount_is_sent_as_cheaply_as_can_be() {
    for_sizes(4..12, |random, twice_size| {
        let size = twice_size / 2;
        let edges = any_edges(random, size, 7);
        let lowest = random.pick(&[0, -3]);
        let costs = super::numbers(random, edges.len(), lowest..5);
        let expected = by_amount(size, &cheapest_by_outflows(size, &edges, &[0; 7], &costs));
        let mut network = CostNetwork::new(size);
        for (&(from, to, capacity), &cost) in edges.iter().zip(&costs) {
            network.add_edge(from, to, capacity, cost);
        }
        let is_corner = |place: usize| {
            let is_end = place == 0 || place + 1 == expected.len();
            is_end || expected[place - 1].1 + expected[place + 1].1 != 2 * expected[place].1
        };
        let corners =
            (0..expected.len()).filter(|&place| is_corner(place)).map(|place| expected[place]);
        assert_eq!(network.clone().slope(SOURCE, SINK), Vec::from_iter(corners));

        let limit = random.range(0..3_usize);
        let first = network.flow_up_to(SOURCE, SINK, limit as i64);
        assert_eq!(first, expected[limit.min(expected.len() - 1)]);
        assert!(network
            .edges()
            .iter()
            .map(|edge| (edge.from, edge.to, edge.capacity))
            .eq(edges.clone()));
        let rest = network.max_flow(SOURCE, SINK);
        let (amount, cost) = expected[expected.len() - 1];
        assert_eq!((first.0 + rest.0, first.1 + rest.1), (amount, cost));
        let flows = Vec::from_iter((0..edges.len()).map(|edge| network.flow_on(edge)));
        assert_eq!(outflows(size, &edges, &flows), outflows_of_amount(size, amount));
        assert_eq!(cost_of(&flows, &costs), cost);
    });
}

#[test]
fn lower_bounds_and_supplies_are_kept() {
    for_sizes(6..15, |random, thrice_size| {
        let size = thrice_size / 3;
        let mut edges = any_edges(random, size, 7);
        let mut least = Vec::from_iter(edges.iter().map(|edge| random.range(0..=edge.2) / 2));
        for (edge, least) in edges.iter_mut().zip(&mut least) {
            let lowered = random.pick(&[0, 0, 1, 2]);
            (edge.2, *least) = (edge.2 - lowered, *least - lowered);
        }
        let costs = super::numbers(random, edges.len(), -3..4);
        let cheapest = cheapest_by_outflows(size, &edges, &least, &costs);
        let mut network = BoundedNetwork::new(size);
        for (edge, &(from, to, most)) in edges.iter().enumerate() {
            network.add_edge(from, to, least[edge]..=most, costs[edge]);
        }
        let check_flows = |network: &BoundedNetwork, wanted: Vec<i64>| {
            let flows = Vec::from_iter((0..edges.len()).map(|edge| network.flow_on(edge)));
            assert!(
                (0..edges.len()).all(|edge| (least[edge]..=edges[edge].2).contains(&flows[edge]))
            );
            assert_eq!(cost_of(&flows, &costs), cheapest[&wanted]);
            assert_eq!(outflows(size, &edges, &flows), wanted);
        };
        let expected = by_amount(size, &cheapest);
        assert_eq!(network.max_flow(SOURCE, SINK), expected.last().copied());
        expected
            .last()
            .into_iter()
            .for_each(|most| check_flows(&network, outflows_of_amount(size, most.0)));
        assert_eq!(network.min_flow(SOURCE, SINK), expected.first().copied());
        expected
            .first()
            .into_iter()
            .for_each(|least| check_flows(&network, outflows_of_amount(size, least.0)));

        let supplies = super::numbers(random, size, -1..2);
        supplies
            .iter()
            .enumerate()
            .for_each(|(vertex, &supply)| network.add_supply(vertex, supply));
        assert_eq!(network.circulate(), cheapest.get(&supplies).copied());
        if cheapest.contains_key(&supplies) {
            check_flows(&network, supplies);
        }
    });
}

#[test]
fn the_cheapest_projects_are_chosen() {
    for_sizes(1..7, |random, size| {
        let (mut projects, choices) =
            (ProjectSelection::new(size), Vec::from_iter(BitSet::all(size)));
        let mut totals = vec![0; choices.len()];
        for _ in 0..random.range(0..3 * size) {
            let (one, other) = (random.range(0..size), random.range(0..size));
            let (any, positive) = (random.range(-9..9), random.range(0..9));
            let group = random.pick(&choices);
            let table = [[any, random.range(4..9)], [random.range(4..9), -positive]];
            let kind = random.range(0..7);
            match kind {
                0 => projects.cost_if_taken(one, any),
                1 => projects.cost_if_left(one, any),
                2 => projects.needs(one, other),
                3 => projects.cost_if_taken_without(one, other, positive),
                4 => projects.cost_of_pair(one, other, table),
                5 => projects.gain_if_all_taken(&Vec::from_iter(group), positive),
                _ => projects.gain_if_all_left(&Vec::from_iter(group), positive),
            }
            for (total, &taken) in totals.iter_mut().zip(&choices) {
                let (has_one, has_other) = (taken.contains(one), taken.contains(other));
                *total += match kind {
                    0 if has_one => any,
                    1 if !has_one => any,
                    2 if has_one && !has_other => 1_000_000,
                    3 if has_one && !has_other => positive,
                    4 => table[usize::from(has_one)][usize::from(has_other)],
                    5 if taken.is_superset(group) => -positive,
                    6 if (taken & group).is_empty() => -positive,
                    _ => 0,
                };
            }
        }
        let (least, best) =
            totals.into_iter().zip(choices).min_by_key(|it| (it.0, it.1.len())).unwrap();
        assert_eq!(
            projects.cheapest(),
            (least, (0..size).map(|item| best.contains(item)).collect())
        );
    });
}

#[test]
fn the_cover_is_the_smallest() {
    for_sizes(1..7, |random, size| {
        let edges = any_edges(random, size, 2 * size);
        let with_their_rights = |lefts: BitSet| {
            lefts.len()
                + edges
                    .iter()
                    .filter(|edge| !lefts.contains(edge.0))
                    .unique_by(|edge| edge.1)
                    .count()
        };
        let (lefts, rights) = bipartite_vertex_cover(&Graph::directed(size, &edges));
        assert!(edges.iter().all(|edge| lefts.contains(&edge.0) || rights.contains(&edge.1)));
        assert_eq!(
            Some(lefts.len() + rights.len()),
            BitSet::all(size).map(with_their_rights).min()
        );
    });
}
