use crate::{for_sizes, panic_of};
use common::graphs::{breadth_first, Graph};
use common::trees::*;
use itertools::Itertools;
use std::panic::catch_unwind;

#[test]
fn every_question_agrees_with_walking_up() {
    for_sizes(1..13, |random, vertices| {
        let mut names = (0..vertices).collect_vec();
        random.shuffle(&mut names);
        let edges =
            (1..vertices).map(|child| (names[child], names[random.range(0..child)])).collect_vec();
        let parent =
            |vertex: &usize| edges.iter().find(|edge| edge.0 == *vertex).map(|edge| edge.1);
        let upward = |vertex| std::iter::successors(Some(vertex), parent).collect_vec();
        let tree = RootedTree::new(&Graph::undirected(vertices, &edges), names[0]);
        let chains = HeavyLight::new(&tree);
        let positions = |vertices: &[usize]| {
            vertices.iter().map(|&vertex| chains.position(vertex)).collect_vec()
        };
        let walked = |path: Vec<Stretch>| {
            let each = |part: Stretch| {
                if part.is_reversed {
                    part.positions.rev().collect_vec()
                } else {
                    part.positions.collect()
                }
            };
            path.into_iter().flat_map(each).collect_vec()
        };
        for (one, other) in (0..vertices).cartesian_product(0..vertices) {
            let (rise, fall) = (upward(one), upward(other));
            assert_eq!((tree.parents[one], tree.depths[one]), (parent(&one), rise.len() - 1));
            assert_eq!(chains.subtree(one).contains(&chains.position(other)), fall.contains(&one));
            assert_eq!(chains.ancestor(one, other), rise.get(other).copied());
            let below = edges.iter().filter(|edge| edge.1 == one).map(|edge| edge.0);
            assert_eq!(tree.children()[one], below.sorted().collect_vec());
            assert_eq!(chains.children(one).sorted().collect_vec(), tree.children()[one]);
            assert_eq!(chains.parent(one), parent(&one));
            let size = (0..vertices).filter(|&vertex| upward(vertex).contains(&one)).count();
            assert_eq!((tree.parent(one), tree.depth(one)), (parent(&one), rise.len() - 1));
            assert_eq!(tree.size(one), size);
            let top = *rise.iter().find(|vertex| fall.contains(vertex)).unwrap();
            let [rise, mut fall] = [rise, fall]
                .map(|half| half.into_iter().take_while(|&vertex| vertex != top).collect_vec());
            fall.reverse();
            let path = [&rise[..], &[top], &fall].concat();
            for steps in (0..=vertices).chain([usize::MAX]) {
                assert_eq!(chains.jump(one, other, steps), path.get(steps).copied());
            }
            assert_eq!((chains.lca(one, other), chains.depth(one)), (top, tree.depth(one)));
            assert_eq!(
                (chains.lca(one, other), chains.distance(one, other)),
                (top, rise.len() + fall.len())
            );
            assert_eq!(
                walked(chains.path(one, other)),
                positions(&[&rise[..], &[top], &fall].concat())
            );
            assert_eq!(walked(chains.edge_path(one, other)), positions(&[rise, fall].concat()));
        }
    });
}

#[test]
#[should_panic(expected = "the graph has a cycle")]
fn a_repeated_edge_is_no_tree() {
    RootedTree::new(&Graph::undirected(2, &[(0, 1), (1, 0)]), 0);
}

#[test]
fn only_a_tree_can_be_rooted() {
    for_sizes(1..6, |random, size| {
        let count = random.range(size.saturating_sub(2)..=size);
        let edges =
            Vec::from_iter((0..count).map(|_| (random.range(0..size), random.range(0..size))));
        for graph in [Graph::undirected(size, &edges), Graph::directed(size, &edges)] {
            let is_reached = breadth_first(&graph, [0]).distances().iter().all(Option::is_some);
            let is_taken = catch_unwind(|| RootedTree::new(&graph, 0)).is_ok();
            assert_eq!(is_taken, is_reached && count == size - 1, "{graph:?}");
        }
    });
    assert!(panic_of(|| RootedTree::new(&Graph::undirected(2, &[(0, 1)]), 2)).contains("lacks"));
}

#[test]
fn ancestors_meet_in_larger_trees_of_any_depth() {
    for_sizes(0..6, |random, spread| {
        const VERTICES: usize = 150;
        let parent =
            |child: usize| random.range(child.saturating_sub(1 << spread << spread)..child);
        let parents = Vec::from_iter((1..VERTICES).map(parent));
        let chains = HeavyLight::new(&RootedTree::from_parents(&parents));
        for _ in 0..VERTICES {
            let (mut one, mut other) = (random.range(0..VERTICES), random.range(0..VERTICES));
            let found = chains.lca(one, other);
            while one != other {
                (one, other) = (one.min(other), parents[one.max(other) - 1]);
            }
            assert_eq!(found, one);
        }
    });
}

#[test]
fn a_distance_is_the_sum_along_its_path() {
    for_sizes(1..25, |random, size| {
        let edges = (1..size)
            .map(|child| (child, random.range(0..child), random.range(-9_i64..=9)))
            .collect_vec();
        let distances = TreeDistances::new(&Graph::undirected(size, &edges));
        for (from, to) in itertools::iproduct!(0..size, 0..size) {
            // A parent is less than its child, so the greater end is never the top of the path.
            let (mut ends, mut sum) = ([from, to], 0);
            while ends[0] != ends[1] {
                ends.sort();
                let (_, parent, weight) = edges[ends[1] - 1];
                (ends[1], sum) = (parent, sum + weight);
            }
            assert_eq!(distances.distance(from, to), sum);
        }
    });
}

#[test]
fn a_tree_is_read_from_its_parents_in_any_order() {
    use common::graphs::ReadGraph;
    let mut input = common::Scanner::from("4 1 3  9");
    assert_eq!(
        RootedTree::new(&input.tree_of_parents(4), 0).parents,
        [None, Some(3), Some(0), Some(2)]
    );
    assert_eq!((input.tree_of_parents(1).vertex_count(), input.read::<u8>()), (1, 9));
}
