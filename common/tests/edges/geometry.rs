//! Shapes that nearly touch, at every scale.

mod far;

use crate::support::{for_sizes, panic_of};
use common::chance::Random;
use common::geometry::*;
use itertools::{iproduct, Itertools};

const BILLION: i64 = 1_000_000_000;
const SCALES: [f64; 9] = [1e-280, 1e-160, 1e-12, 0.1, 1.0, 1e3 / 7.0, 1e15, 1e160, 1e280];

fn at(x: f64, y: f64) -> RealPoint {
    RealPoint::new(x, y)
}

fn circle(centre: impl Into<RealPoint>, radius: f64) -> Circle {
    Circle { centre: centre.into(), radius }
}

fn line(start: Point, end: Point) -> Line {
    Line(start.into(), end.into())
}

fn any_point(random: &mut Random, reach: i64) -> Point {
    Point::new(random.range(-reach..=reach), random.range(-reach..=reach))
}

#[track_caller]
fn assert_near(points: &[RealPoint], expected: &[RealPoint], error: f64) {
    let is_near = |(one, other): (&RealPoint, &RealPoint)| {
        (one.x - other.x).abs() <= error && (one.y - other.y).abs() <= error
    };
    assert!(
        points.len() == expected.len() && points.iter().zip(expected).all(is_near),
        "{points:?} should be {expected:?}"
    );
}

#[test]
fn shapes_that_nearly_touch_are_told_apart_at_every_scale() {
    for scale in SCALES {
        let at = |x, y| at(x, y) * scale;
        let (origin, zero) = (at(0.0, 0.0), RealPoint::default());
        let steep = Line(origin, at(23000.0, 22999.0));
        assert_eq!(steep.meet_line(Line(origin, at(22999.0, 22998.0))), Some(zero));
        let passing = Line(at(559.0, -752.0), at(1125.0, -289.0));
        assert_eq!(circle(origin, 936.0 * scale).meet_line(passing), []);
        let (large, small) = (circle(origin, 1e8 * scale), circle(at(1e8, 0.0), scale));
        assert_near(&large.meet_circle(small), &[at(1e8, -1.0), at(1e8, 1.0)], 1e-7 * scale);
        assert_near(&small.meet_circle(large), &[at(1e8, 1.0), at(1e8, -1.0)], 1e-7 * scale);
    }
}

#[test]
fn whole_lines_at_the_least_angle_meet_exactly() {
    for_sizes(0..20, |random, _| {
        // The cross product of the two steps is 1.
        let (point, size) = (any_point(random, 100), random.range(2..BILLION - 100));
        let (step, other) = (Point::new(size, size - 1), Point::new(size - 1, size - 2));
        let first = line(point - step, point + step);
        assert_eq!(first.meet_line(line(point + other, point - other)), Some(point.into()));
        assert_eq!(first.meet_line(line(Point::default(), step)), None);
        assert_eq!(
            (first.distance(point.into()), first.projection(point.into())),
            (0.0, point.into())
        );
        let distance = first.segment_distance((point + other).into());
        assert!((distance * (size as f64).hypot(size as f64 - 1.0) - 1.0).abs() < 1e-15);
    });
}

#[test]
fn whole_tangents_touch_and_their_neighbours_do_not() {
    for_sizes(0..20, |random, _| {
        // Euclid's formula gives a whole point on a whole circle.
        let (m, n) = (random.range(10_001..15_000), random.range(1..10_000));
        let (spoke, radius) = (Point::new(m * m - n * n, 2 * m * n), (m * m + n * n) as f64);
        let (centre, across) = (any_point(random, BILLION / 4), Point::new(-spoke.y, spoke.x));
        let (round, touch) = (circle(centre, radius), centre + spoke);
        let tangent = line(touch - across, touch + across);
        assert_eq!(round.meet_line(tangent), [touch.into()]);
        assert_eq!(circle(centre, radius - 1.0).meet_line(tangent), []);
        // Any other line through that point cuts the circle.
        let tilted = round.meet_line(line(touch, touch + across + Point::new(0, 1)));
        assert_eq!(tilted.len(), 2);
        assert_near(&tilted[1..], &[touch.into()], 1e-6);
        for other in [circle(touch + spoke, radius), circle(centre - spoke, 2.0 * radius)] {
            assert_near(&round.meet_circle(other), &[touch.into()], 1e-6);
        }
    });
}

