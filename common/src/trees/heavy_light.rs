//! Heavy-light decomposition. Tested against walking up from each vertex.
//!
//! A chain runs down from a vertex through the largest child each time. Leaving a chain upward at
//! least doubles the subtree, so a path meets O(log n) chains.

use super::ancestry::{label_ancestry, Ancestry};
use super::RootedTree;
use std::ops::Range;
use std::sync::OnceLock;

/// Gives each vertex a position in `0..n`, such that a subtree is one range and a path O(log n).
///
/// # Panics
/// Its methods panic on a vertex that the tree lacks.
///
/// ```
/// # use common::trees::*;
/// # use common::graphs::Graph;
/// let chains = HeavyLight::new(&RootedTree::from_parents(&[0, 0, 1]));
/// let mut values = common::ranges::Fenwick::new(4);
/// values.add(chains.position(1), 50);
/// assert_eq!(chains.path(3, 2).into_iter().map(|part| values.sum(part.positions)).sum::<i32>(), 50);
/// ```
#[doc(alias = "HLD", alias = "Hld", alias = "LCA", alias = "EulerTour")]
#[derive(Clone)]
pub struct HeavyLight {
    /// By vertex.
    positions: Vec<u32>,
    /// By position, as is `places`. Climbing reads only this.
    chains: Vec<Chain>,
    places: Vec<Place>,
    /// Made when it is first needed.
    ancestry: OnceLock<Ancestry>,
}

/// The positions of a chain's top, and of the parent of that.
#[derive(Clone, Copy, Default)]
struct Chain {
    top: u32,
    above: u32,
}

#[derive(Clone, Copy, Default)]
struct Place {
    vertex: u32,
    depth: u32,
    size: u32,
}

/// The part of a path that lies in one chain.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stretch {
    /// The positions of its vertices or edges. The range is never empty.
    pub positions: Range<usize>,
    /// Whether the path runs through the positions from the last to the first, which is upward.
    pub is_reversed: bool,
}

impl HeavyLight {
    /// Decomposes a tree. O(n).
    pub fn new(tree: &RootedTree) -> Self {
        let RootedTree { parents, depths, sizes, order } = tree;
        let count = order.len();
        // For each vertex, its largest child, and that child's size. Once the vertex has a position, the
        // size gives way to the end of the room that is left in its range.
        let mut rooms = vec![(0_u32, 0_u32); count];
        for (vertex, parent) in parents.iter().enumerate() {
            if let Some(largest) = parent.map(|parent| &mut rooms[parent]) {
                if largest.1 < sizes[vertex] as u32 {
                    *largest = (vertex as u32, sizes[vertex] as u32);
                }
            }
        }
        // The largest child follows its parent, and the others fill the parent's range from its end.
        let mut positions = vec![0; count];
        for &vertex in order {
            let size = sizes[vertex] as u32;
            if let Some(parent) = parents[vertex] {
                let (largest, free_until) = &mut rooms[parent];
                if vertex as u32 == *largest {
                    positions[vertex] = positions[parent] + 1;
                } else {
                    *free_until -= size;
                    positions[vertex] = *free_until;
                }
            }
            rooms[vertex].1 = positions[vertex] + size;
        }
        drop(rooms);
        let (mut chains, mut places) =
            (vec![Chain::default(); count], vec![Place::default(); count]);
        for (vertex, &top) in positions.iter().enumerate() {
            let above = parents[vertex].map_or(0, |parent| positions[parent]);
            chains[top as usize] = Chain { top, above };
            places[top as usize] = Place {
                vertex: vertex as u32,
                depth: depths[vertex] as u32,
                size: sizes[vertex] as u32,
            };
        }
        // Each vertex is so far the top of its own chain. One that follows its parent joins the parent's.
        for position in 1..count {
            if chains[position].above as usize == position - 1 {
                chains[position] = chains[position - 1];
            }
        }
        Self { positions, chains, places, ancestry: OnceLock::new() }
    }

    /// Where to keep a vertex's value, or that of the edge above it. O(1).
    pub fn position(&self, vertex: usize) -> usize {
        self.positions[vertex] as usize
    }

    /// The positions of a vertex and all below it. O(1).
    pub fn subtree(&self, vertex: usize) -> Range<usize> {
        self.position(vertex)
            ..self.position(vertex) + self.places[self.position(vertex)].size as usize
    }

    /// How many edges a vertex is below the root. O(1).
    pub fn depth(&self, vertex: usize) -> usize {
        self.places[self.position(vertex)].depth as usize
    }

    /// The vertex above, or `None` for the root. O(1).
    pub fn parent(&self, vertex: usize) -> Option<usize> {
        self.ancestor(vertex, 1)
    }

