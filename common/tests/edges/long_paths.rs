//! Nothing recurses along a path. These run on a stack with under two bytes for each vertex.

use common::prelude::*;

const VERTICES: usize = 40_000;
const STACK_BYTES: usize = 64 << 10;
const LAST: usize = VERTICES - 1;

fn on_a_small_stack(check: fn()) {
    std::thread::Builder::new().stack_size(STACK_BYTES).spawn(check).unwrap().join().unwrap();
}

fn path() -> Vec<(usize, usize, i64)> {
    (1..VERTICES).map(|to| (to - 1, to, 1)).collect()
}

#[test]
fn flows_go_along_a_path() {
    on_a_small_stack(|| {
        let mut network = FlowNetwork::from_graph(&Graph::directed(VERTICES, &path()));
        assert_eq!((network.max_flow(0, LAST), network.paths(0, LAST).len()), (1, 1));
        let wide = Vec::from_iter(path().into_iter().map(|(from, to, _)| (from, to, 2 + to % 5)));
        assert_eq!(FlowNetwork::from_graph(&Graph::directed(VERTICES, &wide)).max_flow(0, LAST), 2);
        let mut network = CostNetwork::new(VERTICES);
        for (from, to, capacity) in path() {
            network.add_edge(from, to, capacity, 2);
        }
        assert_eq!(network.max_flow(0, LAST), (1, 2 * LAST as i64));
    });
}

#[test]
fn searches_go_along_a_path_and_back() {
    on_a_small_stack(|| {
        let back = path().into_iter().map(|(from, to, _)| (to, from, 0));
        let graph = Graph::directed(VERTICES, &Vec::from_iter(path().into_iter().chain(back)));
        assert_eq!(strongly_connected_components(&graph).len(), 1);
        assert_eq!(dominators(&graph, 0)[LAST], Some(LAST - 1));
        assert_eq!(cheapest_arborescence(&graph, 0), Some((0..LAST).collect()));
    });
}

#[test]
fn a_tree_may_be_a_path() {
    on_a_small_stack(|| {
        let graph = Graph::undirected(VERTICES, &path());
        let (tree, mut longest) = (RootedTree::new(&graph, 0), 0);
        for_each_centroid(
            &graph,
            |_| 0,
            |length, _| length + 1,
            |part| longest = longest.max(part.paths.len()),
        );
        assert_eq!(longest, VERTICES);
        assert_eq!(
            small_to_large(&tree, |_| 1, |all, more, _| *all += more, |all, _| *all),
            tree.sizes
        );
        assert_eq!(
            VirtualTree::new(&HeavyLight::new(&tree), 0..VERTICES).tree.parents,
            tree.parents
        );
        assert_eq!(subtree_hashes(&tree)[0], hashes_by_root(&graph)[LAST]);
    });
}

#[test]
fn runs_that_are_cut_in_order_stay_balanced() {
    on_a_small_stack(|| {
        const CUTS: usize = 3000;
        let add = |one: usize, other: usize| one + other;
        let mut sums =
            DynamicLazyTree::new(4 * CUTS, 0, 0, add, |more, sum, length| sum + more * length, add);
        for cut in 0..CUTS {
            sums.update(2 * cut..=2 * cut, 1);
            sums.update(4 * CUTS - cut - 1.., 1);
        }
        assert_eq!(sums.fold(..), CUTS + CUTS * (CUTS + 1) / 2);
    });
}
