//! Edmonds's blossom algorithm, with Gabow's labels. Tested against a DP over subsets.
//!
//! A search grows a tree of alternating paths from one single vertex. An outer vertex is an even way
//! along one. An edge between two outer vertices closes an odd cycle, a blossom, which makes all of its
//! vertices outer and is shrunk into the one nearest the root, its base.

use super::Graph;
use std::mem::{replace, swap};

/// As many edges as can be taken with no end in two, in any undirected graph. O(n m log n) at worst:
/// there is at most one search from each vertex, which costs only the edges that it visits, and the
/// searches that fail visit each edge once between them.
///
/// # Panics
/// If the graph is directed.
#[doc(alias = "blossom")]
pub fn general_matching<W: Copy>(graph: &Graph<W>) -> Vec<(usize, usize)> {
    assert!(!graph.is_directed, "the graph must be undirected");
    let vertices = graph.vertex_count();
    let mut search = Search {
        partners: vec![None; vertices],
        labels: vec![Label::Unseen; vertices],
        bases: Vec::from_iter(0..vertices),
        marks: vec![0; vertices],
        blossoms: 0,
        outer: Vec::new(),
        inner: Vec::new(),
    };
    for root in 0..vertices {
        if search.partners[root].is_some() {
            continue;
        }
        // A search that fails leaves a tree through which no later one can succeed.
        let label = if search.augment(graph, root) { Label::Unseen } else { Label::Inner };
        for vertex in search.outer.drain(..).chain(search.inner.drain(..)) {
            (search.labels[vertex], search.bases[vertex]) = (label, vertex);
        }
    }
    let pairs = search.partners.into_iter().enumerate();
    pairs.filter_map(|(one, other)| Some((one, other.filter(|&other| one < other)?))).collect()
}

/// The last three are outer, and tell how the path to the root goes on after the partner.
#[derive(Clone, Copy)]
enum Label {
    Unseen,
    /// Searches pass it by.
    Inner,
    Root,
    /// To this outer vertex.
    Below(usize),
    /// Round a blossom, across the edge that closed it.
    Across(usize, usize),
}

struct Search {
    partners: Vec<Option<usize>>,
    labels: Vec<Label>,
    /// Leads to the base of the blossom into which a vertex has been shrunk.
    bases: Vec<usize>,
    /// For each vertex, the number of the last blossom whose base was looked for there.
    marks: Vec<usize>,
    blossoms: usize,
    /// The vertices of the tree, in the order in which they came to be outer or inner.
    outer: Vec<usize>,
    inner: Vec<usize>,
}

impl Search {
    /// Matches the root, if an alternating path leads from it to another single vertex.
    fn augment<W: Copy>(&mut self, graph: &Graph<W>, root: usize) -> bool {
        self.make_outer(root, Label::Root);
        let mut done = 0;
        while let Some(&vertex) = self.outer.get(done) {
            done += 1;
            for next in graph.neighbours(vertex) {
                match (self.labels[next], self.partners[next]) {
                    (Label::Inner, _) => {}
                    (Label::Unseen, Some(partner)) => {
                        self.labels[next] = Label::Inner;
                        self.inner.push(next);
                        self.make_outer(partner, Label::Below(vertex));
                    }
                    (Label::Unseen, None) => {
                        self.flip_path(vertex, next);
                        return true;
                    }
                    _ => self.shrink(vertex, next),
                }
            }
        }
        false
    }

    fn make_outer(&mut self, vertex: usize, label: Label) {
        self.labels[vertex] = label;
        self.outer.push(vertex);
    }

    fn base(&mut self, mut vertex: usize) -> usize {
        while self.bases[vertex] != vertex {
            self.bases[vertex] = self.bases[self.bases[vertex]];
            vertex = self.bases[vertex];
        }
        vertex
    }

    /// The next base toward the root.
    fn above(&mut self, base: usize) -> Option<usize> {
        let Label::Below(vertex) = self.labels[base] else { return None };
        Some(self.base(vertex))
    }

    /// Shrinks the blossom that an edge between two outer vertices closes.
    fn shrink(&mut self, one: usize, other: usize) {
        let sides = [self.base(one), self.base(other)];
        if sides[0] == sides[1] {
            return;
        }
        let top = self.common_ancestor(sides);
        for mut base in sides {
            while base != top {
                let inner = self.partners[base].expect("only the root is single");
                self.make_outer(inner, Label::Across(one, other));
                (self.bases[base], self.bases[inner]) = (top, top);
                base = self.above(base).unwrap_or(top);
            }
        }
    }

    /// The two sides climb by turns, so neither goes much further than the blossom is long.
    fn common_ancestor(&mut self, sides: [usize; 2]) -> usize {
        self.blossoms += 1;
        let [mut climber, mut other] = sides.map(Some);
        loop {
            if let Some(base) = climber {
                if replace(&mut self.marks[base], self.blossoms) == self.blossoms {
                    return base;
                }
                climber = self.above(base);
            }
            swap(&mut climber, &mut other);
        }
    }

    /// Matches an outer vertex with a single one, and changes partners all the way to the root.
    fn flip_path(&mut self, outer: usize, single: usize) {
        self.partners[single] = Some(outer);
        let mut changes = vec![(outer, single)];
        while let Some((vertex, partner)) = changes.pop() {
            // A stretch ends at the root, or where it meets one that is changed already.
            let former = self.partners[vertex].replace(partner);
            let Some(former) = former.filter(|&it| self.partners[it] == Some(vertex)) else {
                continue;
            };
            if let Label::Below(above) = self.labels[vertex] {
                self.partners[former] = Some(above);
                changes.push((above, former));
            } else if let Label::Across(one, other) = self.labels[vertex] {
                changes.extend([(one, other), (other, one)]);
            }
        }
    }
}
