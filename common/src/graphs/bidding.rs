//! A matching that is nearly always a largest one, by the push-relabel method. Tested through
//! `bipartite_matching`, which finishes it.
//!
//! Each vertex on the right has a price: at most how many partners must move on for it to become free. A
//! single vertex on the left takes its cheapest neighbour, whose old partner becomes single in its turn.

use super::Graph;
use std::collections::VecDeque;

/// Each round takes O(n + m). Hard inputs of 100,000 vertices need about ten.
const MOST_ROUNDS: usize = 64;
/// The price of a vertex that can never be freed.
const PRICELESS: u32 = u32::MAX;

/// For each vertex on the right, its partner on the left.
pub(super) fn match_by_bidding<W: Copy>(graph: &Graph<W>) -> Vec<Option<u32>> {
    let vertices = graph.vertex_count();
    let reversed =
        (0..vertices).flat_map(|left| graph.neighbours(left).map(move |right| (right, left)));
    let reversed = Graph::directed(vertices, &Vec::from_iter(reversed));
    let (mut partners, mut single) = (vec![None; vertices], VecDeque::from_iter(0..vertices));
    for _ in 0..MOST_ROUNDS {
        // Bids raise prices only by steps, so each round starts from the true ones.
        let (mut prices, mut work) = (true_prices(&reversed, &partners), 0);
        while work < vertices + graph.edge_count() {
            let Some(left) = single.pop_front() else { return partners };
            work += 1 + graph.neighbours(left).len();
            let cheapest = graph.neighbours(left).min_by_key(|&right| prices[right]);
            if let Some(right) = cheapest.filter(|&right| prices[right] != PRICELESS) {
                single.extend(partners[right].replace(left as u32).map(|rival| rival as usize));
                prices[right] += 1;
            }
        }
    }
    partners
}

/// By a breadth-first search back from the free vertices on the right.
#[inline]
fn true_prices(reversed: &Graph, partners: &[Option<u32>]) -> Vec<u32> {
    let (mut prices, mut queue) = (vec![PRICELESS; partners.len()], VecDeque::new());
    // For each vertex on the left, its partner, until that has a price.
    let mut unpriced = vec![None; partners.len()];
    for (partner, right) in partners.iter().zip(0_u32..) {
        match *partner {
            Some(left) => unpriced[left as usize] = Some(right),
            None => queue.push_back((right, 0)),
        }
    }
    while let Some((right, price)) = queue.pop_front() {
        prices[right as usize] = price;
        for left in reversed.neighbours(right as usize) {
            queue.extend(unpriced[left].take().map(|own| (own, price + 1)));
        }
    }
    prices
}
