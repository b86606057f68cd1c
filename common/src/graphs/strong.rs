//! Strong components, by Tarjan's algorithm. Tested against a search from each vertex.

use super::Graph;

/// The groups of vertices that can all reach each other. Each is sorted, and every edge leads to its own
/// group or a later one. O(n + m).
#[doc(alias = "scc", alias = "SccGraph", alias = "strong_components", alias = "tarjan")]
pub fn strongly_connected_components<W: Copy>(graph: &Graph<W>) -> Vec<Vec<usize>> {
    let (count, component_of) = number_components(graph);
    // Made in their own order, the lists lie together in memory, which makes them quick to read and to free.
    let mut sizes = vec![0_u32; count];
    component_of.iter().for_each(|&component| sizes[component as usize] += 1);
    let mut components =
        Vec::from_iter(sizes.iter().map(|&size| Vec::with_capacity(size as usize)));
    for (vertex, &component) in component_of.iter().enumerate() {
        components[component as usize].push(vertex);
    }
    components
}

/// A graph with each of its strong components drawn together into one vertex.
#[doc(alias = "condense")]
#[derive(Clone)]
#[cfg_attr(feature = "views", derive(Debug))]
pub struct Condensation {
    /// The components, as [`strongly_connected_components`] gives them.
    pub components: Vec<Vec<usize>>,
    /// For each vertex, the index of its component.
    pub component_of: Vec<usize>,
    /// The edges between components, with no loops and no repeats. Each leads to a higher index.
    pub graph: Graph,
}

impl Condensation {
    /// The condensation of a graph. O(n + m).
    pub fn new<W: Copy>(graph: &Graph<W>) -> Self {
        let components = strongly_connected_components(graph);
        let mut component_of = vec![0; graph.vertex_count()];
        for (component, members) in components.iter().enumerate() {
            members.iter().for_each(|&member| component_of[member] = component);
        }
        let (mut edges, mut last_entered_from) = (Vec::new(), vec![None; components.len()]);
        for (from, members) in components.iter().enumerate() {
            for neighbour in members.iter().flat_map(|&member| graph.neighbours(member)) {
                let to = component_of[neighbour];
                if to != from && last_entered_from[to].replace(from) != Some(from) {
                    edges.push((from, to));
                }
            }
        }
        Self { graph: Graph::directed(components.len(), &edges), components, component_of }
    }
}

/// How many components there are, and each vertex's, numbered so that no edge leads to a lower one.
pub(super) fn number_components<W: Copy>(graph: &Graph<W>) -> (usize, Vec<u32>) {
    const UNSEEN: u32 = 0;
    // `open` has the vertices with no component yet, in the order reached, and such a vertex's mark is
    // its place there, from 1. Components are found last first, and their marks count down from
    // `u32::MAX`, which keeps them above every place.
    let (mut marks, mut open) = (vec![UNSEEN; graph.vertex_count()], Vec::new());
    let mut count = 0;
    // For each vertex above the current one: its place, the least mark that it reaches, and its edges.
    let mut above = Vec::new();
    for root in 0..graph.vertex_count() {
        if marks[root] != UNSEEN {
            continue;
        }
        open.push(root as u32);
        marks[root] = 1;
        let (mut place, mut least, mut edges) = (1, 1, graph.neighbours(root));
        loop {
            while let Some(next) = edges.next() {
                if marks[next] == UNSEEN {
                    above.push((place, least, edges));
                    open.push(next as u32);
                    marks[next] = open.len() as u32;
                    (place, least, edges) = (marks[next], marks[next], graph.neighbours(next));
                } else {
                    least = least.min(marks[next]);
                }
            }
            if least == place {
                for member in open.drain(place as usize - 1..) {
                    marks[member as usize] = u32::MAX - count;
                }
                count += 1;
            }
            let Some(parent) = above.pop() else { break };
            (place, least, edges) = (parent.0, least.min(parent.1), parent.2);
        }
    }
    marks.iter_mut().for_each(|mark| *mark = count - 1 - (u32::MAX - *mark));
    (count as usize, marks)
}
