//! Graphs and trees of awkward shapes. A large one must simply finish.

use crate::support::{for_sizes, panic_of};
use common::chance::Random;
use common::graphs::*;
use common::trees::*;
use common::BitSet;
use itertools::Itertools;
use std::ops::Range;

type Edges = Vec<(usize, usize)>;

const LARGE: usize = 200_000;

fn star(vertices: Range<usize>) -> Edges {
    vertices.clone().skip(1).map(|leaf| (vertices.start, leaf)).collect()
}

fn path(vertices: Range<usize>) -> Edges {
    vertices.tuple_windows().collect()
}

fn clique(vertices: Range<usize>) -> Edges {
    vertices.tuple_combinations().collect()
}

fn any_edges(random: &mut Random, vertices: usize) -> Edges {
    let density = random.float();
    clique(0..vertices).into_iter().filter(|_| random.float() < density * density).collect()
}

fn colours(vertices: usize, edges: &Edges) -> usize {
    chromatic_number(&Graph::undirected(vertices, edges)).unwrap()
}

#[test]
fn a_star_does_not_delay_colouring_a_clique() {
    for (leaves, size) in [(11, 8), (40, 23)] {
        let vertices = leaves + 1 + size;
        let mut edges = [star(0..leaves + 1), clique(leaves + 1..vertices)].concat();
        assert_eq!(colours(vertices, &edges), size);
        for from in [0, 1] {
            edges.push((from, vertices - 1));
            assert_eq!(colours(vertices, &edges), size);
            edges.pop();
        }
    }
}

#[test]
fn each_mycielski_graph_needs_one_more_colour() {
    let (mut vertices, mut edges) = (2, vec![(0, 1)]);
    for expected in 3..=6 {
        for (one, other) in edges.clone() {
            edges.extend([(one, vertices + other), (other, vertices + one)]);
        }
        edges.extend((vertices..2 * vertices).map(|shadow| (shadow, 2 * vertices)));
        vertices = 2 * vertices + 1;
        assert_eq!(colours(vertices, &edges), expected);
    }
}

#[test]
fn pentagons_that_are_fully_joined_share_no_colour() {
    for vertices in [5, 10, 15, 20] {
        let mut edges = clique(0..vertices);
        edges.retain(|&(one, other)| one / 5 != other / 5 || [1, 4].contains(&(other - one)));
        assert_eq!(colours(vertices, &edges), vertices / 5 * 3);
    }
}

#[test]
fn the_count_and_the_search_both_find_the_fewest_colours() {
    for_sizes(0..12, |random, vertices| {
        let edges = any_edges(random, vertices);
        let is_free =
            |set: BitSet| edges.iter().all(|it| !set.is_superset(BitSet::of(&[it.0, it.1])));
        let is_free = BitSet::all(vertices).map(is_free).collect_vec();
        let mut fewest = vec![0];
        for set in BitSet::all(vertices).skip(1) {
            let parts = set.subsets().skip(1).filter(|part| is_free[part.bits()]);
            fewest.push(parts.map(|part| fewest[(set - part).bits()] + 1).min().unwrap());
        }
        assert_eq!(colours(vertices, &edges), fewest[fewest.len() - 1]);
        // So many vertices are left to the search.
        assert_eq!(colours(64, &edges), fewest[fewest.len() - 1].max(1));
    });
}

#[test]
fn a_planted_colouring_of_64_vertices_is_found() {
    for_sizes(2..7, |random, planted| {
        let mut edges = clique(0..64);
        edges.retain(|it| it.1 < planted || it.0 % planted != it.1 % planted && random.bool());
        assert_eq!(colours(64, &edges), planted);
    });
}

fn matched(vertices: usize, edges: &Edges) -> usize {
    let graph = Graph::undirected(vertices, edges);
    let pairs = general_matching(&graph);
    assert!(pairs.iter().flat_map(|&(one, other)| [one, other]).all_unique());
    assert!(pairs.iter().all(|&(one, other)| graph.neighbours(other).contains(&one)));
    pairs.len()
}

#[test]
fn a_general_matching_is_as_large_as_any() {
    for_sizes(0..15, |random, vertices| {
        let mut edges = any_edges(random, vertices);
        random.shuffle(&mut edges);
        let mut most = vec![0];
        for set in BitSet::all(vertices).skip(1) {
            let first = set.lowest().unwrap();
            let own = edges.iter().filter(|edge| edge.0 == first && set.contains(edge.1));
            let with = own.map(|edge| most[set.without(first).without(edge.1).bits()] + 1);
            most.push(with.fold(most[set.without(first).bits()], usize::max));
        }
        assert_eq!(matched(vertices, &edges), most[most.len() - 1]);
    });
}

