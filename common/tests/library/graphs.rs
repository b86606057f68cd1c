use crate::for_sizes;
use ac_library::Dsu;
use common::chance::Random;
use common::graphs::*;
use common::BitSet;
use itertools::Itertools;
use std::ops::Range;

type Edges = Vec<(usize, usize, i64)>;

/// With loops and repeats.
fn edges(random: &mut Random, vertices: usize, weights: Range<i64>) -> Edges {
    let count = random.range(0..2 * vertices + 1);
    (0..count)
        .map(|_| {
            (random.range(0..vertices), random.range(0..vertices), random.range(weights.clone()))
        })
        .collect()
}

/// `None` if the distances never settle.
fn by_relaxing(vertices: usize, edges: &Edges, sources: &[usize]) -> Option<Vec<Option<i64>>> {
    let mut distances =
        (0..vertices).map(|vertex| sources.contains(&vertex).then_some(0)).collect_vec();
    for _ in 0..=vertices {
        let before = distances.clone();
        for &(from, to, weight) in edges {
            distances[to] =
                [distances[to], before[from].map(|near| near + weight)].into_iter().flatten().min();
        }
        if distances == before {
            return Some(distances);
        }
    }
    None
}

fn check_paths<W: common::numbers::Cost + Ord + TryInto<i64>>(
    paths: Option<Paths<W>>,
    vertices: usize,
    edges: &Edges,
    sources: &[usize],
) {
    let expected = by_relaxing(vertices, edges, sources);
    assert_eq!(paths.is_some(), expected.is_some());
    let Some((paths, expected)) = paths.zip(expected) else { return };
    let lightest = |(from, to)| {
        edges.iter().filter(|edge| (edge.0, edge.1) == (from, to)).map(|edge| edge.2).min().unwrap()
    };
    for vertex in 0..vertices {
        assert_eq!(
            paths.distance(vertex).and_then(|distance| distance.try_into().ok()),
            expected[vertex]
        );
        let length = paths.path_to(vertex).map(|path| {
            assert!(
                sources.contains(&path[0]) && path.ends_with(&[vertex]) && path.iter().all_unique()
            );
            path.into_iter().tuple_windows().map(lightest).sum()
        });
        assert_eq!(length, expected[vertex]);
    }
}

#[test]
fn every_search_finds_the_shortest_paths() {
    for_sizes(0..9, |random, vertices| {
        let sources = (0..vertices.min(2)).map(|_| random.range(0..vertices)).collect_vec();
        let [unit, binary, positive, any] =
            [1..2, 0..2, 0..9, -3..9].map(|weights| edges(random, vertices, weights));
        let graph = |edges: &Edges| Graph::directed(vertices, edges);
        check_paths(Some(breadth_first(&graph(&unit), sources.clone())), vertices, &unit, &sources);
        check_paths(
            Some(zero_one_search(&graph(&binary), sources.clone())),
            vertices,
            &binary,
            &sources,
        );
        check_paths(
            Some(dijkstra(&graph(&positive), sources.clone())),
            vertices,
            &positive,
            &sources,
        );
        check_paths(bellman_ford(&graph(&any), sources.clone()), vertices, &any, &sources);
        assert_eq!(
            floyd_warshall(&graph(&any)),
            (0..vertices).map(|from| by_relaxing(vertices, &any, &[from])).collect()
        );
    });
}

#[test]
fn a_topological_order_is_found_if_any_order_is_one() {
    for_sizes(0..6, |random, vertices| {
        let edges = edges(random, vertices, 0..1).into_iter().take(vertices).collect_vec();
        let fits = |order: &Vec<usize>| {
            let place = |vertex| order.iter().position(|&other| other == vertex);
            (0..vertices).all(|vertex| place(vertex).is_some())
                && edges.iter().all(|edge| place(edge.0) < place(edge.1))
        };
        let is_possible = (0..vertices).permutations(vertices).any(|order| fits(&order));
        assert_eq!(
            topological_order(&Graph::directed(vertices, &edges)).map(|order| fits(&order)),
            is_possible.then_some(true)
        );
    });
}