    /// The vertices just below, in the order of their positions, so the largest first. O(1) each.
    pub fn children(&self, vertex: usize) -> impl Iterator<Item = usize> + Clone + '_ {
        let mut unseen = self.subtree(vertex);
        unseen.start += 1;
        std::iter::from_fn(move || {
            let child = self.places[unseen.clone()].first()?;
            unseen.start += child.size as usize;
            Some(child.vertex as usize)
        })
    }

    /// The lowest common ancestor: the deepest vertex that has both in its subtree. O(1), but the first
    /// call takes O(n).
    #[inline]
    pub fn lca(&self, one: usize, other: usize) -> usize {
        let downward = self.places.iter().map(|place| [place.vertex, place.depth, place.size]);
        self.ancestry.get_or_init(|| label_ancestry(downward)).lca(one, other)
    }

    /// The number of edges between two vertices, in the time of `lca`.
    #[doc(alias = "dist")]
    pub fn distance(&self, one: usize, other: usize) -> usize {
        self.depth(one) + self.depth(other) - 2 * self.depth(self.lca(one, other))
    }

    /// The vertex so many edges above, if the root is not nearer. O(log n).
    #[doc(alias = "kth_ancestor", alias = "level_ancestor")]
    pub fn ancestor(&self, vertex: usize, steps: usize) -> Option<usize> {
        let mut position = self.position(vertex);
        let depth = (self.places[position].depth as usize).checked_sub(steps)?;
        while self.places[self.chains[position].top as usize].depth as usize > depth {
            position = self.chains[position].above as usize;
        }
        Some(self.places[position + depth - self.places[position].depth as usize].vertex as usize)
    }

    /// The vertex that is so many edges along the path, or `None` past its end. O(log n).
    #[doc(alias = "kth_on_path")]
    pub fn jump(&self, from: usize, to: usize, steps: usize) -> Option<usize> {
        let top = self.depth(self.lca(from, to));
        let (rise, fall) = (self.depth(from) - top, self.depth(to) - top);
        if steps <= rise {
            return self.ancestor(from, steps);
        }
        self.ancestor(to, (rise + fall).checked_sub(steps)?)
    }

    /// The positions of a path's vertices, both ends among them, in the order walked. O(log n).
    pub fn path(&self, from: usize, to: usize) -> Vec<Stretch> {
        self.stretches(from, to, 0)
    }

    /// The positions of a path's edges, in the order walked. Each has that of its lower end. O(log n).
    pub fn edge_path(&self, from: usize, to: usize) -> Vec<Stretch> {
        self.stretches(from, to, 1)
    }

    fn stretches(&self, from: usize, to: usize, skipped_at_top: usize) -> Vec<Stretch> {
        let (mut rise, mut fall) = (Vec::new(), Vec::new());
        self.for_each_stretch(from, to, skipped_at_top, |positions, is_reversed| {
            if is_reversed { &mut rise } else { &mut fall }
                .push(Stretch { positions, is_reversed });
        });
        rise.extend(fall.into_iter().rev());
        rise
    }

    /// Gives each stretch, and whether it is walked upward. Each of those two kinds comes lowest first.
    #[inline]
    pub(super) fn for_each_stretch(
        &self,
        from: usize,
        to: usize,
        skipped_at_top: usize,
        mut take: impl FnMut(Range<usize>, bool),
    ) {
        let [from, to] = self.climb([from, to], |end, positions| take(positions, end == 0));
        let positions = from.min(to) + skipped_at_top..from.max(to) + 1;
        if !positions.is_empty() {
            take(positions, from > to);
        }
    }

    /// Moves both ends up until they share a chain, and gives their positions there. `leave` is told
    /// of each range that an end leaves behind.
    #[inline]
    fn climb(&self, ends: [usize; 2], mut leave: impl FnMut(usize, Range<usize>)) -> [usize; 2] {
        let [mut one, mut other] = ends.map(|vertex| self.position(vertex));
        loop {
            let (first, second) = (self.chains[one], self.chains[other]);
            if first.top == second.top {
                return [one, other];
            }
            // The chain that starts later cannot hold the common ancestor.
            let end = usize::from(second.top > first.top);
            leave(end, first.top.max(second.top) as usize..one.max(other) + 1);
            one = if end == 0 { first.above as usize } else { one };
            other = if end == 1 { second.above as usize } else { other };
        }
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use std::fmt::{self, Debug};

    /// Each vertex's parent and position: `HeavyLight { parents: [Some(1), None], positions: [1, 0] }`.
    impl Debug for HeavyLight {
        #[inline]
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.debug_struct("HeavyLight")
                .field("parents", &self.parents())
                .field("positions", &self.positions)
                .finish()
        }
    }

    impl HeavyLight {
        #[inline]
        pub(in crate::trees) fn parents(&self) -> Vec<Option<usize>> {
            (0..self.positions.len()).map(|vertex| self.parent(vertex)).collect()
        }
    }
}
