//! The result of a linear programme, which the methods in floats and in big integers share.

/// How a linear programme comes out.
#[derive(Clone, Debug, PartialEq)]
pub enum Optimum {
    /// The objective has a greatest value.
    Optimal {
        /// The objective's greatest value.
        value: f64,
        /// A vertex where the objective is greatest.
        point: Vec<f64>,
    },
    /// No point meets the constraints.
    Infeasible,
    /// The value can be as great as you like.
    Unbounded,
}
