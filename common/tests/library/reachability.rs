//! Strong components, dominators and the other graph structures, against their definitions.

use super::for_sizes;
use common::chance::Random;
use common::disjoint::Timeline;
use common::graphs::*;
use common::BitSet;
use itertools::Itertools;

type Edges = Vec<(usize, usize)>;

fn any_edges(random: &mut Random, size: usize, most: usize) -> Edges {
    (0..random.range(0..=most)).map(|_| (random.range(0..size), random.range(0..size))).collect()
}

fn reached(start: usize, edges: impl Iterator<Item = (usize, usize)> + Clone) -> BitSet {
    let mut reached = BitSet::EMPTY.with(start);
    while let Some((_, to)) =
        edges.clone().find(|&(from, to)| reached.contains(from) && !reached.contains(to))
    {
        reached = reached.with(to);
    }
    reached
}

#[test]
fn strong_components_reach_each_other() {
    for_sizes(0..12, |random, size| {
        let edges = any_edges(random, size, 2 * size);
        let graph = Graph::directed(size, &edges);
        let reaches = |from, to| reached(from, edges.iter().copied()).contains(to);
        let Condensation { components, component_of, graph: between } = Condensation::new(&graph);
        assert_eq!(components, strongly_connected_components(&graph));
        for vertex in 0..size {
            let own = (0..size).filter(|&other| reaches(vertex, other) && reaches(other, vertex));
            assert_eq!(components[component_of[vertex]], Vec::from_iter(own));
        }
        assert_eq!(components.len(), component_of.iter().unique().count());
        let expected = edges.iter().map(|edge| (component_of[edge.0], component_of[edge.1]));
        assert!(expected.clone().all(|(from, to)| from <= to));
        let found = (0..components.len())
            .flat_map(|from| between.neighbours(from).map(move |to| (from, to)));
        assert!(found.sorted().eq(expected.filter(|(from, to)| from != to).sorted().dedup()));
    });
}

#[test]
fn clauses_are_met_if_they_can_be() {
    for_sizes(1..8, |random, size| {
        let (mut solver, mut allowed) =
            (TwoSatSolver::new(size), Vec::from_iter(BitSet::all(size)));
        while !allowed.is_empty() {
            let claims = [(); 4].map(|()| (random.range(0..size), random.bool()));
            let (kind, count) = (random.range(0..5), random.range(0..=claims.len()));
            match kind {
                0 => solver.either(claims[0], claims[1]),
                1 => solver.implies(claims[0], claims[1]),
                2 => solver.equivalent(claims[0], claims[1]),
                3 => solver.set(claims[0].0, claims[0].1),
                _ => solver.at_most_one(claims.into_iter().take(count)),
            }
            allowed.retain(|values| {
                let holds = claims.map(|(variable, value)| values.contains(variable) == value);
                let are_few = holds[..count].iter().filter(|&&holds| holds).count() <= 1;
                [
                    holds[0] || holds[1],
                    !holds[0] || holds[1],
                    holds[0] == holds[1],
                    holds[0],
                    are_few,
                ][kind]
            });
            let as_list = |values: &BitSet| Vec::from_iter((0..size).map(|it| values.contains(it)));
            match solver.solve() {
                Some(values) => assert!(allowed.iter().map(as_list).contains(&values)),
                None => assert_eq!(allowed, []),
            }
        }
    });
}

#[test]
fn a_dominator_lies_on_every_path() {
    for_sizes(1..20, |random, size| {
        let (edges, root) = (any_edges(random, size, 3 * size), random.range(0..size));
        let all = reached(root, edges.iter().copied());
        let without =
            |gone| reached(root, edges.iter().copied().filter(move |edge| edge.0 != gone));
        let cut_off = Vec::from_iter((0..size).map(|gone| all - without(gone)));
        let nearest = |vertex| {
            (0..size)
                .filter(|&gone| cut_off[gone].contains(vertex))
                .min_by_key(|&gone| cut_off[gone].len())
        };
        assert_eq!(
            dominators(&Graph::directed(size, &edges), root),
            Vec::from_iter((0..size).map(nearest))
        );
    });
}

