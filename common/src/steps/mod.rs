//! The small steps that most solutions take.
//!
//! Only `chmin` and `chmax` are methods. The others would clash as such with those of itertools,
//! superslice, num or a later std.

mod arithmetic;
mod float_key;
mod grids;
mod improve;
mod macros;
mod slices;

pub use crate::numbers::lcm;
#[doc(inline)]
pub use crate::{__chmax as chmax, __chmin as chmin, __table as table};
pub use arithmetic::{ceil_div, floor_div, iroot, isqrt};
pub use float_key::FloatKey;
pub use grids::{rotate_clockwise, rotate_counterclockwise, transpose};
pub use improve::Improve;
pub use slices::{argsort, counts, lower_bound, runs, upper_bound};
