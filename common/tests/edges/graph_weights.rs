//! Graphs and trees whose integer weights reach the ends of their type.

use crate::support::{for_sizes, panic_of};
use common::chance::Random;
use common::graphs::*;
use common::trees::{weighted_diameter, PathFolds, RootedTree};
use common::{states, BitSet};
use itertools::Itertools;
use std::fmt::Debug;
use std::panic::{catch_unwind, AssertUnwindSafe};
use std::time::Duration;

type Edges = Vec<(usize, usize, i8)>;
type Distances = Vec<Option<i64>>;

const MAX: i64 = i8::MAX as i64;

fn edges(random: &mut Random, vertices: usize, count: usize, weights: &[i8]) -> Edges {
    let mut edge = |_| (random.range(0..vertices), random.range(0..vertices), random.pick(weights));
    (0..count).map(&mut edge).collect()
}

/// By relaxing every edge n times. `None` if the distances never settle.
fn wide_distances(vertices: usize, edges: &Edges, source: usize) -> Option<Distances> {
    let mut distances = (0..vertices).map(|it| (it == source).then_some(0)).collect_vec();
    for _ in 0..=vertices {
        let before = distances.clone();
        for &(from, to, weight) in edges {
            let further = before[from].map(|near| near + i64::from(weight));
            distances[to] = distances[to].into_iter().chain(further).min();
        }
        if distances == before {
            return Some(distances);
        }
    }
    None
}

fn widen(distances: impl IntoIterator<Item = Option<i8>>) -> Distances {
    distances.into_iter().map(|distance| distance.map(i64::from)).collect()
}

fn largest<'a>(distances: impl IntoIterator<Item = &'a Option<i64>>) -> i64 {
    distances.into_iter().flatten().map(|distance| distance.abs()).max().unwrap_or(0)
}

/// The answer must be right, or else, if that is allowed, there must be a panic that names overflow.
#[track_caller]
fn check<T: PartialEq + Debug>(
    input: &impl Debug,
    expected: &T,
    must_answer: bool,
    action: impl Fn() -> T,
) {
    if let Ok(answer) = catch_unwind(AssertUnwindSafe(&action)) {
        assert_eq!(&answer, expected, "{input:?}");
    } else {
        assert!(!must_answer, "{input:?}");
        assert!(panic_of(action).contains("overflow"), "{input:?}");
    }
}

fn by_states(graph: &Graph<i8>) -> Distances {
    let mut search = states::dijkstra(0..graph.vertex_count(), 0, |at, go| {
        graph.edges(at).for_each(|edge| go(edge.to, edge.weight));
    });
    widen((0..graph.vertex_count()).map(|vertex| search.distance(vertex)))
}

#[test]
fn dijkstra_answers_whenever_the_distances_fit() {
    for weights in [&[0, 1, 2, 5, 125, 126, 127][..], &[0, 3, 20, 45, 64, 90, 127]] {
        for_sizes(1..9, |random, vertices| {
            let edges = edges(random, vertices, 3 * vertices, weights);
            let graph = Graph::directed(vertices, &edges);
            let expected = wide_distances(vertices, &edges, 0).unwrap();
            let fits = largest(&expected) <= MAX;
            check(&edges, &expected, fits, || widen(dijkstra(&graph, [0]).distances()));
            check(&edges, &expected, fits, || by_states(&graph));
        });
    }
}

#[test]
fn negative_weights_answer_whenever_the_distances_fit() {
    let near_the_top = [-1, 0, 1, 2, 3, 5, 125, 126, 127];
    let anywhere = [-128, -70, -9, 0, 3, 20, 45, 64, 90, 100, 120, 127];
    for weights in [&[-1, 0, 2, 7][..], &near_the_top, &anywhere] {
        for_sizes(1..9, |random, vertices| {
            let count = random.range(0..5 * vertices);
            let edges = edges(random, vertices, count, weights);
            let graph = Graph::directed(vertices, &edges);
            let fits = |far: i64| far <= MAX;

            let expected = wide_distances(vertices, &edges, 0);
            let must_answer = expected.as_ref().is_some_and(|it| fits(largest(it)));
            check(&edges, &expected, must_answer, || {
                bellman_ford(&graph, [0]).map(|paths| widen(paths.distances()))
            });

            let expected: Option<Vec<_>> =
                (0..vertices).map(|from| wide_distances(vertices, &edges, from)).collect();
            let must_answer = expected.as_ref().is_some_and(|it| fits(largest(&it.concat())));
            check(&edges, &expected, must_answer, || {
                floyd_warshall(&graph).map(|rows| rows.into_iter().map(widen).collect_vec())
            });
        });
    }
}

