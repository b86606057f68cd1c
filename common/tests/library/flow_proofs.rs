//! Flows in networks that are too large to try every flow. A cut that is full proves a flow the greatest,
//! and potentials prove it the cheapest.

use super::for_sizes;
use common::chance::Random;
use common::flows::*;

const SOURCE: usize = 0;
const SINK: usize = 1;
/// The source and the sink are joined to no vertex that is within so many places of the middle.
const LONG: usize = 14;

/// What leaves each vertex, less what enters it.
fn outflows(size: usize, flows: impl Iterator<Item = (usize, usize, i64)>) -> Vec<i128> {
    let mut outflows = vec![0; size];
    for (from, to, flow) in flows {
        outflows[from] += i128::from(flow);
        outflows[to] -= i128::from(flow);
    }
    outflows
}

fn outflows_of_amount(size: usize, amount: i64) -> Vec<i128> {
    [vec![amount.into(), (-amount).into()], vec![0; size - 2]].concat()
}

/// Each edge stays near its place in a row of vertices, with the source and the sink far apart.
fn any_long_edges(random: &mut Random, size: usize) -> Vec<(usize, usize)> {
    let mut edges = Vec::new();
    for at in 2..size {
        for _ in 0..random.range(2..7) {
            edges.push((at, (at + random.range(0..5_usize)).clamp(4, size + 1) - 2));
        }
        let end = if at < size / 2 - LONG { SOURCE } else { SINK };
        if at.abs_diff(size / 2) > LONG {
            edges.push(random.pick(&[(end, at), (at, end)]));
        }
    }
    edges
}

#[test]
fn a_flow_along_long_paths_fills_a_cut() {
    for_sizes(40..52, |random, size| {
        let most = random.pick(&[3, 100, 1 << 55]);
        let (mut network, mut is_undirected) = (FlowNetwork::new(size), Vec::new());
        for (from, to) in any_long_edges(random, size) {
            let is_unlimited =
                from.abs_diff(size / 2) > 2 && to.abs_diff(size / 2) > 2 && random.range(0..4) == 0;
            let capacity = if is_unlimited { i64::MAX } else { random.range(0..=most) };
            is_undirected.push(random.range(0..3) == 0);
            if is_undirected[is_undirected.len() - 1] {
                network.add_undirected_edge(from, to, capacity);
            } else {
                network.add_edge(from, to, capacity);
            }
        }
        let check = |network: &FlowNetwork<i64>, amount| {
            assert!(network.edges().iter().all(|edge| (0..=edge.capacity).contains(&edge.flow)));
            let flows = network.edges().iter().map(|edge| (edge.from, edge.to, edge.flow));
            assert_eq!(outflows(size, flows), outflows_of_amount(size, amount));
            assert_eq!(network.paths(SOURCE, SINK).iter().map(|path| path.0).sum::<i64>(), amount);
        };
        let limit = random.range(0..2 * most);
        let first = network.flow_up_to(SOURCE, SINK, limit);
        check(&network, first);
        let amount = first + network.max_flow(SOURCE, SINK);
        check(&network, amount);
        assert_eq!(first, limit.min(amount));
        let side = network.source_side(SOURCE);
        let across = network.edges().iter().zip(is_undirected).filter(|(edge, is_undirected)| {
            side[edge.from] != side[edge.to] && (side[edge.from] || *is_undirected)
        });
        assert!(side[SOURCE] && !side[SINK]);
        assert_eq!(across.map(|(edge, _)| edge.capacity).sum::<i64>(), amount);
        assert_eq!(network.flow_up_to(SINK, SOURCE, amount), amount);
    });
}

#[test]
fn a_narrow_type_holds_a_flow_along_long_paths() {
    for_sizes(40..44, |random, size| {
        let (mut narrow, mut wide) = (FlowNetwork::<u8>::new(size), FlowNetwork::new(size));
        for (from, to) in any_long_edges(random, size) {
            let capacity = random.pick(&[1, 40, 90, 255]);
            narrow.add_undirected_edge(from, to, capacity);
            wide.add_undirected_edge(from, to, i64::from(capacity));
        }
        let sent = narrow.flow_up_to(SOURCE, SINK, u8::MAX);
        assert_eq!(i64::from(sent), wide.max_flow(SOURCE, SINK).min(255));
    });
}

#[test]
fn a_chain_of_projects_costs_what_a_recurrence_finds() {
    for_sizes(100..104, |random, size| {
        let (mut projects, run) = (ProjectSelection::new(size), random.range(1..60_usize));
        // The least cost so far, if the last item is left and if it is taken.
        let mut least = [0, 0];
        for item in 0..size {
            let cost = random.range(-2..9) * if item / run % 2 == 0 { 1 } else { -1 };
            projects.cost_if_taken(item, cost);
            if item > 0 {
                let [falling, rising] = [(); 2].map(|()| random.range(20..400));
                projects.cost_of_pair(item - 1, item, [[0, rising], [falling, 0]]);
                least = [least[0].min(least[1] + falling), least[1].min(least[0] + rising)];
            }
            least[1] += cost;
        }
        assert_eq!(projects.cheapest().0, least[0].min(least[1]));
    });
}

/// Its ends, its bounds and its cost.
type Edge = (usize, usize, i64, i64, i64);

