//! Minima that make a recurrence faster: of lines, of a matrix's rows, and of a sliding window.

mod li_chao;
mod rows;
mod window;

pub use li_chao::LiChaoTree;
pub use rows::row_minima;
pub use window::{window_maxima, window_minima};
