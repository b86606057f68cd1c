//! Library Checker: a shortest path between two vertices, edge by edge.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let [vertices, edges, source, target] = input.read();
        let edges: Vec<(usize, usize, u64)> = input.vec(edges);
        let paths = dijkstra(&Graph::directed(vertices, &edges), [source]);
        let Some((length, path)) = paths.distance(target).zip(paths.path_to(target)) else {
            return out.line(-1);
        };
        out.line((length, path.len() - 1));
        for edge in path.windows(2) {
            out.line(edge);
        }
    });
}