/// Zadeh's network, in which each cheapest path carries one unit. Capacities and costs double from one
/// pair of vertices to the next.
fn doubling(pairs: usize) -> Vec<Edge> {
    let (left, right, mut edges) = (|pair| 2 + 2 * pair, |pair| 3 + 2 * pair, Vec::new());
    for pair in 0..pairs {
        let (supply, demand) = match pair {
            0 => (1, 2),
            1 => (3, 2),
            _ => (5 << (pair - 2), 5 << (pair - 2)),
        };
        edges.extend([(SOURCE, left(pair), 0, supply, 0), (right(pair), SINK, 0, demand, 0)]);
        for other in (0..pairs).filter(|&other| other != pair || pair == 0) {
            edges.push((left(pair), right(other), 0, i64::MAX, (1 << pair.max(other)) - 1));
        }
    }
    edges
}

fn bounded(size: usize, edges: &[Edge]) -> BoundedNetwork {
    let mut network = BoundedNetwork::new(size);
    for &(from, to, least, most, cost) in edges {
        network.add_edge(from, to, least..=most, cost);
    }
    network
}

/// Checks that the last answer is the cheapest flow with these outflows, and gives its cost.
fn proven_cost(network: &BoundedNetwork, edges: &[Edge], wanted: &[i128]) -> i128 {
    let (potentials, mut total) = (network.potentials(), 0);
    for (edge, &(from, to, least, most, cost)) in edges.iter().enumerate() {
        let (flow, reduced) = (network.flow_on(edge), cost + potentials[from] - potentials[to]);
        assert!((least..=most).contains(&flow));
        assert!((flow == least || reduced <= 0) && (flow == most || reduced >= 0));
        total += i128::from(flow) * i128::from(cost);
    }
    let flows = edges.iter().enumerate().map(|(edge, it)| (it.0, it.1, network.flow_on(edge)));
    assert_eq!(outflows(wanted.len(), flows), wanted);
    total
}

#[test]
fn potentials_prove_a_flow_with_any_bounds() {
    for_sizes(1..10, |random, size| {
        let (most, dearest) = (random.pick(&[2, 1000, 1 << 55]), random.pick(&[0, 3, 1 << 55]));
        let (mut edges, mut flows) = (Vec::new(), Vec::new());
        for _ in 0..random.range(0..5 * size) {
            let (from, to) = (random.range(0..size), random.range(0..size));
            let mut amounts = [(); 3].map(|()| random.range(-most..=most));
            amounts.sort();
            edges.push((from, to, amounts[0], amounts[2], random.range(-dearest..=dearest)));
            flows.push((from, to, amounts[1]));
        }
        let (mut network, supplies) = (bounded(size, &edges), outflows(size, flows.into_iter()));
        for (vertex, &supply) in supplies.iter().enumerate() {
            network.add_supply(vertex, supply as i64);
        }
        assert_eq!(network.circulate_wide(), Some(proven_cost(&network, &edges, &supplies)));
    });
}

/// Without scaling, this would not end.
#[test]
fn capacities_and_costs_may_double() {
    const PAIRS: usize = 40;
    let (size, amount) = (2 + 2 * PAIRS, (5 << (PAIRS - 2)) - 2);
    let mut edges = doubling(PAIRS);
    let mut network = bounded(size, &edges);
    network.add_supply(SOURCE, amount);
    network.add_supply(SINK, -amount);
    let cost = network.circulate_wide().unwrap();
    assert_eq!(cost, proven_cost(&network, &edges, &outflows_of_amount(size, amount)));
    network.add_supply(SOURCE, 1);
    network.add_supply(SINK, -1);
    assert_eq!(network.circulate_wide(), None);

    // The same flow, drawn round by an edge that gains more than any path costs.
    let gain = 1 << (PAIRS + 8);
    edges.push((SINK, SOURCE, 0, amount, -gain));
    let gained = i128::from(amount) * i128::from(gain);
    assert_eq!(bounded(size, &edges).circulate_wide(), Some(cost - gained));
}

#[test]
fn scaling_finds_what_the_cheapest_paths_do() {
    const PAIRS: usize = 10;
    for_sizes(0..2, |random, more_edges| {
        let (size, mut edges) = (2 + 2 * PAIRS, doubling(PAIRS));
        for _ in 0..5 * more_edges {
            let (from, to) = (random.range(0..size), random.range(0..size));
            edges.push((from, to, 0, random.range(0..9), random.range(-50..500)));
        }
        let mut network = CostNetwork::new(size);
        for &(from, to, _, capacity, cost) in &edges {
            network.add_edge(from, to, capacity, cost);
        }
        let (limit, mut by_paths) = (random.range(500..1400), network.clone());
        let first = network.flow_up_to(SOURCE, SINK, limit);
        assert_eq!(by_paths.slope_up_to(SOURCE, SINK, limit).pop(), Some(first));
        let rest = network.max_flow(SOURCE, SINK);
        assert_eq!(by_paths.slope(SOURCE, SINK).pop(), Some(rest));

        let (mut network, amount) = (bounded(size, &edges), first.0 + rest.0);
        assert_eq!(network.max_flow(SOURCE, SINK), Some((amount, first.1 + rest.1)));
        let cost = proven_cost(&network, &edges, &outflows_of_amount(size, amount));
        assert_eq!(cost, (first.1 + rest.1).into());
    });
}
