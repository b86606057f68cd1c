//! Flows at the ends of their types, and what they refuse.

use super::support::{for_sizes, panic_of};
use common::flows::*;
use common::graphs::Graph;
use common::BitSet;
use std::ops::RangeInclusive;

const E18: i64 = 10_i64.pow(18);

#[test]
fn a_narrow_flow_is_the_wide_one_or_is_refused() {
    for_sizes(2..7, |random, size| {
        let any_edge =
            |_| (random.range(0..size), random.range(0..size), random.pick(&[1, 90, 127, 255_u8]));
        let edges = Vec::from_iter((0..3 * size).map(any_edge));
        let wide = Vec::from_iter(edges.iter().map(|edge| (edge.0, edge.1, i64::from(edge.2))));
        let flow = || FlowNetwork::from_graph(&Graph::directed(size, &edges)).max_flow(0, 1);
        match u8::try_from(FlowNetwork::from_graph(&Graph::directed(size, &wide)).max_flow(0, 1)) {
            Ok(amount) => assert_eq!(flow(), amount),
            Err(_) => assert!(panic_of(flow).contains("overflows")),
        }
        let cut = || global_minimum_cut(&Graph::undirected(size, &edges)).unwrap().0;
        match u8::try_from(global_minimum_cut(&Graph::undirected(size, &wide)).unwrap().0) {
            Ok(weight) => assert_eq!(cut(), weight),
            Err(_) => assert!(panic_of(cut).contains("overflows")),
        }
    });
}

fn with_costs(vertices: usize, edges: &[(usize, usize, i64, i64)]) -> CostNetwork {
    let mut network = CostNetwork::new(vertices);
    for &(from, to, capacity, cost) in edges {
        network.add_edge(from, to, capacity, cost);
    }
    network
}

#[test]
fn only_the_final_cost_need_fit() {
    const E17: i64 = 10_i64.pow(17);
    assert_eq!(
        with_costs(2, &[(0, 1, E17, -E17), (0, 1, E17, E17), (0, 1, 1, 5)]).max_flow(0, 1),
        (2 * E17 + 1, 5)
    );
    let gaining_cycle = [(0, 2, i64::MAX, -7), (0, 2, i64::MAX, -6), (2, 0, 3, 1), (2, 1, 1, 0)];
    assert_eq!(with_costs(3, &gaining_cycle).max_flow(0, 1), (1, -7 - 3 * 6));
    assert!(
        panic_of(|| with_costs(2, &[(0, 1, E17, E17)]).max_flow(0, 1)).contains("cost of the flow")
    );
    assert!(panic_of(|| with_costs(2, &[(0, 1, i64::MAX, 0); 2]).max_flow(0, 1))
        .contains("flow overflows"));
    assert_eq!(with_costs(2, &[(0, 1, 1, i64::MIN)]).max_flow(0, 1), (1, i64::MIN));
}

#[test]
fn a_long_path_may_have_many_dear_exits() {
    const LENGTH: usize = 50_000;
    let mut network = CostNetwork::new(LENGTH + 1);
    for at in 0..LENGTH {
        network.add_edge(at, at + 1, 1, 0);
        network.add_edge(at, LENGTH, 1, 1_000_000_000 * (LENGTH - at) as i64);
    }
    assert_eq!(network.flow_up_to(0, LENGTH, 1), (1, 0));
}

#[test]
fn an_edge_that_is_never_taken_may_cost_anything() {
    for never in [E18, i64::MAX / 2, i64::MAX] {
        let mut network = with_costs(2, &[(0, 1, 1, 5), (0, 1, 1, never), (0, 1, 1, never)]);
        assert_eq!(network.flow_up_to(0, 1, 1), (1, 5));
        assert_eq!(network.flow_up_to(0, 1, 1), (1, never));
    }
}

#[test]
fn a_dear_edge_may_come_after_some_flow_was_sent() {
    let mut network = with_costs(3, &[(0, 2, 2, 3), (2, 1, 1, 4)]);
    assert_eq!(network.max_flow(0, 1), (1, 7));
    network.add_edge(2, 1, 1, i64::MAX - 3);
    assert_eq!(network.max_flow(0, 1), (1, i64::MAX));
}

