//! What a search for shortest paths finds.

use super::Graph;
use crate::numbers::{costs::OVERFLOW, Cost};

/// Stands for the vertex before one that has no path.
const UNREACHED: u32 = u32::MAX;
/// Stands for the vertex before one whose distance overflows.
const TOO_FAR: u32 = UNREACHED - 1;

/// Shortest paths from the nearest of some sources to every vertex.
///
/// # Panics
/// Its methods panic on a vertex that the graph lacks, or whose distance overflows.
#[derive(Clone)]
pub struct Paths<W> {
    /// For each vertex, its distance and the vertex before it. A source is its own.
    steps: Vec<(W, u32)>,
}

impl<W: Cost> Paths<W> {
    /// The paths that reach only the sources, and a list of the distinct sources.
    pub(super) fn start(
        vertices: usize,
        sources: impl IntoIterator<Item = usize>,
    ) -> (Self, Vec<usize>) {
        let mut paths = Self { steps: vec![(W::default(), UNREACHED); vertices] };
        let mut distinct = Vec::new();
        for source in sources {
            if paths.distance(source).is_none() {
                paths.set_way(source, source, W::default());
                distinct.push(source);
            }
        }
        (paths, distinct)
    }

    /// Each vertex that has a distance is a source, which starts from that.
    pub(super) fn start_at(distances: Vec<Option<W>>) -> Self {
        let step = |(distance, vertex): (Option<W>, u32)| {
            distance.map_or((W::default(), UNREACHED), |it| (it, vertex))
        };
        Self { steps: distances.into_iter().zip(0..).map(step).collect() }
    }

    pub(super) fn before(&self, vertex: usize) -> usize {
        self.steps[vertex].1 as usize
    }

    /// Takes a way to `to` if it is shorter than any so far.
    #[inline]
    pub(super) fn improve(&mut self, from: usize, to: usize, distance: W) -> bool {
        let is_shorter = self.distance(to).map_or(true, |known| distance < known);
        if is_shorter {
            self.set_way(from, to, distance);
        }
        is_shorter
    }

    /// Takes a way to `to` that is known to be the shortest so far.
    #[inline]
    pub(super) fn set_way(&mut self, from: usize, to: usize, distance: W) {
        self.steps[to] = (distance, from as u32);
    }

    /// After a search, marks those of some vertices that still have no distance, and all beyond them.
    pub(super) fn mark_too_far(&mut self, graph: &Graph<W>, mut vertices: Vec<usize>) {
        while let Some(vertex) = vertices.pop() {
            let before = &mut self.steps[vertex].1;
            if *before == UNREACHED {
                *before = TOO_FAR;
                vertices.extend(graph.neighbours(vertex));
            }
        }
    }

    pub(super) fn is_too_far(&self, vertex: usize) -> bool {
        self.steps[vertex].1 == TOO_FAR
    }

    /// How far a vertex is, if it can be reached. O(1).
    #[inline]
    pub fn distance(&self, vertex: usize) -> Option<W> {
        let (distance, before) = self.steps[vertex];
        assert!(before != TOO_FAR, "{OVERFLOW}");
        (before != UNREACHED).then_some(distance)
    }

    /// The distance of every vertex, or `None` where it cannot be reached. O(n).
    pub fn distances(&self) -> Vec<Option<W>> {
        (0..self.steps.len()).map(|vertex| self.distance(vertex)).collect()
    }

    /// The vertices of a shortest path, from its source to `vertex`. None repeats. O(its length).
    pub fn path_to(&self, mut vertex: usize) -> Option<Vec<usize>> {
        self.distance(vertex)?;
        let mut path = vec![vertex];
        loop {
            let before = self.before(vertex);
            if before == vertex {
                path.reverse();
                return Some(path);
            }
            path.push(before);
            vertex = before;
        }
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use crate::views::{view, OVERFLOW_MARK};
    use std::fmt::{self, Debug};

    /// The distances: `[Some(0), Some(5), None]`, with `overflow` for one that does not fit.
    impl<W: Debug> Debug for Paths<W> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let distances = self.steps.iter().map(|(distance, before)| {
                view(move |f| match *before {
                    TOO_FAR => f.write_str(OVERFLOW_MARK),
                    _ => (*before != UNREACHED).then_some(distance).fmt(f),
                })
            });
            f.debug_list().entries(distances).finish()
        }
    }
}