#[test]
fn whole_shapes_that_miss_or_cut_by_a_hair_are_counted_exactly() {
    let origin = Point::default();
    // The centres are 5e-10 further apart than 1e9.
    let far = Point::new(BILLION, 1);
    assert_eq!(circle(origin, 6e8).meet_circle(circle(far, 4e8)), []);
    assert_eq!(circle(origin, 1e9).meet_circle(circle(far - Point::new(1, 0), 1.0)).len(), 2);
    // The square of the distance is (2 k^2 + 1)^2 - 1.
    let k = 20_000;
    let (near, reach) = (Point::new(2 * k * k, 2 * k), (2 * k * k + 1) as f64);
    assert_eq!(circle(origin, reach - 7.0).meet_circle(circle(near, 7.0)).len(), 2);
    assert_eq!(circle(origin, reach + 7.0).meet_circle(circle(near, 7.0)), []);
    // The products are at their largest, and the line is 1e9 root 2 from a corner.
    let diagonal = line(Point::new(-BILLION, -BILLION), Point::new(BILLION, BILLION));
    assert_eq!(circle((1e9, -1e9), 1e9).meet_line(diagonal), []);
    assert_near(&circle((1e9, 0.0), 1e9).meet_line(diagonal), &[at(0.0, 0.0), at(1e9, 1e9)], 1e-6);
}

#[test]
fn scaled_and_turned_shapes_meet_as_whole_ones_do() {
    for_sizes(0..60, |random, size| {
        let [a, b, c, d] = [(); 4].map(|()| any_point(random, 4));
        if a == b || c == d {
            return;
        }
        let (radius, other_radius) = (i128::from(size as u8 % 6), random.range(0..6_i128));
        let count = |room: i128| (room.signum() + 1) as usize;
        let on_line = count(radius.pow(2) * (b - a).dot(b - a) - (b - a).cross(c - a).pow(2));
        let (apart, sum) = ((d - c).dot(d - c), radius + other_radius);
        let on_circle = count((sum.pow(2) - apart).min(apart - (radius - other_radius).pow(2)));
        let (shift, angle) = (any_point(random, 1000), random.float());
        for (scale, shift, angle) in iproduct!(SCALES, [Point::default(), shift], [0.0, angle]) {
            let place = |point: Point| RealPoint::from(point + shift).rotated(angle) * scale;
            let (first, second) = (Line(place(a), place(b)), Line(place(c), place(d)));
            let one = circle(place(c), radius as f64 * scale);
            let other = circle(place(d), other_radius as f64 * scale);
            assert_eq!(first.meet_line(second).is_none(), (b - a).cross(d - c) == 0);
            let (cuts, crossings) = (one.meet_line(first), one.meet_circle(other));
            assert_eq!((cuts.len(), crossings.len()), (on_line, on_circle));
            assert!(other.meet_circle(one).iter().rev().eq(&crossings));
            let is_on = |point: RealPoint, it: Circle| {
                (point.distance(it.centre) - it.radius).abs() < 1e-10 * scale
            };
            assert!(cuts.iter().all(|&it| is_on(it, one) && first.distance(it) < 1e-10 * scale));
            assert!(crossings.iter().all(|&it| is_on(it, one) && is_on(it, other)));
        }
    });
}

#[test]
fn decimals_that_touch_still_touch() {
    let (sum, origin) = (0.1 + 0.2, at(0.0, 0.0));
    let wall = Line(at(0.3, -1.0), at(0.3, 1.0));
    assert_near(&circle(origin, sum).meet_line(wall), &[at(0.3, 0.0)], 1e-15);
    assert_near(&circle(origin, 0.1).meet_circle(circle((0.3, 0.0), 0.2)), &[at(0.1, 0.0)], 1e-15);
    assert_eq!(wall.meet_line(Line(at(sum, 0.0), at(0.3, 0.1))), None);
    assert_eq!(circle((sum, 0.0), 1.0).meet_circle(circle((0.3, 0.0), 1.0)), []);
    // The line is 4 x = 3 y, and is given by two close points far from where it touches.
    let short = Line(at(300.3, 400.4), at(300.33, 400.44));
    assert_near(&circle((0.4, -0.3), 0.5).meet_line(short), &[origin], 1e-8);
}

#[test]
fn short_lines_far_away_keep_their_directions() {
    let corner = at(1e15, 1e15);
    let (across, up) = (Line(corner, corner + at(1.0, 0.0)), Line(corner, corner + at(0.0, 1.0)));
    assert_eq!(across.meet_line(up), Some(corner));
}

