//! The small steps that most solutions take.
//!
//! All but `chmin` and `chmax` are functions. As methods they would clash with those of itertools,
//! superslice, num or a later std.

mod arithmetic;
mod grids;
mod improve;
mod slices;

pub use arithmetic::{ceil_div, floor_div, iroot, isqrt, lcm};
pub use grids::{rotate_clockwise, rotate_counterclockwise, transpose};
pub use improve::Improve;
pub use slices::{argsort, counts, lower_bound, runs, upper_bound};