/// Each edge carries nothing or one unit, and every choice is tried.
#[test]
fn costs_at_the_ends_of_the_type_are_right_or_do_not_fit() {
    let costs = [i64::MIN, -E18, -3, 0, 1, 5, E18, i64::MAX / 2, i64::MAX, i64::MAX];
    for_sizes(2..6, |random, size| {
        let any_edge = |_| (random.range(0..size), random.range(0..size), 1, random.pick(&costs));
        let edges = Vec::from_iter((0..8).map(any_edge));
        let flow_in = |set: BitSet| {
            let (mut outflows, mut cost) = (vec![0_i64; size], 0);
            for (from, to, _, price) in set.iter().map(|index| edges[index]) {
                outflows[from] += 1;
                outflows[to] -= 1;
                cost += i128::from(price);
            }
            outflows[2..].iter().all(|&it| it == 0).then_some((outflows[0], cost))
        };
        let flows = BitSet::all(edges.len()).filter_map(flow_in);
        let (amount, cost) = flows.min_by_key(|&(amount, cost)| (-amount, cost)).unwrap();
        let plain = || with_costs(size, &edges).max_flow(0, 1);
        let bounded = || {
            let mut network = BoundedNetwork::new(size);
            for &(from, to, most, cost) in &edges {
                network.add_edge(from, to, 0..=most, cost);
            }
            network.max_flow(0, 1).unwrap()
        };
        if let Ok(cost) = i64::try_from(cost) {
            assert_eq!([plain(), bounded()], [(amount, cost); 2]);
        } else {
            assert!(
                panic_of(plain).contains("overflows") && panic_of(bounded).contains("overflows")
            );
        }
    });
}

#[test]
fn the_lower_bounds_together_need_not_fit() {
    const PAIRS: usize = 20;
    let mut chain = BoundedNetwork::new(2 * PAIRS + 1);
    for pair in 0..PAIRS {
        chain.add_edge(2 * pair, 2 * pair + 1, E18..=2 * E18, 0);
        chain.add_edge(2 * pair + 1, 2 * pair + 2, 0..=i64::MAX, 0);
    }
    assert_eq!(chain.min_flow(0, 2 * PAIRS), Some((E18, 0)));
    assert_eq!(chain.max_flow(0, 2 * PAIRS), Some((2 * E18, 0)));
    assert_eq!(chain.circulate(), None);

    let mut there_and_back = BoundedNetwork::new(2);
    for _ in 0..PAIRS {
        there_and_back.add_edge(0, 1, E18..=E18, 1);
        there_and_back.add_edge(1, 0, 0..=E18, -1);
    }
    assert_eq!(there_and_back.circulate(), Some(0));
}

#[test]
fn a_global_cut_avoids_edges_of_the_greatest_weight() {
    for_sizes(2..8, |random, size| {
        let weights = [1, 2, 7, i128::MAX / 2, i128::MAX, i128::MAX];
        let any_edge = |_| (random.range(0..size), random.range(0..size), random.pick(&weights));
        let edges = Vec::from_iter((0..3 * size).map(any_edge));
        let weight = |side: BitSet| {
            let mut across = edges.iter().filter(|it| side.contains(it.0) != side.contains(it.1));
            across.try_fold(0_i128, |sum, edge| sum.checked_add(edge.2))
        };
        let cut = || global_minimum_cut(&Graph::undirected(size, &edges)).unwrap().0;
        match BitSet::all(size - 1).filter(|side| !side.is_empty()).filter_map(weight).min() {
            Some(least) => assert_eq!(cut(), least),
            None => assert!(panic_of(cut).contains("overflows")),
        }
    });
}

#[test]
fn bounds_may_have_no_upper_limit() {
    let mut network = BoundedNetwork::new(3);
    network.add_edge(0, 2, 4..=i64::MAX, -2);
    network.add_edge(2, 1, 0..=i64::MAX, 1);
    network.add_edge(0, 1, 0..=i64::MAX, -1);
    assert_eq!(network.min_flow(0, 1), Some((4, -4)));
    assert!(panic_of(|| network.max_flow(0, 1)).contains("overflows"));
}

#[test]
fn bounds_may_have_no_lower_limit() {
    for least in [i64::MIN, -i64::MAX] {
        let mut network = BoundedNetwork::new(2);
        network.add_edge(0, 1, least..=i64::MAX, 3);
        network.add_edge(1, 0, -E18..=5, 1);
        assert_eq!((network.circulate(), network.flow_on(0)), (Some(-4 * E18), -E18));
        assert_eq!(network.potentials(), [-3, 0]);
        network.add_edge(1, 0, least..=-2, 1);
        assert!(panic_of(|| network.circulate()).contains("no least value"));
    }
}

