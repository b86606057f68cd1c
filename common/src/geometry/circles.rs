//! Circles through and around points, by Welzl's method as three loops. Tested against trying the
//! circle of every pair and triple.

use super::lattice::{compare_products, lattice_unit, on_lattice};
use super::rounding::{exact, is_whole, least_slack, size_of_point, slack_at, slack_of};
use super::{Circle, Line, Point, RealPoint};
use crate::chance::Random;
use std::cmp::Ordering;

/// Putting points on the lattice moves one toward the rim by less than this many units.
const UNITS_OF_ERROR: f64 = 4.0;

/// A circle in integers: a chord, and the cotangent of the angle that the chord subtends from the
/// arc to its left, as a fraction whose denominator is positive.
#[derive(Clone, Copy)]
struct Disc {
    ends: [Point; 2],
    numerator: i128,
    denominator: i128,
}

impl Disc {
    /// The circle with this diameter.
    #[inline]
    fn across(one: Point, other: Point) -> Self {
        Self { ends: [one, other], numerator: 0, denominator: 1 }
    }

    /// The circle through three points, unless they are on a line.
    #[inline]
    fn through(one: Point, other: Point, third: Point) -> Option<Self> {
        let (dot, cross) = ((one - third).dot(other - third), (one - third).cross(other - third));
        let (numerator, denominator) = (dot * cross.signum(), cross.abs());
        (cross != 0).then_some(Self { ends: [one, other], numerator, denominator })
    }

    /// Compares a point's distance from the centre with the radius.
    #[inline]
    fn compare_with_rim(&self, point: Point) -> Ordering {
        let [one, other] = self.ends.map(|end| end - point);
        compare_products([one.dot(other), self.denominator], [one.cross(other), self.numerator])
    }

    /// The square of a point's distance from the centre, less that of the radius.
    #[inline]
    fn power(&self, point: Point) -> f64 {
        let [one, other] = self.ends.map(|end| end - point);
        let cotangent = self.numerator as f64 / self.denominator as f64;
        one.dot(other) as f64 - one.cross(other) as f64 * cotangent
    }

    #[inline]
    fn in_floats(&self, unit: f64) -> Circle {
        let [one, other] = self.ends;
        let half = RealPoint::from(other - one) / 2.0;
        let aside = half.perpendicular() * self.numerator as f64 / self.denominator as f64;
        let middle = RealPoint::from(one + other) / 2.0;
        Circle { centre: (middle + aside) * unit, radius: (half + aside).length() * unit }
    }
}

/// The circle through three points of either kind, unless they are on a line, as they are if two
/// are the same. O(1).
///
/// That is decided exactly on whole coordinates within ±4e18. Other points are on a line if rounding
/// accounts for the gap, as [`Line`] tells; the nearer they come to that, the further their rounding
/// moves the circle. For whole ones within ±1e9 it is right to about 1e-15 of the largest coordinate
/// or of its radius, whichever is larger.
///
/// # Panics
/// If a coordinate is NaN or beyond ±1e290, or the radius does not fit a float.
#[doc(alias = "circumcenter")]
#[track_caller]
pub fn circumcircle<P: Into<RealPoint>>(first: P, second: P, third: P) -> Option<Circle> {
    let mut points = [first.into(), second.into(), third.into()];
    if slack_of(&points, &[]) == 0.0 {
        let [first, second, third] = points.map(exact);
        return Disc::through(first, second, third).map(|disc| disc.in_floats(1.0));
    }
    if points[0] == points[1] || points[1] == points[2] || points[2] == points[0] {
        return None;
    }
    // The least height is that of the corner with the widest angle, which has the least cosine.
    let cosine = |index: usize| {
        let toward = |ahead: usize| Line(points[index], points[(index + ahead) % 3]).direction();
        toward(1).dot(toward(2))
    };
    let cosines = [0, 1, 2].map(cosine);
    let widest = (0..3).min_by(|&one, &other| cosines[one].total_cmp(&cosines[other]))?;
    points.rotate_left(widest);
    let [apex, one, other] = points;
    let height = Line(one, other).leftward_distance(apex);
    if height == 0.0 {
        return None;
    }
    // The law of sines gives the radius, which is negative here if the apex is to the right.
    let radius = apex.distance(one) / height * apex.distance(other) / 2.0;
    assert!(radius.is_finite(), "the radius does not fit a float");
    let aside = Line(one, other).direction().perpendicular() * (radius * cosines[widest]);
    Some(Circle { centre: (one + other) / 2.0 + aside, radius: radius.abs() })
}

/// The least circle around points of either kind, if there are any, and the indices of all those
/// that lie on it, in order. O(n) on average, whatever their order, as it shuffles them anew in each
/// run; so the circle's last digit may differ between runs.
///
/// The circle is right to about 1e-15 of the largest coordinate. Which points lie on it is exact on
/// whole coordinates within ±4e18. Others do if rounding accounts for the gap. That is never more than
/// 1e-14 of the largest coordinate, and less for a small point that is near one that fixes the circle.
///
/// # Panics
/// If a coordinate is NaN or beyond ±1e290.
#[doc(alias = "minimum_enclosing_circle", alias = "welzl")]
#[track_caller]
pub fn enclosing_circle<P: Copy + Into<RealPoint>>(points: &[P]) -> Option<(Circle, Vec<usize>)> {
    let points: Vec<RealPoint> = points.iter().map(|&point| point.into()).collect();
    let slack = slack_of(&points, &[]);
    let are_whole = points.iter().all(|point| is_whole(point.x) && is_whole(point.y));
    let unit = if are_whole { 1.0 } else { lattice_unit(slack) };
    let shuffled = Random::new().permutation(points.iter().map(|&point| on_lattice(point, unit)));
    let disc = least_disc(&shuffled)?;
    let circle = disc.in_floats(unit);
    let is_on_rim = |&index: &usize| {
        let point = on_lattice(points[index], unit);
        if are_whole || circle.radius == 0.0 {
            return disc.compare_with_rim(point).is_eq();
        }
        let depth = -disc.power(point) / (2.0 * circle.radius / unit) * unit;
        let [one, other] = disc.ends.map(|end| RealPoint::from(end - point).length() * unit);
        let own = slack_at(size_of_point(points[index]).max(one.min(other)));
        depth <= slack.min(own.max(least_slack(circle.radius)) + UNITS_OF_ERROR * unit)
    };
    Some((circle, (0..points.len()).filter(is_on_rim).collect()))
}

/// A point outside the least circle around those before it lies on the next one. Each loop fixes
/// one more such point, and goes again over those before it.
#[inline]
fn least_disc(points: &[Point]) -> Option<Disc> {
    let mut disc = Disc::across(*points.first()?, points[0]);
    for (first_index, &first) in points.iter().enumerate() {
        if disc.compare_with_rim(first).is_le() {
            continue;
        }
        disc = Disc::across(first, first);
        for (second_index, &second) in points[..first_index].iter().enumerate() {
            if disc.compare_with_rim(second).is_le() {
                continue;
            }
            disc = Disc::across(first, second);
            for &third in &points[..second_index] {
                if disc.compare_with_rim(third).is_gt() {
                    disc = Disc::through(first, second, third).expect("all three lie on a circle");
                }
            }
        }
    }
    Some(disc)
}