#[test]
fn forests_bridges_and_their_components() {
    for_sizes(0..10, |random, vertices| {
        let edges = edges(random, vertices, -2..4);
        let graph = Graph::undirected(vertices, &edges);
        let joined = |indices: &mut dyn Iterator<Item = usize>| {
            let mut sets = Dsu::new(vertices);
            let merges = indices.filter(|&index| {
                !sets.same(edges[index].0, edges[index].1)
                    && sets.merge(edges[index].0, edges[index].1) < vertices
            });
            let weights = merges.map(|index| edges[index].2).sorted().collect_vec();
            (weights, sets.groups().into_iter().sorted().collect_vec())
        };
        let kruskals = joined(&mut (0..edges.len()).sorted_by_key(|&index| edges[index].2));
        let forest = minimum_spanning_forest(&graph);
        assert_eq!((forest.len(), &joined(&mut forest.into_iter())), (kruskals.0.len(), &kruskals));

        let parts = |&gone: &usize| {
            joined(&mut (0..edges.len()).filter(|&index| index != gone)).1 != kruskals.1
        };
        let expected = (0..edges.len()).filter(parts).collect_vec();
        assert_eq!(bridges(&graph).into_iter().sorted().collect_vec(), expected);
        let components = two_edge_connected_components(&graph)
            .into_iter()
            .map(|group| group.into_iter().sorted().collect_vec());
        assert_eq!(
            components.sorted().collect_vec(),
            joined(&mut (0..edges.len()).filter(|index| !expected.contains(index))).1
        );
    });
}

#[test]
fn a_matching_is_as_large_as_any() {
    for_sizes(0..7, |random, lefts| {
        let edges = edges(random, lefts, 0..5)
            .into_iter()
            .map(|edge| (edge.0, edge.2 as usize))
            .collect_vec();
        let is_matching = |pairs: &[(usize, usize)]| {
            pairs.iter().map(|it| it.0).all_unique() && pairs.iter().map(|it| it.1).all_unique()
        };
        let choices = BitSet::all(edges.len()).filter(|set| set.len() <= lefts);
        let largest = choices
            .filter(|set| is_matching(&set.iter().map(|index| edges[index]).collect_vec()))
            .map(BitSet::len)
            .max();
        let found = bipartite_matching(&Graph::directed(lefts.max(5), &edges));
        assert!(
            Some(found.len()) == largest
                && is_matching(&found)
                && found.iter().all(|pair| edges.contains(pair))
        );
    });
}

#[test]
fn nothing_recurses_on_a_long_path() {
    const LENGTH: usize = 200_000;
    let path = (0..LENGTH).tuple_windows().collect::<Vec<(usize, usize)>>();
    assert_eq!(bridges(&Graph::undirected(LENGTH, &path)).len(), LENGTH - 1);
    // Taking each vertex's first choice leaves one way through them all.
    let ladder =
        path.iter().copied().chain((0..LENGTH).map(|vertex| (vertex, vertex))).collect_vec();
    assert_eq!(bipartite_matching(&Graph::directed(LENGTH, &ladder)).len(), LENGTH);
}

#[test]
fn a_cells_neighbours_are_those_one_step_away() {
    for size in (1..4_usize).cartesian_product(1..4_usize) {
        let cells = || (0..size.0).cartesian_product(0..size.1);
        for cell in cells() {
            let apart =
                |other: &(usize, usize)| [cell.0.abs_diff(other.0), cell.1.abs_diff(other.1)];
            assert!(four_neighbours(cell, size)
                .eq(cells().filter(|other| apart(other).iter().sum::<usize>() == 1)));
            assert!(eight_neighbours(cell, size)
                .eq(cells().filter(|other| apart(other).iter().max() == Some(&1))));
        }
    }
}