#[test]
fn a_full_matrix_may_have_max_for_each_missing_edge() {
    for_sizes(1..8, |random, vertices| {
        let pairs = (0..vertices).cartesian_product(0..vertices);
        let edges =
            pairs.map(|(from, to)| (from, to, random.pick(&[0, 2, 127, 127, 127]))).collect();
        let expected = (0..vertices).map(|from| wide_distances(vertices, &edges, from).unwrap());
        let (expected, graph) = (expected.collect_vec(), Graph::directed(vertices, &edges));
        assert_eq!(widen(dijkstra(&graph, [0]).distances()), expected[0]);
        assert_eq!(by_states(&graph), expected[0]);
        assert_eq!(widen(bellman_ford(&graph, [0]).unwrap().distances()), expected[0]);
        assert_eq!(floyd_warshall(&graph).unwrap().into_iter().map(widen).collect_vec(), expected);
    });
}

#[test]
fn a_search_of_states_goes_on_until_only_overflows_are_left() {
    let mut search = states::dijkstra_any(0_u32, |at, go| {
        go(1000 + at, u8::MAX);
        if at < 9 {
            go(at + 1, 1);
        }
    });
    assert_eq!(search.distance(9), Some(9));
    assert_eq!(search.distance(1000), Some(u8::MAX));
    assert!(panic_of(|| search.distance(1001)).contains("overflow"));
}

#[test]
fn a_steiner_tree_does_without_heavy_edges() {
    for weights in [&[0, 1, 2, 5, 9, 126, 127][..], &[0, 3, 20, 45, 64, 127]] {
        for_sizes(1..8, |random, vertices| {
            let edges = edges(random, vertices, vertices + 3, weights);
            let terminals =
                (0..random.range(1..6)).map(|_| random.range(0..vertices)).collect_vec();
            let weight_of = |set: BitSet| {
                let mut sets = ac_library::Dsu::new(vertices);
                for index in set {
                    sets.merge(edges[index].0, edges[index].1);
                }
                let is_joined = terminals.iter().all(|&it| sets.same(it, terminals[0]));
                is_joined.then(|| set.iter().map(|index| i64::from(edges[index].2)).sum::<i64>())
            };
            let least = BitSet::all(edges.len()).filter_map(weight_of).min();
            let must_answer = least.map_or(true, |least| least <= MAX);
            check(&(&edges, &terminals), &least.map(|it| (it, least)), must_answer, || {
                let (weight, chosen) =
                    steiner_tree(&Graph::undirected(vertices, &edges), &terminals)?;
                Some((i64::from(weight), weight_of(BitSet::from_iter(chosen))))
            });
        });
    }
}

#[test]
fn a_steiner_tree_refuses_a_negative_weight_anywhere() {
    let graph = Graph::undirected(4, &[(0, 1, 1), (2, 3, -1)]);
    for terminals in [&[][..], &[0], &[0, 1], &[0, 1, 1], &[0, 2]] {
        assert!(panic_of(|| steiner_tree(&graph, terminals)).contains("negative"));
    }
}

#[test]
fn a_diameter_is_right_just_if_it_fits() {
    for_sizes(1..8, |random, vertices| {
        let edges: Edges =
            (1..vertices).map(|it| (random.range(0..it), it, random.range(-128..=127))).collect();
        let mut apart = vec![vec![0; vertices]; vertices];
        for &(parent, child, weight) in &edges {
            for other in 0..child {
                apart[child][other] = apart[parent][other] + i64::from(weight);
                apart[other][child] = apart[child][other];
            }
        }
        let longest = apart.concat().into_iter().max().unwrap();
        check(&edges, &longest, longest <= MAX, || {
            weighted_diameter(&Graph::undirected(vertices, &edges)).0.into()
        });
    });
}

#[test]
fn an_assignment_avoids_a_forbidden_pair() {
    assert_eq!(cheapest_assignment(&[vec![1, i64::MAX], vec![2, 6]]), (7, vec![0, 1]));
    assert_eq!(cheapest_assignment(&[vec![-1, i64::MAX], vec![-2, 6]]), (5, vec![0, 1]));
    let diagonal = [vec![100_i8, 127, 127], vec![127, 100, 127], vec![127, 127, -100]];
    assert_eq!(cheapest_assignment(&diagonal), (100, vec![0, 1, 2]));
}

