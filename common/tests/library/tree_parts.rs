//! Centroids' parts, merged subtrees, virtual trees and shapes, against walking the tree.

use super::for_sizes;
use common::chance::Random;
use common::graphs::{breadth_first, Graph};
use common::trees::*;
use itertools::{iproduct, Itertools};
use std::iter::successors;

fn any_tree(random: &mut Random, size: usize) -> Graph {
    let names = random.permutation(0..size);
    let edges =
        Vec::from_iter((1..size).map(|child| (names[random.range(0..child)], names[child])));
    Graph::undirected(size, &edges)
}

fn upward(tree: &RootedTree, vertex: usize) -> impl Iterator<Item = usize> + '_ {
    successors(Some(vertex), |&below| tree.parent(below))
}

#[test]
fn every_path_is_found_at_one_centroid() {
    for_sizes(0..14, |random, size| {
        let (tree, mut found) = (any_tree(random, size), Vec::new());
        let extend =
            |path: Vec<usize>, edge: common::graphs::Edge<()>| [path, vec![edge.to]].concat();
        for_each_centroid(
            &tree,
            |centroid| vec![centroid],
            extend,
            |part| {
                assert_eq!(part.paths[0], [part.centroid]);
                assert!(part.branches().all(|branch| 2 * branch.len() <= part.paths.len()));
                assert!(part
                    .branches()
                    .all(|branch| branch.windows(2).all(|two| two[0].len() <= two[1].len())));
                found.push(vec![part.centroid]);
                for (ones, others) in part.branches().chain([&part.paths[..1]]).tuple_combinations()
                {
                    for (one, other) in iproduct!(ones, others) {
                        let path = Vec::from_iter(one.iter().rev().chain(&other[1..]).copied());
                        found.extend([path.iter().rev().copied().collect(), path]);
                    }
                }
            },
        );
        let paths = iproduct!(0..size, 0..size)
            .flat_map(|(from, to)| breadth_first(&tree, [from]).path_to(to));
        assert!(found.into_iter().sorted().eq(paths.sorted()));
    });
}

#[test]
fn each_subtree_is_gathered_from_small_into_large() {
    for_sizes(1..14, |random, size| {
        let tree = RootedTree::new(&any_tree(random, size), 0);
        let gathered = small_to_large(
            &tree,
            |vertex| vec![vertex],
            |larger, smaller, top| {
                assert!(larger.len() >= smaller.len());
                larger.extend(smaller);
                assert!(larger.iter().all(|&vertex| upward(&tree, vertex).contains(&top)));
            },
            |all, top| (top, Vec::from_iter(all.iter().copied().sorted())),
        );
        let below =
            |top| Vec::from_iter((0..size).filter(|&vertex| upward(&tree, vertex).contains(&top)));
        assert_eq!(gathered, Vec::from_iter((0..size).map(|top| (top, below(top)))));
    });
}

#[test]
fn a_virtual_tree_has_the_meeting_points() {
    for_sizes(1..16, |random, size| {
        let tree = RootedTree::new(&any_tree(random, size), 0);
        let chosen = Vec::from_iter((0..random.range(0..7)).map(|_| random.range(0..size)));
        let small = VirtualTree::new(&HeavyLight::new(&tree), chosen.clone());
        let meeting =
            |(&one, &other)| upward(&tree, one).find(|top| upward(&tree, other).contains(top));
        let expected = iproduct!(&chosen, &chosen).flat_map(meeting).sorted().dedup();
        assert!(small.vertices.iter().copied().sorted().eq(expected));
        assert_eq!(small.tree.order.len(), small.vertices.len());
        for (number, &vertex) in small.vertices.iter().enumerate() {
            let above = upward(&tree, vertex).skip(1).find(|top| small.vertices.contains(top));
            assert_eq!(small.tree.parent(number).map(|parent| small.vertices[parent]), above);
            assert_eq!(small.is_chosen[number], chosen.contains(&vertex));
            assert!(small.tree.parent(number) < Some(number));
        }
    });
}

#[test]
fn hashes_are_equal_just_for_equal_shapes() {
    fn brackets(children: &[Vec<usize>], vertex: usize) -> String {
        format!(
            "({})",
            children[vertex].iter().map(|&child| brackets(children, child)).sorted().join("")
        )
    }
    for_sizes(1..9, |random, size| {
        let mut pairs = Vec::new();
        for graph in [any_tree(random, size), any_tree(random, size)] {
            for (root, hash) in hashes_by_root(&graph).into_iter().enumerate() {
                let tree = RootedTree::new(&graph, root);
                let shapes = (0..size).map(|vertex| brackets(&tree.children(), vertex));
                pairs.extend(shapes.zip(subtree_hashes(&tree)));
                pairs.push((brackets(&tree.children(), root), hash));
            }
        }
        let distinct = pairs.iter().unique();
        assert!(
            distinct.clone().map(|pair| &pair.0).all_unique()
                && distinct.map(|pair| pair.1).all_unique()
        );
    });
}
