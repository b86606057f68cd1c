//! Minima that make a recurrence faster: of lines, of a matrix's rows, of a sliding window, of convex
//! sequences and functions, and of the ways to split a range.

mod envelope;
mod li_chao;
mod min_plus;
mod rows;
mod slope_trick;
mod splits;
mod window;

pub use envelope::LowerEnvelope;
pub use li_chao::LiChaoTree;
pub use min_plus::min_plus_convolution;
pub use rows::row_minima;
pub use slope_trick::SlopeTrick;
pub use splits::{cheapest_splits, Splits};
pub use window::{window_maxima, window_minima};
