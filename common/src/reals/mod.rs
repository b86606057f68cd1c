//! Numerical methods in floats: integrals and linear programmes. Their tolerances follow the scale of
//! what they are given.

mod integral;
mod linear_programme;
mod tableau;

pub use integral::integrate;
pub use linear_programme::{simplex, Optimum};
