//! 2-SAT, by the strong components of what implies what. Tested against trying every assignment.

use super::strong::number_components;
use super::Graph;

/// Finds values for n variables that are true or false, under conditions on two at a time. A claim
/// `(variable, value)` holds if the variable has that value. Adding a condition takes O(1) for each claim.
///
/// # Panics
/// On a variable that it lacks, or with 2^30 or more variables and claims.
#[doc(alias = "TwoSat", alias = "two_sat")]
#[derive(Clone)]
pub struct TwoSatSolver {
    variables: usize,
    /// The number of variables, with those that `at_most_one` adds.
    all_variables: usize,
    /// Between claims, each numbered `2 * variable + value`. So `claim ^ 1` is its opposite.
    implications: Vec<(usize, usize)>,
}

impl TwoSatSolver {
    /// A solver with no conditions. O(1).
    #[inline]
    pub fn new(variables: usize) -> Self {
        Self { variables, all_variables: variables, implications: Vec::new() }
    }

    /// One of two claims holds, or both do.
    #[doc(alias = "add_clause")]
    #[inline]
    #[track_caller]
    pub fn either(&mut self, one: (usize, bool), other: (usize, bool)) {
        self.implies((one.0, !one.1), other);
    }

    /// If the first claim holds, so does the second.
    #[inline]
    #[track_caller]
    pub fn implies(&mut self, first: (usize, bool), second: (usize, bool)) {
        self.link(self.numbered(first), self.numbered(second));
    }

    /// Both claims hold, or neither does.
    #[inline]
    #[track_caller]
    pub fn equivalent(&mut self, one: (usize, bool), other: (usize, bool)) {
        self.implies(one, other);
        self.implies(other, one);
    }

    /// A variable has this value.
    #[inline]
    #[track_caller]
    pub fn set(&mut self, variable: usize, value: bool) {
        self.either((variable, value), (variable, value));
    }

    /// No two of these claims hold. So one that is given twice does not.
    #[track_caller]
    pub fn at_most_one(&mut self, claims: impl IntoIterator<Item = (usize, bool)>) {
        // Each claim gets a new variable, which is true if it or any before it holds.
        let mut any_before = None;
        for claim in claims {
            let (claim, any_so_far) = (self.numbered(claim), 2 * self.all_variables + 1);
            self.all_variables += 1;
            self.link(claim, any_so_far);
            if let Some(any_before) = any_before.replace(any_so_far) {
                self.link(any_before, any_so_far);
                self.link(any_before, claim ^ 1);
            }
        }
    }

    /// A value for each variable that meets every condition, if there are such values. It takes linear
    /// time, and more conditions may be added afterward.
    #[doc(alias = "satisfiable")]
    #[inline]
    pub fn solve(&self) -> Option<Vec<bool>> {
        let graph = Graph::directed(2 * self.all_variables, &self.implications);
        let (_, components) = number_components(&graph);
        if components.chunks(2).any(|claims| claims[0] == claims[1]) {
            return None;
        }
        // Of two opposite claims, the later in the order cannot imply the earlier.
        Some(
            components.chunks(2).take(self.variables).map(|claims| claims[1] > claims[0]).collect(),
        )
    }

    #[inline]
    #[track_caller]
    fn numbered(&self, (variable, value): (usize, bool)) -> usize {
        assert!(
            variable < self.variables,
            "the variable {variable} is not in 0..{}",
            self.variables
        );
        2 * variable + usize::from(value)
    }

    #[inline]
    fn link(&mut self, first: usize, second: usize) {
        self.implications.extend([(first, second), (second ^ 1, first ^ 1)]);
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use crate::views::view;
    use std::fmt::{self, Debug};

    /// The conditions as clauses: `TwoSatSolver { variables: 2, clauses: [0 or !1] }`. Those of `at_most_one`
    /// have more variables, after those that were given.
    impl Debug for TwoSatSolver {
        #[inline]
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let claim =
                |claim: usize| format!("{}{}", if claim % 2 == 0 { "!" } else { "" }, claim / 2);
            // Every second implication is the contrapositive of the one before.
            let clauses =
                Vec::from_iter(self.implications.iter().step_by(2).map(|&(first, second)| {
                    view(move |f| write!(f, "{} or {}", claim(first ^ 1), claim(second)))
                }));
            f.debug_struct("TwoSatSolver")
                .field("variables", &self.variables)
                .field("clauses", &clauses)
                .finish()
        }
    }
}
