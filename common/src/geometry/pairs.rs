//! The closest and the furthest two points. Tested against trying every pair.

use super::{convex_hull, Point};

/// The best two points so far, after the square of their distance.
type Pair = (i128, [Point; 2]);

/// Up to this many points are compared pair by pair.
const FEW: usize = 8;

fn pair(one: Point, other: Point) -> Pair {
    ((one - other).dot(one - other), [one, other])
}

/// Checks the box around the points once, so that the searches may subtract freely.
fn assert_differences_fit(points: &[Point]) {
    let Some(&first) = points.first() else { return };
    let (mut low, mut high) = (first, first);
    for point in points {
        low = Point::new(low.x.min(point.x), low.y.min(point.y));
        high = Point::new(high.x.max(point.x), high.y.max(point.y));
    }
    low.vector_to(high);
}

#[inline]
fn indices(points: &[Point], (_, [one, other]): Pair) -> Option<(usize, usize)> {
    let first = points.iter().position(|&point| point == one)?;
    let second = (0..points.len()).find(|&index| index != first && points[index] == other)?;
    Some((first.min(second), first.max(second)))
}

/// The indices of two points that are closest, if there are two. O(n log^2 n) at worst.
///
/// # Panics
/// It is exact, or panics if two coordinates differ by more than an `i64` holds. Within ±4e18
/// none do.
#[inline]
pub fn closest_pair(points: &[Point]) -> Option<(usize, usize)> {
    assert_differences_fit(points);
    let (mut best, mut sorted) = (pair(*points.first()?, *points.get(1)?), points.to_vec());
    sorted.sort_unstable_by_key(|point| point.x);
    improve(&sorted, &mut best, &mut Vec::new());
    indices(points, best)
}

/// Searches each half, and then the strip between them.
#[inline]
fn improve(points: &[Point], best: &mut Pair, strip: &mut Vec<Point>) {
    let is_near = |one: i64, other: i64, best: &Pair| i128::from(one - other).pow(2) < best.0;
    strip.clear();
    if points.len() <= FEW {
        strip.extend(points);
    } else {
        let (left, right) = points.split_at(points.len() / 2);
        improve(left, best, strip);
        improve(right, best, strip);
        let in_strip = |point: &&Point| is_near(point.x, right[0].x, best);
        strip.clear();
        strip.extend(
            left.iter().rev().take_while(in_strip).chain(right.iter().take_while(in_strip)),
        );
    }
    strip.sort_unstable_by_key(|point| point.y);
    for (index, &point) in strip.iter().enumerate() {
        for &above in &strip[index + 1..] {
            if !is_near(above.y, point.y, best) {
                break;
            }
            *best = pair(point, above).min(*best);
        }
    }
}

/// The indices of two points that are furthest apart, if there are two. O(n log n).
///
/// # Panics
/// It is exact, or panics if two coordinates differ by more than an `i64` holds. Within ±4e18
/// none do.
#[inline]
pub fn furthest_pair(points: &[Point]) -> Option<(usize, usize)> {
    assert_differences_fit(points);
    let (mut best, hull) = (pair(*points.first()?, *points.get(1)?), convex_hull(points));
    let corner = |index: usize| hull[index % hull.len()];
    // For each side, the corner that is furthest from its line moves on round the hull.
    let mut opposite = 1;
    for index in 0..hull.len() {
        let side = corner(index + 1) - corner(index);
        while side.cross(corner(opposite + 1) - corner(opposite)) > 0 {
            opposite += 1;
        }
        best = best
            .max(pair(corner(index), corner(opposite)))
            .max(pair(corner(index + 1), corner(opposite)));
    }
    indices(points, best)
}
