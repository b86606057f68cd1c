//! Matrices of any [`Number`](crate::numbers::Number): products, powers and linear equations.

mod bareiss;
mod elimination;
mod matrix;
mod operators;
mod real_equations;
mod reduction;
mod residues;

pub use matrix::Matrix;
