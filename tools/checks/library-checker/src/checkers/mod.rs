//! The checkers of the problems that have several right answers. They share no code with the
//! library that they check.

mod equations;
mod flows;
mod graphs;
mod matchings;
mod numbers;
mod points;
mod sequences;
mod trees;
#[cfg(test)]
mod trials;

use common_runtime::Scanner;
use equations::*;
use flows::*;
use graphs::*;
use matchings::*;
use numbers::*;
use points::*;
use sequences::*;
use trees::*;

type Verdict = Result<(), &'static str>;
type Check = fn(&mut Scanner, &mut Scanner, &mut Scanner) -> Verdict;

pub const ALL: [(&str, Check); 27] = [
    ("maximum_independent_set", independent_set),
    ("shortest_path", shortest_path),
    ("minimum_spanning_tree", spanning_tree),
    ("two_edge_connected_components", components),
    ("bipartitematching", matching),
    ("longest_increasing_subsequence", subsequence),
    ("static_convex_hull", hulls),
    ("tree_diameter", diameter),
    ("biconnected_components", components),
    ("eulerian_trail_directed", trails),
    ("assignment", assignment),
    ("general_matching", general_matching),
    ("minimum_steiner_tree", steiner_tree),
    ("find_linear_recurrence", recurrence),
    ("sqrt_mod", roots),
    ("closest_pair", pairs),
    ("furthest_pair", pairs),
    ("sort_points_by_argument", angles),
    ("scc", strong_components),
    ("two_sat", clauses),
    ("directedmst", directed_tree),
    ("rooted_tree_isomorphism_classification", subtree_classes),
    ("longest_common_substring", common_substring),
    ("primitive_root", primitive_roots),
    ("system_of_linear_equations_mod_2", equations_mod_2),
    ("manhattanmst", manhattan_tree),
    ("min_cost_b_flow", cheapest_flow),
];

fn require(holds: bool, fault: &'static str) -> Verdict {
    holds.then_some(()).ok_or(fault)
}

fn ends(output: &mut Scanner) -> Verdict {
    require(output.at_end(), "the output goes on")
}

/// Reads the first number of both answers, which is the one that is to be best.
fn best(expected: &mut Scanner, output: &mut Scanner) -> Result<i64, &'static str> {
    let number = output.read();
    require(number == expected.read::<i64>(), "the first number is not the best").map(|()| number)
}