#[test]
fn an_assignment_in_a_narrow_type_is_that_in_a_wide_one() {
    let kinds = [
        &[0, 1, 2, 9, 30, 126, 127, 127][..],
        &[0, 0, 0, 40, 64, 100, 127],
        &[-9, -4, 0, 3, 10, 126, 127, 127],
        &[-40, -25, 0, 7, 30, 47],
        &[-128, -100, -60, 0, 50, 90, 127, 127],
    ];
    for kind in kinds {
        for_sizes(1..7, |random, rows| {
            let columns = rows + random.range(0..2);
            let mut row = |_| (0..columns).map(|_| random.pick(kind)).collect_vec();
            let costs: Vec<Vec<i8>> = (0..rows).map(&mut row).collect();
            let total = |chosen: Vec<usize>| -> i64 {
                costs.iter().zip(chosen).map(|(row, column)| i64::from(row[column])).sum()
            };
            let least = (0..columns).permutations(rows).map(total).min().unwrap();
            let (lowest, highest) = costs.concat().into_iter().minmax().into_option().unwrap();
            let depth = -i64::from(lowest.min(0));
            let reach = (least + (rows as i64 + 1) * depth).min(i64::from(highest) + 2 * depth);
            let must_answer = least.abs() <= MAX && reach <= MAX;
            check(&costs, &(least, least, true), must_answer, || {
                let (cost, chosen) = cheapest_assignment(&costs);
                (cost.into(), total(chosen.clone()), chosen.iter().all_unique())
            });
        });
    }
}

#[test]
fn an_assignments_costs_may_be_unsigned() {
    for kind in [&[0, 1, 2, 9, 30, 254, 255, 255][..], &[0, 0, 5, 40, 64, 100, 200]] {
        for_sizes(1..7, |random, rows| {
            let columns = rows + random.range(0..2);
            let mut row = |_| (0..columns).map(|_| random.pick(kind)).collect_vec();
            let costs: Vec<Vec<u8>> = (0..rows).map(&mut row).collect();
            let total = |chosen: Vec<usize>| -> i64 {
                costs.iter().zip(chosen).map(|(row, column)| i64::from(row[column])).sum()
            };
            let least = (0..columns).permutations(rows).map(total).min().unwrap();
            check(&costs, &(least, least, true), least <= u8::MAX.into(), || {
                let (cost, chosen) = cheapest_assignment(&costs);
                (cost.into(), total(chosen.clone()), chosen.iter().all_unique())
            });
        });
    }
}

/// No path has more than two of the leaves.
#[test]
fn path_folds_need_only_hold_the_folds_of_paths() {
    const HALF: i64 = i64::MAX / 2;
    let star = RootedTree::from_parents(&[0; 7]);
    let values = (0..8).map(|vertex| if vertex == 0 { 0 } else { HALF });
    let mut sums =
        PathFolds::new(&star, values, 0, |one: i64, other| one.checked_add(other).unwrap());
    assert_eq!(sums.fold(3, 6), 2 * HALF);
    sums.set(6, 5);
    assert_eq!(sums.fold(3, 6), HALF + 5);
}

/// Each vertex of a long path improves a neighbour of the source, which is never above it.
#[test]
fn bellman_ford_does_not_climb_a_long_path_at_each_step() {
    const LENGTH: usize = 300_000;
    let edges = (1..=LENGTH)
        .flat_map(|at| [(at - 1, at, 1), (0, LENGTH + at, 1_000_000), (at, LENGTH + at, 1)]);
    let paths = bellman_ford(&Graph::directed(2 * LENGTH + 1, &edges.collect_vec()), [0]).unwrap();
    assert_eq!(paths.distance(2 * LENGTH), Some(LENGTH + 1));
}

#[test]
fn an_arborescence_takes_weights_from_both_ends_of_the_type() {
    for_sizes(2..9, |random, vertices| {
        let narrow = edges(random, vertices, 4 * vertices, &[-128, -100, -1, 0, 3, 90, 127, 127]);
        let wide = narrow.iter().map(|&(from, to, it)| (from, to, i64::from(it))).collect_vec();
        let weight = |chosen: Vec<usize>| chosen.iter().map(|&it| wide[it].2).sum::<i64>();
        assert_eq!(
            cheapest_arborescence(&Graph::directed(vertices, &narrow), 0).map(weight),
            cheapest_arborescence(&Graph::directed(vertices, &wide), 0).map(weight)
        );
    });
}

#[test]
fn a_duration_may_be_max_for_a_missing_edge() {
    let [zero, second, never] = [Duration::ZERO, Duration::from_secs(1), Duration::MAX].map(Some);
    let graph = Graph::directed(2, &[(0, 1, Duration::from_secs(1)), (1, 0, Duration::MAX)]);
    assert_eq!(floyd_warshall(&graph).unwrap(), [[zero, second], [never, zero]]);
}
