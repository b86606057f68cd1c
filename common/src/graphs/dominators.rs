//! Dominators, by the Lengauer-Tarjan algorithm. Tested against removing each vertex.
//!
//! Vertices go by their number in a depth-first search. A vertex's semidominator is the earliest one with a
//! path to it whose inner vertices all come after it.

use super::Graph;

/// For each vertex, the nearest other one that lies on every path to it from the root. That is `None`
/// for the root, and for a vertex that it cannot reach. O((n + m) log n).
///
/// # Panics
/// If the graph lacks the root.
#[doc(alias = "dominator_tree", alias = "lengauer_tarjan", alias = "idom")]
pub fn dominators<W: Copy>(graph: &Graph<W>, root: usize) -> Vec<Option<usize>> {
    assert!(root < graph.vertex_count(), "the graph lacks the root, {root}");
    // Number the vertices, and turn the edges round.
    let mut numbers = vec![None; graph.vertex_count()];
    numbers[root] = Some(0_u32);
    let (mut order, mut parents, mut reversed) = (vec![root], vec![0], Vec::new());
    let mut stack = vec![(0, graph.neighbours(root))];
    while let Some((from, edges)) = stack.last_mut() {
        let (from, Some(next)) = (*from, edges.next()) else {
            stack.pop();
            continue;
        };
        let to = *numbers[next].get_or_insert(order.len() as u32) as usize;
        if to == order.len() {
            order.push(next);
            parents.push(from);
            stack.push((to, graph.neighbours(next)));
        } else {
            reversed.push((to, from));
        }
    }
    let count = order.len();
    let other_entrances = Graph::directed(count, &reversed);

    // From the last vertex back, find its semidominator. Once the path down from that has been seen,
    // also find the vertex on it whose own semidominator is earliest.
    let mut forest = Forest {
        semidominators: parents.clone(),
        ancestors: parents,
        best_below: (0..count).collect(),
        path: Vec::new(),
    };
    let (mut first_waiting, mut next_waiting) = (vec![None; count], vec![None; count]);
    let mut nearest = vec![0; count];
    for vertex in (0..count).rev() {
        while let Some(waiting) = first_waiting[vertex] {
            nearest[waiting] = forest.best_above(waiting, vertex);
            first_waiting[vertex] = next_waiting[waiting];
        }
        let mut earliest = forest.semidominators[vertex];
        for from in other_entrances.neighbours(vertex) {
            if from > vertex {
                let best = forest.best_above(from, vertex);
                earliest = earliest.min(forest.semidominators[best]);
            } else {
                earliest = earliest.min(from);
            }
        }
        forest.semidominators[vertex] = earliest;
        next_waiting[vertex] = first_waiting[earliest].replace(vertex);
    }

    // The semidominator dominates unless that vertex offers a way round it. Then the two share one.
    let mut dominators = vec![None; graph.vertex_count()];
    for vertex in 1..count {
        let (own, best) = (forest.semidominators[vertex], nearest[vertex]);
        nearest[vertex] = if forest.semidominators[best] == own { own } else { nearest[best] };
        dominators[order[vertex]] = Some(order[nearest[vertex]]);
    }
    dominators
}

/// The tree of the search, whose paths are shortened as they are walked.
struct Forest {
    semidominators: Vec<usize>,
    ancestors: Vec<usize>,
    /// From a vertex up to just below its entry in `ancestors`, the one with the earliest semidominator.
    best_below: Vec<usize>,
    path: Vec<usize>,
}

impl Forest {
    /// Among a vertex and its ancestors that come after `bound`, the one with the earliest semidominator.
    #[inline]
    fn best_above(&mut self, vertex: usize, bound: usize) -> usize {
        let mut top = vertex;
        while self.ancestors[top] > bound {
            self.path.push(top);
            top = self.ancestors[top];
        }
        while let Some(below) = self.path.pop() {
            let (own, higher) = (self.best_below[below], self.best_below[top]);
            if self.semidominators[higher] < self.semidominators[own] {
                self.best_below[below] = higher;
            }
            self.ancestors[below] = self.ancestors[top];
            top = below;
        }
        self.best_below[vertex]
    }
}
