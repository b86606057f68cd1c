//! Edmonds's blossom algorithm. Tested against a DP over subsets.

use super::Graph;

/// As many edges as can be taken with no end in two, in any undirected graph. O(n^3) at worst.
///
/// # Panics
/// If the graph is directed.
///
/// ```
/// # use common::graphs::*;
/// let graph = Graph::undirected(4, &[(0, 1), (1, 2), (2, 0), (0, 3)]);
/// assert_eq!(general_matching(&graph), [(0, 3), (1, 2)]);
/// ```
pub fn general_matching<W: Copy>(graph: &Graph<W>) -> Vec<(usize, usize)> {
    assert!(!graph.is_directed, "the graph must be undirected");
    let vertices = graph.vertex_count();
    let mut partners = vec![None; vertices];
    // A search that fails leaves a tree through which no later one can succeed.
    let mut is_spent = vec![false; vertices];
    for root in 0..vertices {
        if partners[root].is_some() {
            continue;
        }
        if let Some(free) =
            graph.neighbours(root).find(|&next| next != root && partners[next].is_none())
        {
            (partners[root], partners[free]) = (Some(free), Some(root));
            continue;
        }
        let (bases, before) = ((0..vertices).collect(), vec![None; vertices]);
        let mut search = Search {
            partners: &mut partners,
            bases,
            before,
            is_outer: vec![false; vertices],
            queue: Vec::new(),
        };
        if !search.augment(graph, root, &is_spent) {
            for vertex in 0..vertices {
                is_spent[vertex] |= search.is_outer[vertex] || search.before[vertex].is_some();
            }
        }
    }
    let pairs = partners.into_iter().enumerate().filter_map(|(one, other)| Some((one, other?)));
    pairs.filter(|(one, other)| one < other).collect()
}

/// A tree of alternating paths from one single vertex. An outer vertex is an even way along one.
struct Search<'a> {
    partners: &'a mut [Option<usize>],
    /// Leads to the base of the odd cycle into which a vertex has been shrunk.
    bases: Vec<usize>,
    /// The next vertex toward the root by an edge that is not in the matching.
    before: Vec<Option<usize>>,
    is_outer: Vec<bool>,
    queue: Vec<usize>,
}

impl Search<'_> {
    fn augment<W: Copy>(&mut self, graph: &Graph<W>, root: usize, is_spent: &[bool]) -> bool {
        self.make_outer(root);
        let mut done = 0;
        while let Some(&vertex) = self.queue.get(done) {
            done += 1;
            for next in graph.neighbours(vertex).filter(|&next| !is_spent[next]) {
                if self.is_outer[next] && self.base(next) != self.base(vertex) {
                    let base = self.meeting_point(vertex, next);
                    let mut cycle = self.open_way_back(vertex, next, base);
                    cycle.extend(self.open_way_back(next, vertex, base));
                    cycle.into_iter().for_each(|old_base| self.bases[old_base] = base);
                } else if !self.is_outer[next] && self.before[next].is_none() {
                    self.before[next] = Some(vertex);
                    let Some(partner) = self.partners[next] else {
                        self.swap_along_path(next);
                        return true;
                    };
                    self.make_outer(partner);
                }
            }
        }
        false
    }

    fn make_outer(&mut self, vertex: usize) {
        if !std::mem::replace(&mut self.is_outer[vertex], true) {
            self.queue.push(vertex);
        }
    }

    fn base(&mut self, mut vertex: usize) -> usize {
        while self.bases[vertex] != vertex {
            self.bases[vertex] = self.bases[self.bases[vertex]];
            vertex = self.bases[vertex];
        }
        vertex
    }

    /// The bases from an outer vertex to the root.
    fn way_to_root(&mut self, vertex: usize) -> Vec<usize> {
        let mut way = vec![self.base(vertex)];
        while let Some(above) =
            self.partners[way[way.len() - 1]].and_then(|inner| self.before[inner])
        {
            way.push(self.base(above));
        }
        way
    }

    fn meeting_point(&mut self, one: usize, other: usize) -> usize {
        let (one, other) = (self.way_to_root(one), self.way_to_root(other));
        let shared = one.iter().rev().zip(other.iter().rev()).take_while(|(a, b)| a == b).count();
        one[one.len() - shared]
    }

    /// Lets the vertices on one side of an odd cycle reach the root round its other side, and gives
    /// their bases.
    fn open_way_back(&mut self, mut vertex: usize, mut across: usize, base: usize) -> Vec<usize> {
        let mut passed = Vec::new();
        while self.base(vertex) != base {
            let partner = self.partners[vertex].expect("only the root is single");
            self.before[vertex] = Some(across);
            self.make_outer(partner);
            passed.extend([self.base(vertex), self.base(partner)]);
            (vertex, across) = (self.before[partner].expect("it was reached"), partner);
        }
        passed
    }

    fn swap_along_path(&mut self, end: usize) {
        let mut single = Some(end);
        while let Some((vertex, before)) =
            single.and_then(|vertex| Some((vertex, self.before[vertex]?)))
        {
            single = self.partners[before].replace(vertex);
            self.partners[vertex] = Some(before);
        }
    }
}