#[test]
fn a_negative_radius_meets_nothing() {
    for scale in SCALES {
        let (origin, right) = (at(0.0, 0.0), at(2.0 * scale, 0.0));
        assert_eq!(circle(origin, -scale).meet_line(Line(origin, right)), []);
        assert_eq!(circle(origin, -scale).meet_circle(circle(right, -scale)), []);
    }
}

#[test]
fn distances_hold_where_their_squares_do_not() {
    for scale in SCALES {
        let at = |x, y| at(x, y) * scale;
        let segment = Line(at(0.0, 0.0), at(8.0, 0.0));
        let lengths = [
            at(3.0, -4.0).length(),
            segment.segment_distance(at(4.0, 5.0)),
            segment.segment_distance(at(11.0, 4.0)),
            Line(segment.0, segment.0).segment_distance(at(3.0, 4.0)),
        ];
        assert!(lengths.iter().all(|length| (length / scale - 5.0).abs() < 1e-14), "{lengths:?}");
    }
}

#[test]
fn nan_is_refused() {
    let (origin, good) = (at(0.0, 0.0), Line(at(0.0, 0.0), at(1.0, 0.0)));
    for bad in [f64::NAN, f64::INFINITY, f64::MIN] {
        let (point, unit) = (at(0.0, bad), circle(origin, 1.0));
        let messages = [
            panic_of(|| good.projection(point)),
            panic_of(|| good.distance(point)),
            panic_of(|| Line(origin, origin).segment_distance(point)),
            panic_of(|| good.meet_line(Line(origin, point))),
            panic_of(|| unit.meet_line(Line(point, origin))),
            panic_of(|| circle(origin, bad).meet_line(good)),
            panic_of(|| unit.meet_circle(circle(origin, bad))),
            panic_of(|| circle(point, 1.0).meet_circle(unit)),
        ];
        assert!(messages.iter().all(|it| it == "a coordinate or radius is NaN or beyond 1e290"));
    }
    let huge = at(1e200, 1e200);
    assert!(panic_of(|| at(f64::INFINITY, f64::NAN).length()).contains("NaN"));
    assert!(panic_of(|| huge.cross(huge)).contains("NaN"));
    assert!(panic_of(|| huge.rotated(f64::INFINITY)).contains("NaN"));
    assert!(panic_of(|| good.meet_line(Line(origin, origin))).contains("two different points"));
}

/// Points on a coarse grid answer as the same points on a fine one, where nothing can overflow.
#[test]
fn integer_points_beyond_the_limit_give_the_answer_or_panic() {
    fn check<T: PartialEq + std::fmt::Debug>(points: &[Point], ask: impl Fn(&[Point]) -> T) {
        let coarse = points.iter().map(|&point| point * (i64::MAX / 4)).collect_vec();
        let fits = |(one, other): (&Point, &Point)| {
            (one.x - other.x).abs() <= 4 && (one.y - other.y).abs() <= 4
        };
        match std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| ask(&coarse))) {
            Ok(answer) => assert_eq!(answer, ask(points)),
            Err(_) => {
                assert!(!points.iter().tuple_combinations().all(fits));
                assert!(panic_of(|| ask(&coarse)).contains("differ by more than an i64 holds"));
            }
        }
    }
    for_sizes(2..5, |random, reach| {
        let shift = any_point(random, 4 - reach as i64);
        let points = [(); 4].map(|()| any_point(random, reach as i64) + shift);
        check(&points, |it| it[0].by_angle(&it[1]));
        check(&points, |it| orientation(it[0], it[1], it[2]));
        check(&points, |it| segments_meet([it[0], it[1]], [it[2], it[3]]));
        check(&points, |it| locate_in_polygon(it[0], &it[1..]));
        check(&points, |it| convex_hull(it).len());
        check(&points, closest_pair);
        check(&points, furthest_pair);
    });
}

#[test]
fn an_area_is_exact_if_it_fits() {
    let (low, high) = (i64::MIN, i64::MAX);
    // The first two terms of this thin chevron's sum overflow, and the other two undo it.
    let chevron = [(high, low), (high, high), (low, high), (high - 1, high - 1)].map(Point::from);
    assert_eq!(twice_signed_area(&chevron), 2 * i128::from(u64::MAX));
    assert_eq!(
        panic_of(|| twice_signed_area(&chevron[..3])),
        "twice the area does not fit an i128"
    );
    let widest = Point::new(low, low).cross(Point::new(high, low));
    assert_eq!(widest, i128::MAX - i128::from(high));
}
