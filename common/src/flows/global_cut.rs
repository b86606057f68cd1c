//! The Stoer-Wagner algorithm. Tested against trying every cut.

use crate::graphs::Graph;

/// The least weight of edges whose removal parts the graph, and for each vertex its side. `None` if there
/// are under two vertices. Weights are integers. O(n^3 + m) time, and 16 n^2 bytes.
///
/// # Panics
/// If the graph is directed, a weight is negative or does not fit an `i128`, or the answer does not fit
/// the type.
#[doc(alias = "stoer_wagner", alias = "global_min_cut")]
pub fn global_minimum_cut<W: Copy + TryInto<i128> + TryFrom<i128>>(
    graph: &Graph<W>,
) -> Option<(W, Vec<bool>)> {
    let vertices = graph.vertex_count();
    let mut between = weights_between(graph);
    // Vertices are merged into groups, each named after one of them.
    let (mut groups, mut group_of) = (Vec::from_iter(0..vertices), Vec::from_iter(0..vertices));
    let mut best: Option<(u128, Vec<bool>)> = None;
    while groups.len() > 1 {
        // Take the groups in turn, each time the one that is tied most tightly to those before it.
        let mut waiting = Vec::from_iter(groups[1..].iter().map(|&group| (0_u128, group)));
        let (mut before_last, mut last, mut last_tie) = (groups[0], groups[0], 0);
        while !waiting.is_empty() {
            let mut tightest = 0;
            for place in 0..waiting.len() {
                waiting[place].0 = waiting[place].0.saturating_add(between[last][waiting[place].1]);
                if waiting[place].0 > waiting[tightest].0 {
                    tightest = place;
                }
            }
            before_last = last;
            (last_tie, last) = waiting.swap_remove(tightest);
        }
        // No cut between the last two is lighter than the one round the last, so they can be merged.
        if best.as_ref().map_or(true, |(weight, _)| last_tie < *weight) {
            best = Some((last_tie, group_of.iter().map(|&group| group == last).collect()));
        }
        groups.retain(|&group| group != last);
        for &group in groups.iter().filter(|&&group| group != before_last) {
            let tie = between[before_last][group].saturating_add(between[last][group]);
            (between[before_last][group], between[group][before_last]) = (tie, tie);
        }
        group_of.iter_mut().filter(|group| **group == last).for_each(|group| *group = before_last);
    }
    let (weight, sides) = best?;
    let weight = i128::try_from(weight).ok().and_then(|weight| weight.try_into().ok());
    Some((weight.expect("the cut's weight overflows its type"), sides))
}

/// Sums saturate. That only confuses ties that are heavier than any answer, whose order does not matter.
fn weights_between<W: Copy + TryInto<i128>>(graph: &Graph<W>) -> Vec<Vec<u128>> {
    assert!(!graph.is_directed, "the graph must be undirected");
    let vertices = graph.vertex_count();
    let mut between = vec![vec![0_u128; vertices]; vertices];
    for from in 0..vertices {
        for edge in graph.edges(from).filter(|edge| edge.to > from) {
            let Ok(weight @ 0..) = edge.weight.try_into() else {
                panic!("a weight is negative, or does not fit an i128")
            };
            let tie = between[from][edge.to].saturating_add(weight as u128);
            (between[from][edge.to], between[edge.to][from]) = (tie, tie);
        }
    }
    between
}
