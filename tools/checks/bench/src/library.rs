//! The library against the crates that a user would pick, at Library Checker's full size.

use crate::measure::Target::{AtLeast, AtMost};
use crate::measure::{race_to_agree, Report};
use common::chance::Random;
use common::graphs::{dijkstra, Graph};
use common::hashing::FastState;
use common::primes::{is_prime, prime_factors, primes_up_to};
use num_prime::nt_funcs::{factorize64, is_prime64};
use petgraph::graph::{DiGraph, NodeIndex};
use std::collections::hash_map::RandomState;
use std::collections::HashMap;
use std::hash::BuildHasher;

const E18: u64 = 10_u64.pow(18);

pub fn shortest_paths(report: &mut Report) {
    const EDGES: usize = 500_000;
    // With as many vertices as edges, a random graph leaves nearly all out of reach.
    const VERTICES: usize = EDGES / 4;
    let mut random = Random::with_seed(1);
    let edge =
        |_| (random.range(0..VERTICES), random.range(0..VERTICES), random.below(1_000_000_001));
    let edges: Vec<_> = (0..EDGES).map(edge).collect();
    let source = edges[0].0;
    let ours = || {
        let paths = dijkstra(&Graph::directed(VERTICES, &edges), [source]);
        (0..VERTICES).filter_map(|vertex| paths.distance(vertex)).sum::<u64>()
    };
    let theirs = || {
        let graph = DiGraph::<(), u64>::from_edges(
            edges.iter().map(|&(from, to, cost)| (from as u32, to as u32, cost)),
        );
        petgraph::algo::dijkstra(&graph, NodeIndex::new(source), None, |edge| *edge.weight())
            .values()
            .sum()
    };
    report.speed(
        "building a graph, then Dijkstra, against petgraph",
        race_to_agree(15, ours, theirs),
        AtLeast(2.0),
    );
}

pub fn hash_map(report: &mut Report) {
    fn answer(queries: &[(bool, u64)], state: impl BuildHasher) -> u64 {
        let (mut map, mut sum) = (HashMap::with_hasher(state), 0);
        for (&(sets, key), value) in queries.iter().zip(0..) {
            if sets {
                map.insert(key, value);
            } else {
                sum += map.get(&key).unwrap_or(&0);
            }
        }
        sum
    }
    let mut random = Random::with_seed(1);
    let keys: Vec<_> = (0..500_000).map(|_| random.below(E18)).collect();
    let queries: Vec<_> =
        (0..1_000_000).map(|_| (random.below(2) == 0, keys[random.range(0..keys.len())])).collect();
    let times = race_to_agree(
        21,
        || answer(&queries, FastState::default()),
        || answer(&queries, RandomState::new()),
    );
    report.speed("a million queries of the hash map against std's", times, AtLeast(1.6));
}

pub fn primes(report: &mut Report) {
    let mut random = Random::with_seed(1);
    let any: Vec<_> = (0..100_000).map(|_| random.below(E18) + 1).collect();
    let mut prime_below = |end| {
        std::iter::repeat_with(|| random.range(end / 2..end)).find(|&n| is_prime64(n)).unwrap()
    };
    let all_prime: Vec<_> = (0..100_000).map(|_| prime_below(E18)).collect();
    let products: Vec<_> =
        (0..100).map(|_| prime_below(E18.isqrt()) * prime_below(E18.isqrt())).collect();
    for (what, numbers) in [("random numbers", &any), ("primes", &all_prime)] {
        let count = |test: fn(u64) -> bool| numbers.iter().filter(|&&number| test(number)).count();
        let times = race_to_agree(9, || count(is_prime), || count(is_prime64));
        report.cost(&format!("primality of 1e5 {what} against num-prime"), times, AtMost(1.0));
    }
    let ours = || products.iter().flat_map(|&number| prime_factors(number)).sum::<u64>();
    let theirs = || products.iter().flat_map(|&number| factorize64(number).into_keys()).sum();
    report.cost(
        "factors of 100 products of two primes against num-prime",
        race_to_agree(9, ours, theirs),
        AtMost(1.0),
    );

    const LIMIT: usize = 500_000_000;
    let theirs =
        || primal::Primes::all().take_while(|&prime| prime < LIMIT).map(|prime| prime as u64).sum();
    let times = race_to_agree(5, || primes_up_to(LIMIT as u64).sum::<u64>(), theirs);
    report.cost("the primes up to 5e8 against primal", times, AtMost(1.85));
}
