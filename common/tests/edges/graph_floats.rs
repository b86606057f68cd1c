//! Graphs and trees whose weights are floats: rounding, infinity and NaN.

use crate::support::{for_sizes, numbers, panic_of};
use common::chance::Random;
use common::graphs::*;
use common::numbers::Cost;
use common::states;
use common::trees::weighted_diameter;
use itertools::Itertools;

const INFINITY: f64 = f64::INFINITY;

#[test]
fn a_cycle_of_no_length_is_not_negative() {
    let graph = Graph::directed(3, &[(0, 1, 0.1), (1, 2, 0.4), (2, 1, -0.4)]);
    let paths = bellman_ford(&graph, [0]).unwrap();
    assert_eq!(paths.distances(), [Some(0.0), Some(0.1), Some(0.5)]);
    assert_eq!(paths.path_to(2), Some(vec![0, 1, 2]));
    assert_eq!(floyd_warshall(&graph).unwrap()[0], paths.distances());
    let steep = Graph::directed(3, &[(0, 1, 0.1), (1, 2, 1e18), (2, 1, -1e18)]);
    assert_eq!(bellman_ford(&steep, [0]).unwrap().distance(1), Some(0.1));
    assert_eq!(floyd_warshall(&steep).unwrap()[0][1], Some(0.1));
    let triangle = Graph::directed(3, &[(0, 1, 0.3), (1, 2, -0.1), (2, 0, -0.2)]);
    assert!(bellman_ford(&triangle, [0]).is_some() && floyd_warshall(&triangle).is_some());
}

/// Each weight is a difference of heights, in units, so every cycle has no length, and every distance
/// is such a difference too.
fn check_level_cycles<W: Cost + Into<f64>>(
    random: &mut Random,
    vertices: usize,
    (unit, precision): (f64, f64),
    narrow: fn(f64) -> W,
) {
    let heights = numbers(random, vertices, -99..99);
    let rise = |from: usize, to: usize| (heights[to] - heights[from]) as f64 * unit;
    let mut pairs = (0..vertices).map(|it| (it, (it + 1) % vertices)).collect_vec();
    for _ in 0..random.pick(&[0, 2, vertices, 9 * vertices]) {
        pairs.push((random.range(0..vertices), random.range(0..vertices)));
    }
    let edges = pairs.iter().map(|&(from, to)| (from, to, narrow(rise(from, to)))).collect_vec();
    let graph = Graph::directed(vertices, &edges);
    let (paths, all) = (bellman_ford(&graph, [0]).unwrap(), floyd_warshall(&graph).unwrap());
    let is_near = |distance: Option<W>, expected: f64| {
        (distance.unwrap().into() - expected).abs() <= 400.0 * unit * precision * vertices as f64
    };
    for to in 0..vertices {
        let path = paths.path_to(to).unwrap();
        assert!(path[0] == 0 && path.iter().all_unique());
        assert!(is_near(paths.distance(to), rise(0, to)));
        assert!((0..vertices).all(|from| is_near(all[from][to], rise(from, to))));
        assert!(all[to][to] == Some(W::default()));
    }
}

#[test]
fn no_cycle_gains_by_rounding_at_any_scale() {
    for sizes in [1..9, 40..41] {
        for_sizes(sizes, |random, vertices| {
            let unit = random.pick(&[1e-30, 1e-7, 0.1, 1.0 / 3.0, 1e9 / 7.0, 1e30]);
            check_level_cycles(random, vertices, (unit, f64::EPSILON), |it| it);
            check_level_cycles(random, vertices, (unit, f32::EPSILON.into()), |it| it as f32);
        });
    }
}

#[test]
fn a_full_matrix_of_level_cycles_is_no_trouble() {
    const VERTICES: usize = 200;
    let heights = numbers(&mut Random::with_seed(1), VERTICES, 0..1000);
    let rise = |from: usize, to: usize| heights[to] as f64 / 10.0 - heights[from] as f64 / 10.0;
    let pairs = (0..VERTICES).cartesian_product(0..VERTICES);
    let edges = pairs.map(|(from, to)| (from, to, rise(from, to))).collect_vec();
    let all = floyd_warshall(&Graph::directed(VERTICES, &edges)).unwrap();
    assert!(edges.iter().all(|&(from, to, rise)| (all[from][to].unwrap() - rise).abs() < 1e-9));
}

