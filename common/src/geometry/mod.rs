//! Exact geometry on integer points. Nothing overflows while coordinates are within ±4e18.

mod hull;
mod point;
mod polygon;
mod segments;

pub use hull::convex_hull;
pub use point::{orientation, Orientation, Point};
pub use polygon::twice_signed_area;
pub use segments::{is_on_segment, segments_cross, segments_meet};
