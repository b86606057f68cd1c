//! The checkers of the problems that have several right answers. They share no code with the
//! library that they check.

mod graphs;
mod numbers;

use common_runtime::Scanner;
use graphs::*;
use numbers::*;

type Opinion = Result<(), &'static str>;
type Check = fn(&mut Scanner, &mut Scanner, &mut Scanner) -> Opinion;

pub const ALL: [(&str, Check); 18] = [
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
];

fn require(holds: bool, fault: &'static str) -> Opinion {
    holds.then_some(()).ok_or(fault)
}

fn ends(output: &mut Scanner) -> Opinion {
    require(output.at_end(), "the output goes on")
}

/// Reads the first number of both answers, which is the one that is to be best.
fn best(expected: &mut Scanner, output: &mut Scanner) -> Result<i64, &'static str> {
    let number = output.read();
    require(number == expected.read::<i64>(), "the first number is not the best").map(|()| number)
}

#[cfg(test)]
mod tests {
    use super::{Scanner, ALL};

    /// For each checker: an input, an answer, another right one, and wrong ones.
    const TRIALS: [(&str, &str, &str, &[&str]); 18] = [
        ("3 1 0 1", "2 0 2", "2 2 1", &["1 2", "2 0 1", "2 2 2", "2 2 3", "2 1 2 0"]),
        (
            "3 4 0 2 0 1 1 1 2 1 0 2 2 0 0 0",
            "2 1 0 2",
            "2 2 0 1 1 2",
            &["-1", "2 1 0 1", "2 2 0 0 0 2", "2 1 1 2"],
        ),
        ("3 4 0 1 1 0 1 1 1 2 1 0 2 5", "2 0 2", "2 2 1", &["6 0 3", "2 0 1", "2 0 3", "2 0 9"]),
        ("3 0", "2 2 0 1 1 2", "2 1 2 2 1 0", &["2 1 0 2 1 2", "2 1 2 1 2"]),
        ("2 2 3 0 0 0 1 1 1", "2 0 0 1 1", "2 1 1 0 0", &["1 0 1", "2 0 1 1 1", "2 0 1 1 0"]),
        ("3 1 2 2", "2 0 1", "2 0 2", &["1 0", "2 1 2", "2 1 0", "2 0 3"]),
        ("1 3", "3 0 0 1 0 0 1", "3 1 0 0 1 0 0", &["3 0 0 0 1 1 0", "2 0 0 1 0"]),
        ("3 0 1 2 1 2 3", "5 3 0 1 2", "5 3 2 1 0", &["5 2 0 2", "5 2 1 2", "3 2 1 2"]),
        ("3 0", "2 2 0 1 2 1 2", "2 2 2 1 2 1 0", &["1 3 0 1 2", "2 2 0 1 2 0 2"]),
        ("1 2 2 0 1 1 0", "Yes 0 1 0 0 1", "Yes 1 0 1 1 0", &["No", "Yes 0 1 0 1 0"]),
        ("2 1 2 2 3", "4 0 1", "4 1 0", &["4 1 1", "3 0 0", "4 0 2"]),
        ("3 2 0 1 1 2", "1 0 1", "1 2 1", &["0", "1 0 2"]),
        ("3 3 0 1 1 1 2 1 0 2 2 2 0 2", "2 1 2", "2 2 0 1", &["2 2 0 0", "2 2 0 2", "1 1 0"]),
        ("3 0 1 1", "2 1 0", "2 1 5", &["2 2 0", "3 1 0 0"]),
        ("2 2 7 3 7", "3 -1", "4 -1", &["-1 -1", "3 2", "10 -1"]),
        ("1 3 0 0 1 0 2 0", "0 1", "2 1", &["0 2", "1 1", "0 3"]),
        ("1 3 0 0 1 0 2 0", "0 2", "2 0", &["0 1"]),
        ("3", "0 0 2 0 -1 0", "2 0 0 0 -1 0", &["-1 0 2 0 0 0", "0 0 3 0 -1 0"]),
    ];

    #[test]
    fn each_takes_another_right_answer_and_no_wrong_one() {
        for ((name, check), (input, expected, right, wrong)) in ALL.into_iter().zip(TRIALS) {
            let accepts = |output: &str| {
                check(&mut input.into(), &mut expected.into(), &mut Scanner::from(output)).is_ok()
            };
            assert!(accepts(expected) && accepts(right), "{name}");
            assert_eq!(wrong.iter().find(|output| accepts(output)), None, "{name}");
        }
    }
}
