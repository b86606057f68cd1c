//! Geometry. On integer points it is exact while coordinates are within ±4e18; beyond that, a function
//! gives the exact answer or panics. Lines and circles are in floats, and whether they meet is exact
//! on whole numbers within ±1e9: see [`Line`]. Polygons may run in either direction, with corners on
//! their sides or repeated.

mod circles;
mod convex;
mod cutting;
mod equation;
mod expansion;
mod half_planes;
mod hull;
mod lattice;
mod manhattan;
mod operators;
mod pairs;
mod point;
mod polygon;
mod precision;
mod real_point;
mod real_segments;
mod rounding;
mod segments;
mod shapes;
mod tangents;

pub use circles::{circumcircle, enclosing_circle};
pub use convex::{locate_in_convex, tangents_to_convex};
pub use cutting::cut_convex;
pub use half_planes::{intersect_half_planes, Region};
pub use hull::convex_hull;
pub use manhattan::manhattan_spanning_tree;
pub use pairs::{closest_pair, furthest_pair};
pub use point::{orientation, Orientation, Point};
pub use polygon::{locate_in_polygon, signed_area, twice_signed_area, Location};
pub use real_point::RealPoint;
pub use segments::{is_on_segment, segments_cross, segments_meet};
pub use shapes::{Circle, Line};
