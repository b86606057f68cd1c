//! Folds and decompositions of trees, against walking their paths.

use super::for_sizes;
use common::chance::Random;
use common::graphs::*;
use common::trees::*;

type Edges = Vec<(usize, usize)>;

fn any_tree(random: &mut Random, size: usize) -> Edges {
    let names = random.permutation(0..size);
    (1..size).map(|child| (names[random.range(0..child)], names[child])).collect()
}

fn path(edges: &Edges, from: usize, to: usize) -> Option<Vec<usize>> {
    let mut paths = vec![vec![from]];
    while let Some(path) = paths.pop() {
        if path.last() == Some(&to) {
            return Some(path);
        }
        for (one, other) in edges.iter().flat_map(|&(one, other)| [(one, other), (other, one)]) {
            if path.last() == Some(&one) && !path.contains(&other) {
                paths.push([&path[..], &[other]].concat());
            }
        }
    }
    None
}

fn joined(one: Vec<usize>, other: Vec<usize>) -> Vec<usize> {
    [one, other].concat()
}

#[test]
fn paths_keep_their_direction_and_give_the_diameter_and_the_centroids() {
    for_sizes(1..12, |random, size| {
        let edges = any_tree(random, size);
        let graph = Graph::undirected(size, &edges);
        let mut folds =
            PathFolds::new(&RootedTree::new(&graph, 0), vec![Vec::new(); size], Vec::new(), joined);
        (0..size).for_each(|vertex| folds.set(vertex, vec![vertex]));
        let furthest = reroot(&graph, 0, usize::max, |depth, _| depth, |depth, _| depth + 1);
        let centroids = centroid_tree(&graph);
        let above = |vertex| {
            Vec::from_iter(std::iter::successors(Some(vertex), |&it: &usize| centroids.parents[it]))
        };
        for from in 0..size {
            let paths = Vec::from_iter((0..size).map(|to| path(&edges, from, to).unwrap()));
            assert_eq!(Some(furthest[from]), paths.iter().map(Vec::len).max());
            for (to, path) in paths.iter().enumerate() {
                assert_eq!(&folds.fold(from, to), path);
                assert!(
                    path.contains(above(from).iter().find(|it| above(to).contains(it)).unwrap())
                );
            }
            assert!(centroids.parents[from]
                .iter()
                .all(|&parent| 2 * centroids.sizes[from] <= centroids.sizes[parent]));
        }
        let longest = diameter(&graph);
        assert_eq!(Some(longest.len()), furthest.into_iter().max());
        assert_eq!(path(&edges, longest[0], longest[longest.len() - 1]), Some(longest));
    });
}

#[test]
fn a_link_cut_tree_follows_its_edges() {
    for_sizes(1..9, |random, size| {
        let mut forest = LinkCutTree::new((0..size).map(|vertex| vec![vertex]), Vec::new(), joined);
        let mut edges = Edges::new();
        for _ in 0..60 {
            let (one, other) = (random.range(0..size), random.range(0..size));
            let way = path(&edges, one, other);
            assert_eq!(forest.fold(one, other), way);
            if random.bool() {
                assert_eq!(forest.link(one, other), way.is_none());
                edges.extend(way.is_none().then_some((one, other)));
            } else {
                assert_eq!(forest.cut(one, other), way.is_some_and(|way| way.len() == 2));
                edges.retain(|&edge| edge != (one, other) && edge != (other, one));
            }
        }
    });
}

/// A test's thread has a far smaller stack than a submission.
#[test]
fn a_path_of_a_million_vertices_overflows_no_stack() {
    const SIZE: usize = 1_000_000;
    let edges = Vec::from_iter((1..SIZE).map(|vertex| (vertex - 1, vertex)));
    let (graph, add) = (Graph::undirected(SIZE, &edges), |one: usize, other| one + other);
    assert_eq!(diameter(&graph).len(), SIZE);
    assert_eq!(reroot(&graph, 0, add, |count, _| count, |count, _| count + 1)[7], SIZE);
    assert_eq!(centroid_tree(&graph).sizes.into_iter().max(), Some(SIZE));
    assert_eq!(
        PathFolds::new(&RootedTree::new(&graph, 0), vec![1; SIZE], 0, add).fold(SIZE - 1, 0),
        SIZE
    );
    assert_eq!((cut_vertices(&graph).len(), find_cycle(&graph).is_some()), (SIZE - 2, false));
    assert_eq!(euler_trail(&graph).unwrap().vertices.len(), SIZE);
    let mut forest = LinkCutTree::new(vec![1; SIZE], 0, add);
    assert!(edges.iter().all(|&(one, other)| forest.link(one, other)));
    assert_eq!(forest.fold(0, SIZE - 1), Some(SIZE));
}
