//! A graph from the input, in one call.

use super::Graph;
use crate::{Scan, Scanner};
use std::borrow::BorrowMut;

/// Lets a [`Scanner`] read a graph as statements give one: an edge to a line, its ends counted from 1
/// and then its weight if it has one. In the graph they count from 0. Each takes O(n + m).
pub trait ReadGraph: BorrowMut<Scanner> {
    /// An undirected graph.
    #[track_caller]
    fn graph(&mut self, vertices: usize, edges: usize) -> Graph {
        Graph::undirected(vertices, &self.borrow_mut().edges(edges))
    }

    /// A directed graph.
    #[track_caller]
    fn directed_graph(&mut self, vertices: usize, edges: usize) -> Graph {
        Graph::directed(vertices, &self.borrow_mut().edges(edges))
    }

    /// An undirected graph with one edge fewer than it has vertices.
    #[track_caller]
    fn tree(&mut self, vertices: usize) -> Graph {
        self.graph(vertices, vertices.saturating_sub(1))
    }

    /// A tree that is given as the parent of each vertex but the first. It is undirected, and its edge `i`
    /// joins vertex `i + 1` to its parent.
    #[track_caller]
    fn tree_of_parents(&mut self, vertices: usize) -> Graph {
        let parents = self.borrow_mut().indices(vertices.saturating_sub(1));
        Graph::undirected(vertices, &Vec::from_iter(parents.into_iter().zip(1..)))
    }

    /// An undirected graph with weights.
    #[track_caller]
    fn weighted_graph<W: Scan + Copy>(&mut self, vertices: usize, edges: usize) -> Graph<W> {
        Graph::undirected(vertices, &self.borrow_mut().weighted_edges::<W>(edges))
    }

    /// A directed graph with weights.
    #[track_caller]
    fn weighted_directed_graph<W: Scan + Copy>(
        &mut self,
        vertices: usize,
        edges: usize,
    ) -> Graph<W> {
        Graph::directed(vertices, &self.borrow_mut().weighted_edges::<W>(edges))
    }

    /// A tree with weights.
    #[track_caller]
    fn weighted_tree<W: Scan + Copy>(&mut self, vertices: usize) -> Graph<W> {
        self.weighted_graph(vertices, vertices.saturating_sub(1))
    }
}

impl ReadGraph for Scanner {}