#[test]
fn tenths_have_the_cycles_and_the_distances_of_whole_numbers() {
    for_sizes(1..14, |random, vertices| {
        let heights = numbers(random, vertices, -50..50);
        let edges = (0..3 * vertices).map(|_| {
            let (from, to) = (random.range(0..vertices), random.range(0..vertices));
            (from, to, heights[to] - heights[from] + random.pick(&[-1, 0, 0, 0, 0, 0, 1, 1, 2, 5]))
        });
        let whole = edges.collect_vec();
        let tenths = whole.iter().map(|&(from, to, it)| (from, to, it as f32 / 10.0)).collect_vec();
        let (whole, tenths) =
            (Graph::directed(vertices, &whole), Graph::directed(vertices, &tenths));
        let rounded = |row: Vec<Option<f32>>| {
            row.into_iter().map(|it| it.map(|it| (10.0 * it).round() as i64)).collect_vec()
        };
        assert_eq!(
            bellman_ford(&tenths, [0]).map(|paths| rounded(paths.distances())),
            bellman_ford(&whole, [0]).map(|paths| paths.distances())
        );
        assert_eq!(
            floyd_warshall(&tenths).map(|rows| rows.into_iter().map(rounded).collect()),
            floyd_warshall(&whole)
        );
    });
}

#[test]
fn a_slightly_negative_cycle_is_found() {
    for (far, long, gain) in [(1e9, 0.4, 1e-6), (0.1, 1e9, 1e-5), (0.0, 1e-300, 1e-310)] {
        let graph = Graph::directed(3, &[(0, 1, far), (1, 2, long), (2, 1, -long - gain)]);
        assert!(bellman_ford(&graph, [0]).is_none() && floyd_warshall(&graph).is_none());
    }
    let huge = Graph::directed(2, &[(0, 1, 1e308), (1, 0, -1.1e308)]);
    assert!(bellman_ford(&huge, [0]).is_none());
    let whole = Graph::directed(2, &[(0, 1, i64::MAX), (1, 0, i64::MIN)]);
    assert!(bellman_ford(&whole, [0]).is_none() && floyd_warshall(&whole).is_none());
}

#[test]
fn infinity_is_a_weight() {
    let edges = [(0, 1, 1.0), (1, 2, INFINITY), (2, 3, 1.0), (0, 4, 2.0), (1, 4, INFINITY)];
    let (graph, expected) = (Graph::undirected(5, &edges), [0.0, 1.0, INFINITY, INFINITY, 2.0]);
    assert_eq!(dijkstra(&graph, [0]).distances(), expected.map(Some));
    assert_eq!(bellman_ford(&graph, [0]).unwrap().distances(), expected.map(Some));
    assert_eq!(floyd_warshall(&graph).unwrap()[0], expected.map(Some));
    let mut search =
        states::dijkstra(0..5, 0, |at, go| graph.edges(at).for_each(|it| go(it.to, it.weight)));
    assert_eq!(search.path_to(3), Some(vec![0, 1, 2, 3]));
    assert_eq!(steiner_tree(&graph, &[1, 4, 0]), Some((3.0, vec![0, 3])));
    assert_eq!(steiner_tree(&graph, &[0, 3, 1]), Some((INFINITY, vec![0, 1, 2])));
    assert_eq!(weighted_diameter(&Graph::undirected(5, &edges[..4])).0, INFINITY);
}

#[test]
fn nan_is_refused() {
    let graph = Graph::undirected(2, &[(0, 1, 1.0), (1, 1, f64::NAN)]);
    let opposed = Graph::directed(3, &[(0, 1, INFINITY), (1, 2, -INFINITY)]);
    let messages = [
        panic_of(|| dijkstra(&graph, [0])),
        panic_of(|| bellman_ford(&graph, [0])),
        panic_of(|| bellman_ford(&opposed, [0])),
        panic_of(|| floyd_warshall(&graph)),
        panic_of(|| minimum_spanning_forest(&graph)),
        panic_of(|| steiner_tree(&graph, &[0, 1])),
        panic_of(|| weighted_diameter(&Graph::undirected(2, &[(0, 1, f64::NAN)]))),
        panic_of(|| states::dijkstra(0..2, 0, |_, go| go(0, f64::NAN)).count()),
        panic_of(|| cheapest_assignment(&[vec![1.0, f64::NAN]])),
        panic_of(|| cheapest_assignment(&[vec![1.0, -INFINITY]])),
    ];
    assert!(messages.iter().all(|message| message.contains("not a number")), "{messages:?}");
}

