//! A flow taken apart into paths. Tested by adding them up again.

use super::residual::Pipe;
use crate::numbers::Integer;
use std::ops::Sub;

const STRAY_FLOW: &str = "some flow does not run from this source to this sink";

/// Walks along the flow until it comes to the sink or to a vertex of its own, and takes that path or
/// that circle away. Either empties an edge.
pub(super) fn into_paths<C: Integer + Sub<Output = C>>(
    vertices: usize,
    pipes: &[Pipe<C>],
    source: usize,
    sink: usize,
) -> Vec<(C, Vec<usize>)> {
    let zero = C::default();
    // For each vertex, where flow still goes from it and how much. A walk takes the last.
    let mut exits = vec![Vec::new(); vertices];
    for pipe in pipes.iter().filter(|pipe| pipe.flow > zero) {
        assert!(pipe.to != source && pipe.from != sink, "{STRAY_FLOW}");
        exits[pipe.from].push((pipe.to, pipe.flow));
    }
    let (mut paths, mut walk, mut places) = (Vec::new(), Vec::new(), vec![None; vertices]);
    let mut vertex = source;
    while !exits[source].is_empty() {
        if vertex != sink && places[vertex].is_none() {
            places[vertex] = Some(walk.len());
            walk.push(vertex);
            vertex = exits[vertex].last().expect(STRAY_FLOW).0;
            continue;
        }
        let mut taken = walk.split_off(places[vertex].unwrap_or(0));
        let flows = taken.iter().filter_map(|&from| exits[from].last()).map(|exit| exit.1);
        let amount = flows.min().unwrap_or(zero);
        for &from in &taken {
            places[from] = None;
            if let Some((to, flow)) = exits[from].pop().filter(|exit| exit.1 > amount) {
                exits[from].push((to, flow - amount));
            }
        }
        if vertex == sink {
            taken.push(sink);
            paths.push((amount, taken));
            vertex = source;
        }
    }
    assert!(exits.iter().flatten().all(|exit| exit.0 != sink), "{STRAY_FLOW}");
    paths
}
