//! Numerical methods in floats: integrals and linear programmes.

mod bumps;
mod decimal;
mod exact_simplex;
mod float_simplex;
mod integral;
mod linear_programme;
mod modular_check;
mod optimum;
mod tableau;

pub use integral::{integrate, integrate_piecewise};
pub use linear_programme::simplex;
pub use optimum::Optimum;