#[test]
fn a_steiner_tree_of_tenths_is_that_of_whole_numbers() {
    for_sizes(2..12, |random, vertices| {
        let mut edge =
            |_| (random.range(0..vertices), random.range(0..vertices), random.range(0..9));
        let whole: Vec<(usize, usize, i32)> = (0..2 * vertices).map(&mut edge).collect();
        let tenths = whole.iter().map(|&(from, to, it)| (from, to, it as f32 / 10.0)).collect_vec();
        let terminals = (0..vertices).step_by(2).collect_vec();
        let tree = steiner_tree(&Graph::undirected(vertices, &tenths), &terminals);
        assert_eq!(
            tree.map(|(_, chosen)| chosen.into_iter().map(|index| whole[index].2).sum()),
            steiner_tree(&Graph::undirected(vertices, &whole), &terminals).map(|tree| tree.0)
        );
    });
}

#[test]
fn an_assignment_of_floats_avoids_what_is_forbidden() {
    for forbidden in [INFINITY, f64::MAX / 8.0] {
        for_sizes(1..6, |random, size| {
            let kinds = [-0.7, 0.1, 0.2, 0.3, 5.5, forbidden, forbidden, forbidden];
            let mut row = |_| (0..size).map(|_| random.pick(&kinds)).collect_vec();
            let costs = (0..size).map(&mut row).collect_vec();
            let total = |chosen: Vec<usize>| -> f64 {
                costs.iter().zip(chosen).map(|(row, column)| row[column]).sum()
            };
            let least = (0..size).permutations(size).map(total).fold(INFINITY, f64::min);
            let (cost, chosen) = cheapest_assignment(&costs);
            assert!(chosen.iter().all_unique());
            for found in [cost, total(chosen)] {
                assert!(found == least || (found - least).abs() < 1e-12 * least.max(1.0));
            }
        });
    }
}

/// Whole numbers that an `f64` holds exactly: small ones, and at times one of these.
fn small_or_far(random: &mut Random, far: &[f64]) -> f64 {
    if random.range(0..2) == 0 {
        random.pick(far)
    } else {
        random.range(0..200).into()
    }
}

const FAR_WEIGHTS: [&[f64]; 5] = [&[1e18], &[-1e18], &[1e18, -1e18], &[1e18, 4e18, 1e16], &[1e36]];

#[test]
fn an_arborescence_tells_small_weights_apart_behind_a_huge_one() {
    for never in [1e18, 1e300, f64::MAX] {
        let edges = [(0, 1, 1.0), (1, 0, 50.0), (2, 0, never), (2, 1, never)];
        assert_eq!(cheapest_arborescence(&Graph::directed(3, &edges), 2), Some(vec![2, 0]));
    }
    let edges = [(0, 1, 0.5_f32), (1, 0, 0.1), (2, 0, 1e18), (2, 1, 1e18)];
    assert_eq!(cheapest_arborescence(&Graph::directed(3, &edges), 2), Some(vec![1, 3]));
}

#[test]
fn an_arborescence_with_far_weights_is_that_of_integers() {
    for far in FAR_WEIGHTS {
        for_sizes(2..12, |random, vertices| {
            let mut edges = (1..vertices).map(|to| (0, to, random.pick(far))).collect_vec();
            for _ in 0..3 * vertices {
                let (from, to) = (random.range(1..vertices), random.range(0..vertices));
                edges.push((from, to, small_or_far(random, far)));
            }
            let whole = edges.iter().map(|&(from, to, it)| (from, to, it as i128)).collect_vec();
            let weight = |chosen: Vec<usize>| chosen.iter().map(|&it| whole[it].2).sum::<i128>();
            assert_eq!(
                cheapest_arborescence(&Graph::directed(vertices, &edges), 0).map(weight),
                cheapest_arborescence(&Graph::directed(vertices, &whole), 0).map(weight)
            );
        });
    }
}