#[test]
fn the_arborescence_is_the_cheapest() {
    for_sizes(2..16, |random, twice_size| {
        let size = twice_size / 2;
        let (ends, root) = (any_edges(random, size, 4 * size), random.range(0..size));
        let edges = Vec::from_iter(ends.iter().map(|&(from, to)| (from, to, random.range(-5..6))));
        let others = (0..size).filter(|&vertex| vertex != root);
        let spans = |chosen: &Vec<usize>| {
            reached(root, chosen.iter().map(|&edge| ends[edge])).len() == size
        };
        let weight = |chosen: Vec<usize>| chosen.iter().map(|&edge| edges[edge].2).sum::<i32>();
        let entrances = others.clone().map(|to| ends.iter().positions(move |edge| edge.1 == to));
        let least = entrances.multi_cartesian_product().filter(spans).map(weight).min();
        let chosen = cheapest_arborescence(&Graph::directed(size, &edges), root);
        if let Some(chosen) = &chosen {
            assert!(spans(chosen) && chosen.iter().map(|&edge| ends[edge].1).eq(others));
        }
        assert_eq!(chosen.map(weight), least);
    });
}

#[test]
fn triangles_and_the_largest_clique_are_found() {
    for_sizes(0..11, |random, size| {
        let edges = any_edges(random, size, size * size);
        let graph = Graph::undirected(size, &edges);
        let is_clique = |members: &Vec<usize>| {
            members
                .iter()
                .tuple_combinations()
                .all(|(&one, other)| graph.neighbours(one).contains(other))
        };
        let mut triangles = Vec::new();
        for_each_triangle(&graph, |a, b, c| {
            triangles.push(Vec::from_iter([a, b, c].into_iter().sorted()))
        });
        assert!(triangles.into_iter().sorted().eq((0..size).combinations(3).filter(is_clique)));
        let cliques = Vec::from_iter((0..size).powerset().filter(is_clique));
        let largest = cliques.into_iter().max_set_by_key(Vec::len);
        assert!(largest.contains(&maximum_clique(&graph)));
    });
}

#[test]
fn questions_see_the_edges_of_their_time() {
    for_sizes(0..40, |random, steps| {
        const VERTICES: usize = 4;
        let (mut graph, mut timeline) = (OfflineConnectivity::new(VERTICES), Timeline::new());
        let (mut edges, mut lists, mut components) = (Edges::new(), Vec::new(), Vec::new());
        for _ in 0..steps {
            let (one, other) = (random.range(0..VERTICES), random.range(0..VERTICES));
            let edge = (one.min(other), one.max(other));
            match random.range(0..4) {
                0 => {
                    graph.add_edge(one, other);
                    timeline.add(edge);
                    edges.push(edge);
                }
                1 => {
                    graph.ask(one);
                    timeline.ask(lists.len());
                    lists.push((lists.len(), Vec::from_iter(edges.iter().copied().sorted())));
                    components.push(
                        reached(one, edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)])).len(),
                    );
                }
                _ => {
                    let was_there = edges
                        .iter()
                        .position(|&own| own == edge)
                        .map(|it| edges.remove(it))
                        .is_some();
                    assert_eq!(
                        (graph.remove_edge(one, other), timeline.remove(&edge)),
                        (was_there, was_there)
                    );
                }
            }
        }
        assert_eq!(graph.answer(|sets, vertex| sets.size(vertex)), components);
        let mut stack = Edges::new();
        let seen = timeline.replay(
            &mut stack,
            |stack, &edge| {
                stack.push(edge);
                edge
            },
            |stack, edge| assert_eq!(stack.pop(), Some(edge)),
            |stack, number| (number, Vec::from_iter(stack.iter().copied().sorted())),
        );
        assert_eq!((seen, stack), (lists, vec![]));
    });
}