#[test]
fn a_wide_cost_is_right_unless_a_flow_does_not_fit() {
    let mut network = BoundedNetwork::new(2);
    network.add_edge(1, 0, 0..=i64::MAX, 0);
    for _ in 0..9 {
        network.add_edge(0, 1, 0..=E18, -E18);
    }
    assert_eq!(network.circulate_wide(), Some(-9 * 10_i128.pow(36)));
    assert!(panic_of(|| network.circulate()).contains("overflows an i64"));
    network.add_edge(0, 1, 0..=E18, -E18);
    assert!(panic_of(|| network.circulate_wide()).contains("the flow overflows"));
}

#[test]
fn wide_edges_that_would_gain_much_may_stay_empty() {
    let mut edges = vec![(0, 1, i64::MAX - 1, i64::MIN); 8];
    edges.push((1, 1, 2, -3));
    assert_eq!(with_costs(2, &edges).flow_up_to(0, 1, 0), (0, -6));
}

#[test]
fn projects_costs_may_cancel() {
    let mut projects = ProjectSelection::new(3);
    for (item, cost) in [(0, i64::MIN), (0, i64::MIN), (1, i64::MAX), (2, i64::MAX)] {
        projects.cost_if_taken(item, cost);
        projects.needs(0, item);
    }
    assert_eq!(projects.cheapest(), (-2, vec![true; 3]));
}

#[test]
fn what_has_no_meaning_is_refused() {
    let refusals = [
        (panic_of(|| FlowNetwork::new(2).add_edge(0, 1, -1)), "negative"),
        (panic_of(|| FlowNetwork::new(2).add_edge(0, 2, 1)), "leaves 0..2"),
        (panic_of(|| FlowNetwork::<i32>::new(2).max_flow(1, 1)), "the source is the sink"),
        (
            panic_of(|| BoundedNetwork::new(2).add_edge(0, 1, RangeInclusive::new(1, 0), 0)),
            "backward",
        ),
        (panic_of(|| BoundedNetwork::new(2).add_edge(0, 1, -1..=1, i64::MIN)), "overflows"),
        (panic_of(|| BoundedNetwork::new(2).add_edge(0, 2, 0..=1, 0)), "leaves 0..2"),
        (panic_of(|| BoundedNetwork::new(2).potentials()), "no flow"),
        (panic_of(|| BoundedNetwork::new(2).flow_on(0)), "no flow"),
        (panic_of(|| ProjectSelection::new(2).cost_of_pair(0, 1, [[1, 0], [0, 0]])), "no cut"),
        (panic_of(|| ProjectSelection::new(2).gain_if_all_left(&[0], -1)), "no cut"),
        (panic_of(|| global_minimum_cut(&Graph::undirected(2, &[(0, 1, -1)]))), "negative"),
    ];
    for (message, cause) in refusals {
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn an_edge_with_no_limit_is_never_simply_filled() {
    const MAX: i64 = i64::MAX;
    let mut endless = with_costs(4, &[(0, 1, 1, 5), (2, 3, MAX, -1), (3, 2, MAX, 0)]);
    assert!(panic_of(|| endless.max_flow(0, 1)).contains("no least value"));
    let mut free_cycle = with_costs(
        3,
        &[(1, 2, MAX, 1), (0, 2, MAX, 3), (2, 1, 2, 4), (2, 0, MAX, -3), (0, 1, 4, 0)],
    );
    assert_eq!(free_cycle.max_flow(0, 1), (6, 14));
    assert!(free_cycle.edges().iter().all(|edge| edge.flow <= 6));
    assert_eq!(with_costs(2, &[(0, 1, MAX, 2)]).slope_up_to(0, 1, 5), [(0, 0), (5, 10)]);

    let mut endless = BoundedNetwork::new(1);
    endless.add_edge(0, 0, 1..=MAX, -1);
    assert!(panic_of(|| endless.circulate()).contains("no least value"));

    let mut too_much = BoundedNetwork::new(6);
    for middle in [2, 4] {
        too_much.add_edge(0, middle, 0..=MAX, 0);
        too_much.add_edge(middle, middle + 1, MAX / 2 + 1..=MAX, 0);
        too_much.add_edge(middle + 1, 1, 0..=MAX, 0);
    }
    assert!(panic_of(|| too_much.min_flow(0, 1)).contains("overflows"));
}

#[test]
fn paths_refuse_flow_from_another_source() {
    let mut network = FlowNetwork::from_graph(&Graph::directed(3, &[(0, 2, 1), (1, 2, 5)]));
    assert_eq!((network.max_flow(0, 2), network.max_flow(1, 2)), (1, 5));
    assert!(panic_of(|| network.paths(0, 2)).contains("this source"));
}