#[test]
fn a_planted_perfect_matching_is_found() {
    for_sizes(100..110, |random, pairs| {
        let order = random.permutation(0..2 * pairs);
        let mut edges = order.iter().copied().tuples().collect_vec();
        for _ in 0..random.range(pairs..3 * pairs) {
            // Near neighbours make short cycles, and so blossoms within blossoms.
            let one = random.range(0..2 * pairs);
            edges.push((order[one], order[(one + random.range(0..7)) % (2 * pairs)]));
        }
        edges.reverse();
        assert_eq!(matched(2 * pairs, &edges), pairs);
    });
}

#[test]
fn a_general_matching_is_quick_on_stars_and_chains_of_blossoms() {
    assert_eq!(matched(LARGE, &star(0..LARGE)), 1);
    assert_eq!(matched(LARGE, &Vec::new()), 0);
    // Vertices 2i and 2i + 1 pair off at first. The search from the next vertex goes through them all,
    // closing a blossom at each step, to the last vertex.
    let (root, last) = (LARGE, LARGE + 1);
    let (pairs, ends) = ((0..LARGE).tuples().collect_vec(), vec![(root, 0), (LARGE - 2, last)]);
    let links = (1..LARGE).tuples().collect_vec();
    let triangles = (1..LARGE - 2).step_by(2).map(|it| (it, it + 2)).collect_vec();
    let nested = (0..LARGE - 3).map(|it| (it, it + 3 - it % 2)).collect_vec();
    let fan = (0..LARGE).map(|it| (root, it)).collect_vec();
    for cycles in [triangles, nested, fan] {
        let edges = [&pairs[..], &links, &cycles, &ends].concat();
        assert_eq!(matched(LARGE + 2, &edges), LARGE / 2 + 1);
    }
}

#[test]
fn a_bipartite_matching_is_quick_on_paths_of_every_length() {
    let (mut edges, mut vertices) = (Vec::new(), 0);
    for length in 1..500 {
        edges.extend(path(vertices..vertices + length));
        edges.extend((vertices..vertices + length).map(|it| (it, it)));
        vertices += length;
    }
    assert_eq!(bipartite_matching(&Graph::directed(vertices, &edges)).len(), vertices);
    assert_eq!(bipartite_matching(&Graph::directed(LARGE, &star(0..LARGE))).len(), 1);
}

#[test]
fn bellman_ford_is_quick_on_long_paths_and_cycles() {
    let mut edges = path(0..LARGE).into_iter().map(|(from, to)| (to, from, -1_i64)).collect_vec();
    let distance = |edges: &[_]| {
        bellman_ford(&Graph::directed(LARGE, edges), [LARGE - 1]).and_then(|it| it.distance(0))
    };
    assert_eq!(distance(&edges), Some(1 - LARGE as i64));
    edges.push((0, LARGE - 1, LARGE as i64 - 2));
    assert_eq!(distance(&edges), None);
    // A short cycle must not send its gains down the path again and again.
    edges.push((LARGE - 2, LARGE - 1, 0));
    assert_eq!(distance(&edges), None);
}

#[test]
fn stars_and_paths_take_linear_time() {
    for edges in [star(0..LARGE), path(0..LARGE)] {
        let graph = Graph::undirected(LARGE, &edges);
        assert!(centroid_tree(&graph).depths.iter().all(|&depth| depth <= LARGE.ilog2() as usize));
        assert_eq!(biconnected_components(&graph).len(), LARGE - 1);
        assert_eq!(find_cycle(&graph), None);
        let twice = Graph::undirected(LARGE, &edges.repeat(2));
        assert_eq!(euler_trail(&twice).unwrap().edges.len(), 2 * edges.len());
        let weighted = edges.iter().map(|&(one, other)| (one, other, 1)).collect_vec();
        let tree = steiner_tree(&Graph::undirected(LARGE, &weighted), &[1, 2, 3, LARGE - 1]);
        assert_eq!(tree.unwrap().0, if edges[1].0 == 0 { 4 } else { LARGE - 2 });
    }
}

#[test]
fn a_link_cut_tree_refuses_the_vertex_before_the_first() {
    let forest = || LinkCutTree::new([1, 2], 0, |one, other| one + other);
    assert!(panic_of(|| forest().get(usize::MAX)).contains("lacks"));
    assert!(panic_of(|| forest().set(usize::MAX, 5)).contains("lacks"));
    assert!(panic_of(|| forest().link(0, usize::MAX)).contains("lacks"));
    assert!(panic_of(|| forest().fold(usize::MAX, 0)).contains("lacks"));
}
