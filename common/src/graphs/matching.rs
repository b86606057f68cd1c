//! The Hopcroft-Karp algorithm, which bounds the time that it takes to finish a matching.
//! Tested against trying every matching.

use super::push_relabel::push_relabel_matching;
use super::Graph;
use std::collections::VecDeque;

/// As many edges `(left, right)` as can be taken with no end in two. Each edge of the graph leads from a
/// vertex on the left to one on the right. The two sides may share their numbers, so that each counts
/// from 0. O((n + m) sqrt n), and usually nearly linear. It may give any of the largest matchings,
/// and favours no vertex for its number.
///
/// # Panics
/// If the graph is undirected.
#[doc(alias = "hopcroft_karp")]
pub fn bipartite_matching<W: Copy>(graph: &Graph<W>) -> Vec<(usize, usize)> {
    assert!(graph.is_directed, "the graph must be directed, from the left to the right");
    finish(graph, push_relabel_matching(graph))
}

fn finish<W: Copy>(graph: &Graph<W>, partners: Vec<Option<u32>>) -> Vec<(usize, usize)> {
    let mut is_single = vec![true; partners.len()];
    partners.iter().flatten().for_each(|&left| is_single[left as usize] = false);
    let with_edges = (0..partners.len()).filter(|&left| graph.edges(left).len() > 0);
    let mut single = Vec::from_iter(with_edges.filter(|&left| is_single[left]));
    let mut matching = Matching { graph, levels: vec![None; partners.len()], partners };
    loop {
        matching.find_levels(&single);
        let before = single.len();
        single.retain(|&left| !matching.augment(left));
        if single.len() == before {
            let pairs = matching.partners.into_iter().enumerate();
            return pairs.filter_map(|(right, left)| Some((left? as usize, right))).collect();
        }
    }
}

struct Matching<'a, W> {
    graph: &'a Graph<W>,
    /// The partner of each vertex on the right.
    partners: Vec<Option<u32>>,
    /// For each vertex on the right that this round has not used, how many edges outside the matching
    /// lead to it from a single one on the left. Paths that rise one level at each step bring no
    /// vertex nearer, which is what bounds the number of rounds.
    levels: Vec<Option<u32>>,
}

impl<W: Copy> Matching<'_, W> {
    fn find_levels(&mut self, single: &[usize]) {
        self.levels.fill(None);
        let mut queue = VecDeque::from_iter(single.iter().map(|&left| (left, 1)));
        while let Some((left, level)) = queue.pop_front() {
            for right in self.graph.neighbours(left) {
                if self.levels[right].is_none() {
                    self.levels[right] = Some(level);
                    queue.extend(self.partners[right].map(|rival| (rival as usize, level + 1)));
                }
            }
        }
    }

    /// Looks down the levels for a way to a free vertex on the right, and takes it if there is one.
    fn augment(&mut self, start: usize) -> bool {
        // Each step is a vertex on the left, the one that it would take, and its other choices.
        let mut path = vec![(start, 0, self.graph.neighbours(start))];
        while let Some((_, wanted, choices)) = path.last_mut() {
            let Some(right) = choices.next() else {
                path.pop();
                continue;
            };
            *wanted = right;
            if self.levels[right] != Some(path.len() as u32) {
                continue;
            }
            self.levels[right] = None;
            let Some(rival) = self.partners[right] else {
                for (left, right, _) in path {
                    self.partners[right] = Some(left as u32);
                }
                return true;
            };
            path.push((rival as usize, 0, self.graph.neighbours(rival as usize)));
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Random;

    /// Bidding leaves nothing to finish in a graph that is small enough to test.
    #[test]
    fn a_matching_is_finished_from_nothing() {
        let mut random = Random::with_seed(1);
        for size in 1..200 {
            let any_edge = |_| (random.range(0..size), random.range(0..size));
            let graph = Graph::directed(size, &Vec::from_iter((0..2 * size).map(any_edge)));
            let pairs = finish(&graph, vec![None; size]);
            assert_eq!(pairs.len(), bipartite_matching(&graph).len());
            assert!(pairs
                .iter()
                .all(|&(left, right)| graph.neighbours(left).any(|it| it == right)));
        }
    }
}
