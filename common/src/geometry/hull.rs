//! Andrew's monotone chain. Tested against finding the points that no others enclose.

use super::{orientation, Orientation, Point};

/// The corners of the smallest convex polygon around the points, anticlockwise from the least. A
/// point on a side is no corner, so points on a line give just its ends. O(n log n).
///
/// # Panics
/// It is exact, or panics if two coordinates differ by more than an `i64` holds. Within ±4e18
/// none do.
///
/// ```
/// # use common::geometry::*;
/// let points = [(0, 0), (2, 2), (1, 1), (2, 0)].map(|(x, y)| Point::new(x, y));
/// assert_eq!(convex_hull(&points), [points[0], points[3], points[1]]);
/// ```
#[inline]
pub fn convex_hull(points: &[Point]) -> Vec<Point> {
    let mut sorted = points.to_vec();
    sorted.sort_unstable();
    sorted.dedup();
    if sorted.len() < 2 {
        return sorted;
    }
    let mut hull = half(sorted.iter().copied());
    hull.extend(half(sorted.into_iter().rev()));
    hull
}

/// The corners on the way from the first point to the last, but for the last.
fn half(points: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut chain = Vec::new();
    for point in points {
        while let [.., before, last] = chain[..] {
            if orientation(before, last, point) == Orientation::Anticlockwise {
                break;
            }
            chain.pop();
        }
        chain.push(point);
    }
    chain.pop();
    chain
}
