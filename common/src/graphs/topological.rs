//! Kahn's algorithm. Tested against trying every order.

use super::Graph;

/// The vertices in an order in which every edge leads forward, or `None` if there is a cycle. O(n + m).
#[doc(alias = "toposort", alias = "topological_sort")]
pub fn topological_order<W: Copy>(graph: &Graph<W>) -> Option<Vec<usize>> {
    let vertices = graph.vertex_count();
    let mut waiting_for = vec![0_usize; vertices];
    for to in (0..vertices).flat_map(|from| graph.neighbours(from)) {
        waiting_for[to] += 1;
    }
    let mut order: Vec<_> = (0..vertices).filter(|&vertex| waiting_for[vertex] == 0).collect();
    for place in 0..vertices {
        for next in graph.neighbours(*order.get(place)?) {
            waiting_for[next] -= 1;
            if waiting_for[next] == 0 {
                order.push(next);
            }
        }
    }
    Some(order)
}
