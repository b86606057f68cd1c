//! Matrices of any [`Number`](crate::numbers::Number): products, powers and linear equations.

mod bareiss;
mod bit_equations;
mod elimination;
mod matrix;
mod operators;
mod real_equations;
mod reduction;
mod residues;

pub use bit_equations::solve_mod_2;
pub use matrix::Matrix;
