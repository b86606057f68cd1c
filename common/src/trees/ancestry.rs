//! Lowest common ancestors in O(1), by Schieber and Vishkin's method. Tested against walking up.
//!
//! Number the vertices from 1 in depth-first order. A vertex's label is the number in its subtree that
//! has the most trailing zeros, and their count is the label's height. The vertices of one label form a
//! path, and on the way to the root each such path is higher than the last. The labels also form a complete
//! binary tree by their heights, in which a vertex's ancestors have only ancestors of its own label.

/// An index of lowest common ancestors. It takes 20 bytes for each vertex, and an answer waits for memory twice.
#[derive(Clone)]
pub(super) struct Ancestry {
    /// By vertex.
    nodes: Vec<Node>,
    /// For each label, the number and the vertex of the parent of its path's top.
    exits: Vec<(u32, u32)>,
}

#[derive(Clone, Copy, Default)]
struct Node {
    number: u32,
    label: u32,
    /// A bit for the height of each label from here to the root.
    heights: u32,
}

/// From each vertex with its depth and its subtree's size, in depth-first order. O(n).
pub(super) fn label_ancestry(downward: impl ExactSizeIterator<Item = [u32; 3]>) -> Ancestry {
    let mut nodes = vec![Node::default(); downward.len()];
    let mut exits = vec![(0, 0); downward.len() + 1];
    // The vertices from the root to the current one.
    let mut path: Vec<(Node, u32)> = Vec::new();
    for ([vertex, depth, size], number) in downward.zip(1_u32..) {
        path.truncate(depth as usize);
        let (above, parent) = path.last().copied().unwrap_or_default();
        let last = number + size - 1;
        let height = ((number - 1) ^ last).ilog2();
        let label = last >> height << height;
        if label != above.label {
            exits[label as usize] = (above.number, parent);
        }
        let node = Node { number, label, heights: above.heights | 1 << height };
        nodes[vertex as usize] = node;
        path.push((node, vertex));
    }
    Ancestry { nodes, exits }
}

impl Ancestry {
    #[inline]
    pub fn lca(&self, one: usize, other: usize) -> usize {
        // The answer is on the lowest path that both reach, which is no lower than where the labels meet.
        let (first, second) = (self.nodes[one], self.nodes[other]);
        let lowest = ((first.label ^ second.label) | 1).ilog2();
        let shared = (first.heights & second.heights) >> lowest << lowest;
        // Each comes onto that path from the highest of its own paths below it. The answer is the upper.
        let entry = |node: Node, vertex: usize| {
            let below = node.heights & !shared & (shared - 1);
            match below.checked_ilog2() {
                Some(height) => self.exits[((node.label >> height | 1) << height) as usize],
                None => (node.number, vertex as u32),
            }
        };
        let (first, second) = (entry(first, one), entry(second, other));
        (if first.0 < second.0 { first.1 } else { second.1 }) as usize
    }
}
