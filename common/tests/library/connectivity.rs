//! Disjoint sets, and searches in graphs, against trying everything.

use super::{for_sizes, numbers};
use common::chance::Random;
use common::disjoint::*;
use common::graphs::*;
use common::BitSet;
use itertools::Itertools;

type Edges = Vec<(usize, usize)>;

fn any_edges(random: &mut Random, size: usize) -> Edges {
    let count = random.range(0..=(2 * size).min(9));
    (0..count).map(|_| (random.range(0..size), random.range(0..size))).collect()
}

/// For each vertex, the least one that it is joined to.
fn labels(size: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Vec<usize> {
    let mut labels = Vec::from_iter(0..size);
    for (one, other) in edges {
        let (low, high) = (labels[one].min(labels[other]), labels[one].max(labels[other]));
        labels.iter_mut().filter(|label| **label == high).for_each(|label| *label = low);
    }
    labels
}

fn parts_among(vertices: BitSet, edges: &Edges) -> usize {
    let labels = labels(
        9,
        edges.iter().copied().filter(|edge| vertices.contains(edge.0) && vertices.contains(edge.1)),
    );
    vertices.iter().map(|vertex| labels[vertex]).unique().count()
}

#[test]
fn sets_are_joined_and_parted() {
    for_sizes(0..9, |random, size| {
        let (edges, values) = (any_edges(random, size), numbers(random, size, -9..9));
        let (mut plain, mut undoable, mut potentials) =
            (DisjointSets::new(size), UndoableSets::new(size), PotentialSets::new(size));
        let mut checkpoints = Vec::new();
        for (index, &(one, other)) in edges.iter().enumerate() {
            let labels = labels(size, edges[..index].to_vec());
            let (is_new, difference) = (labels[one] != labels[other], values[one] - values[other]);
            assert_eq!(
                plain.size(one),
                labels.iter().filter(|&&label| label == labels[one]).count()
            );
            assert_eq!(potentials.difference(one, other), Some(difference).filter(|_| !is_new));
            checkpoints.push((undoable.checkpoint(), labels));
            assert_eq!((plain.union(one, other), undoable.union(one, other)), (is_new, is_new));
            assert!(
                potentials.record(one, other, difference) && !potentials.record(other, one, 99)
            );
        }
        assert_eq!(plain.groups().len(), parts_among(BitSet::full(size), &edges));
        for (checkpoint, labels) in checkpoints.into_iter().rev() {
            undoable.roll_back(checkpoint);
            assert_eq!(undoable.count(), labels.iter().unique().count());
            assert!((0..size).all(|member| undoable.same(member, labels[member])));
        }
    });
}

#[test]
fn blocks_are_the_largest_sets_that_no_vertex_parts() {
    for_sizes(0..8, |random, size| {
        let (edges, all) = (any_edges(random, size), BitSet::full(size));
        let graph = Graph::undirected(size, &edges);
        let cuts =
            (0..size).filter(|&it| parts_among(all.without(it), &edges) > parts_among(all, &edges));
        assert_eq!(cut_vertices(&graph), Vec::from_iter(cuts));
        let holds = |set: &BitSet| {
            parts_among(*set, &edges) == 1
                && set.iter().all(|it| parts_among(set.without(it), &edges) <= 1)
        };
        let firm = Vec::from_iter(BitSet::all(size).filter(holds));
        let largest = firm
            .iter()
            .filter(|&&set| firm.iter().all(|&other| other == set || other & set != set));
        let found =
            biconnected_components(&graph).into_iter().map(|block| BitSet::from_iter(block).bits());
        assert_eq!(found.sorted().collect_vec(), largest.map(|set| set.bits()).collect_vec());
    });
}

#[test]
fn walks_are_found_just_if_they_exist() {
    fn can_finish(at: usize, left: &[(usize, usize)], is_directed: bool) -> bool {
        left.is_empty()
            || (0..left.len()).any(|index| {
                let ((from, to), rest) =
                    (left[index], [&left[..index], &left[index + 1..]].concat());
                from == at && can_finish(to, &rest, is_directed)
                    || !is_directed && to == at && can_finish(from, &rest, is_directed)
            })
    }
    for_sizes(1..6, |random, size| {
        let (edges, is_directed) = (any_edges(random, size), random.bool());
        let graph = if is_directed {
            Graph::directed(size, &edges)
        } else {
            Graph::undirected(size, &edges)
        };
        let (trail, cycle) = (euler_trail(&graph), find_cycle(&graph));
        assert_eq!(trail.is_some(), (0..size).any(|start| can_finish(start, &edges, is_directed)));
        let is_forest = edges.len() + parts_among(BitSet::full(size), &edges) == size;
        assert_eq!(
            cycle.is_none(),
            if is_directed { topological_order(&graph).is_some() } else { is_forest }
        );
        assert!(trail.iter().all(|it| it.edges.len() == edges.len()));
        assert!(cycle
            .iter()
            .all(|it| it.vertices.first() == it.vertices.last()
                && it.vertices[1..].iter().all_unique()));
        for walk in trail.iter().chain(&cycle) {
            assert!(walk.edges.iter().all_unique() && walk.vertices.len() == walk.edges.len() + 1);
            for (step, &edge) in walk.vertices.windows(2).zip(&walk.edges) {
                assert!(
                    edges[edge] == (step[0], step[1])
                        || !is_directed && edges[edge] == (step[1], step[0])
                );
            }
        }
    });
}

#[test]
fn matchings_steiner_trees_and_colourings_are_the_best() {
    for_sizes(0..9, |random, size| {
        let edges = any_edges(random, size);
        let (graph, choices) = (Graph::undirected(size, &edges), || BitSet::all(edges.len()));
        let is_matching =
            |pairs: &Edges| pairs.iter().flat_map(|&(one, other)| [one, other]).all_unique();
        let chosen = |set: BitSet| set.iter().map(|index| edges[index]).collect_vec();
        let pairs = general_matching(&graph);
        assert!(
            is_matching(&pairs)
                && pairs.iter().all(|&(one, other)| graph.neighbours(one).contains(&other))
        );
        assert_eq!(
            Some(pairs.len()),
            choices().map(chosen).filter(is_matching).map(|it| it.len()).max()
        );

        let (weights, terminals) =
            (numbers(random, edges.len(), 0..4), (0..size).filter(|_| random.bool()).collect_vec());
        let weighted = edges
            .iter()
            .zip(&weights)
            .map(|(&(one, other), &weight)| (one, other, weight))
            .collect_vec();
        let cost = |set: BitSet| {
            let labels = labels(size, chosen(set));
            terminals
                .iter()
                .map(|&it| labels[it])
                .all_equal()
                .then(|| set.iter().map(|index| weights[index]).sum::<i64>())
        };
        let (tree, best) = (
            steiner_tree(&Graph::undirected(size, &weighted), &terminals),
            choices().filter_map(cost).min(),
        );
        assert_eq!(
            tree.map(|(weight, edges)| (weight, cost(BitSet::from_iter(edges)))),
            best.map(|it| (it, best))
        );

        let is_free =
            |set: BitSet| edges.iter().all(|edge| !set.contains(edge.0) || !set.contains(edge.1));
        let counts = common::bitmask::partitions_by_count(
            &BitSet::all(size).map(|set| i64::from(is_free(set))).collect_vec(),
        );
        assert_eq!(chromatic_number(&graph), counts.iter().position(|&count| count > 0));
    });
}

#[test]
fn an_assignment_is_the_cheapest() {
    for_sizes(0..6, |random, rows| {
        let columns = rows + random.range(0..2);
        let costs = (0..rows).map(|_| numbers(random, columns, -9..9)).collect_vec();
        let cost = |columns: Vec<usize>| {
            costs.iter().zip(columns).map(|(row, column)| row[column]).sum::<i64>()
        };
        let (least, chosen) = cheapest_assignment(&costs);
        assert!(chosen.iter().all_unique());
        assert_eq!(
            (Some(least), least),
            ((0..columns).permutations(rows).map(cost).min(), cost(chosen))
        );
    });
}

#[test]
fn components_and_two_colours_ignore_direction() {
    for_sizes(0..7, |random, size| {
        let edges = any_edges(random, size);
        let labels = labels(size, edges.clone());
        let members = |&label: &usize| (0..size).filter(|&it| labels[it] == label).collect_vec();
        let components = labels.iter().unique().map(members).collect_vec();
        let is_proper = |chosen: &BitSet| {
            edges.iter().all(|&(from, to)| chosen.contains(from) != chosen.contains(to))
                && labels.iter().all(|&first| !chosen.contains(first))
        };
        let chosen = BitSet::all(size).find(is_proper);
        let colours = chosen.map(|chosen| (0..size).map(|it| chosen.contains(it)).collect_vec());
        for graph in [Graph::undirected(size, &edges), Graph::directed(size, &edges)] {
            assert_eq!(connected_components(&graph), components);
            assert_eq!(two_colouring(&graph), colours);
        }
    });
}

#[test]
fn doubling_agrees_with_single_steps() {
    for_sizes(1..7, |random, size| {
        let next = (0..size).map(|_| random.range(0..size)).collect_vec();
        let (limit, start) = (random.range(0..20), random.range(0..size));
        let (moves, mut place) = (Doubling::new(&next, limit), start);
        for steps in 0..=limit {
            assert_eq!(moves.jump(start, steps), place);
            place = next[place];
        }
    });
}

#[test]
fn a_graph_is_read_in_one_call() {
    let lists =
        |graph: Graph| (0..3).map(|from| graph.neighbours(from).collect_vec()).collect_vec();
    let plain = || common::Scanner::from("1 2\n3 2\n");
    assert_eq!(lists(plain().graph(3, 1)), [vec![1], vec![0], vec![]]);
    assert_eq!(lists(plain().directed_graph(3, 2)), [vec![1], vec![], vec![1]]);
    assert_eq!(lists(plain().tree(3)), [vec![1], vec![0, 2], vec![1]]);
    let from_the_first = |graph: Graph<i64>| dijkstra(&graph, [0]).distances();
    let weighted = || common::Scanner::from("1 2 10\n3 2 5\n");
    assert_eq!(from_the_first(weighted().weighted_tree(3)), [0, 10, 15].map(Some));
    assert_eq!(from_the_first(weighted().weighted_graph(3, 2)), [0, 10, 15].map(Some));
    assert_eq!(from_the_first(weighted().weighted_directed_graph(3, 2)), [Some(0), Some(10), None]);
}