#[test]
fn an_assignment_with_far_costs_is_that_of_integers() {
    for far in FAR_WEIGHTS {
        for_sizes(1..7, |random, rows| {
            let columns = rows + random.range(0..2);
            let mut row = |_| (0..columns).map(|_| small_or_far(random, far)).collect_vec();
            let costs = (0..rows).map(&mut row).collect_vec();
            let total = |chosen: Vec<usize>| -> i128 {
                costs.iter().zip(chosen).map(|(row, column)| row[column] as i128).sum()
            };
            let least = (0..columns).permutations(rows).map(total).min().unwrap();
            let (cost, chosen) = cheapest_assignment(&costs);
            assert!(chosen.iter().all_unique());
            assert_eq!(total(chosen), least, "{costs:?}");
            assert!((cost - least as f64).abs() <= 1e-12 * cost.abs(), "{costs:?}");
        });
    }
}

#[test]
fn a_level_row_takes_the_column_that_the_others_want_least() {
    const SIZE: usize = 60;
    for level in [1e18, 1e-12] {
        let row = |row| (0..SIZE).map(|column| (row * column) as f64 + 0.5).collect_vec();
        let mut costs = (0..SIZE).map(row).collect_vec();
        costs[0].fill(level);
        // By the rearrangement inequality, a sum of products is least in opposite orders.
        let rest: f64 = (1..SIZE).map(|row| costs[row][SIZE - 1 - row]).sum();
        let (cost, chosen) = cheapest_assignment(&costs);
        assert_eq!(chosen, (0..SIZE).rev().collect_vec());
        assert!((cost / (level + rest) - 1.0).abs() < 1e-14);
    }
}

#[test]
fn an_edge_that_is_never_taken_costs_no_precision() {
    const NEVER: f64 = 1e18;
    for_sizes(2..9, |random, vertices| {
        let mut edges = (0..vertices).map(|it| (it, (it + 1) % vertices, 99.0)).collect_vec();
        for _ in 0..3 * vertices {
            let (from, to) = (random.range(0..vertices), random.range(0..vertices));
            edges.push((from, to, small_or_far(random, &[NEVER])));
        }
        let whole = edges.iter().map(|&(from, to, it)| (from, to, it as i128)).collect_vec();
        let (graph, exact) =
            (Graph::undirected(vertices, &edges), Graph::undirected(vertices, &whole));
        let weight = |chosen: Vec<usize>| chosen.iter().map(|&it| whole[it].2).sum::<i128>();
        assert_eq!(
            weight(minimum_spanning_forest(&graph)),
            weight(minimum_spanning_forest(&exact))
        );
        let terminals = (0..vertices).step_by(2).collect_vec();
        assert_eq!(
            steiner_tree(&graph, &terminals).map(|tree| weight(tree.1)),
            steiner_tree(&exact, &terminals).map(|tree| tree.0)
        );

        for edge in &mut edges[vertices..] {
            edge.2 -= 30.0;
        }
        let whole = edges.iter().map(|&(from, to, it)| (from, to, it as i128)).collect_vec();
        let (graph, exact) = (Graph::directed(vertices, &edges), Graph::directed(vertices, &whole));
        let to_whole =
            |row: Vec<Option<f64>>| row.into_iter().map(|it| it.map(|it| it as i128)).collect_vec();
        assert_eq!(
            bellman_ford(&graph, [0]).map(|paths| to_whole(paths.distances())),
            bellman_ford(&exact, [0]).map(|paths| paths.distances())
        );
        assert_eq!(
            floyd_warshall(&graph).map(|rows| rows.into_iter().map(to_whole).collect()),
            floyd_warshall(&exact)
        );
    });
}

#[test]
fn an_arborescence_takes_infinity_only_if_it_has_to() {
    for_sizes(2..9, |random, vertices| {
        let mut edge = |_| {
            (
                random.range(0..vertices),
                random.range(0..vertices),
                small_or_far(random, &[INFINITY]) - 50.0,
            )
        };
        let edges = (0..5 * vertices).map(&mut edge).collect_vec();
        let whole =
            edges.iter().map(|&(from, to, it)| (from, to, it.min(1e9) as i64)).collect_vec();
        let weight = |chosen: Vec<usize>| chosen.iter().map(|&it| edges[it].2).sum::<f64>();
        assert_eq!(
            cheapest_arborescence(&Graph::directed(vertices, &edges), 0).map(weight),
            cheapest_arborescence(&Graph::directed(vertices, &whole), 0).map(weight)
        );
    });
    for weight in [f64::NAN, -INFINITY] {
        let graph = Graph::directed(2, &[(0, 1, 1.0), (0, 1, weight)]);
        assert!(panic_of(|| cheapest_arborescence(&graph, 0)).contains("NaN or minus infinity"));
    }
}
