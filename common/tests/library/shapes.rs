//! Pairs of points, polygons, lines and circles, against measuring.

use super::for_sizes;
use common::chance::Random;
use common::geometry::*;
use itertools::{iproduct, Itertools};

fn any_point(random: &mut Random, reach: i64) -> Point {
    Point::new(random.range(-reach..=reach), random.range(-reach..=reach))
}

#[test]
fn pairs_are_the_closest_and_the_furthest() {
    for_sizes(0..30, |random, size| {
        let reach = random.pick(&[0, 3, 50, 4_000_000_000_000_000_000]);
        let points = (0..size).map(|_| any_point(random, reach)).collect_vec();
        let square = |(one, other): (usize, usize)| {
            (one < other).then(|| (points[one] - points[other]).dot(points[one] - points[other]))
        };
        let squares = || (0..size).tuple_combinations().map(square);
        assert_eq!(
            (closest_pair(&points).map(square), furthest_pair(&points).map(square)),
            (squares().min(), squares().max())
        );
    });
}

#[test]
fn the_points_in_a_polygon_give_its_area() {
    for_sizes(0..9, |random, size| {
        // Corners on every side of the origin, in the order of their angles, make a star.
        let axes = [(1, 0), (0, 2), (-3, 0), (0, -1)].map(Point::from);
        let corners = (0..size)
            .map(|_| any_point(random, 5))
            .chain(axes)
            .filter(|&it| it != Point::default());
        let corners = corners
            .sorted_by(Point::by_angle)
            .dedup_by(|one, other| one.by_angle(other).is_eq())
            .collect_vec();
        let weight = |point: (i64, i64)| match locate_in_polygon(point.into(), &corners) {
            Location::Inside => 2,
            Location::Boundary => 1,
            Location::Outside => 0,
        };
        assert_eq!(
            iproduct!(-6..7, -6..7).map(weight).sum::<i128>() - 2,
            twice_signed_area(&corners)
        );
    });
}

#[test]
fn shapes_meet_where_both_are() {
    let is_near = |one: f64, other: f64| (one - other).abs() < 1e-6;
    for_sizes(1..9, |random, radius| {
        let [start, end, centre, second] = [(); 4].map(|()| any_point(random, 5));
        if start == end || centre == second {
            return;
        }
        let (line, radius) = (Line(start.into(), end.into()), radius as i128);
        let circle = Circle { centre: centre.into(), radius: radius as f64 };
        let count = |room: i128| (room.signum() + 1) as usize;
        let points = circle.meet_line(line);
        assert_eq!(
            points.len(),
            count(
                radius.pow(2) * (end - start).dot(end - start)
                    - (end - start).cross(centre - start).pow(2)
            )
        );
        assert!(points.iter().all(|&it| is_near(line.distance(it), 0.0)
            && is_near(it.distance(circle.centre), circle.radius)));

        let (other, apart) =
            (Circle { centre: second.into(), radius: 3.0 }, (second - centre).dot(second - centre));
        let points = circle.meet_circle(other);
        assert_eq!(
            points.len(),
            count(((radius + 3).pow(2) - apart).min(apart - (radius - 3).pow(2)))
        );
        assert!(iproduct!(points, [circle, other])
            .all(|(point, it)| is_near(point.distance(it.centre), it.radius)));

        let across = Line(circle.centre, other.centre);
        assert_eq!(line.meet_line(across).is_none(), (end - start).cross(second - centre) == 0);
        assert!(line
            .meet_line(across)
            .iter()
            .all(|&it| is_near(line.distance(it) + across.distance(it), 0.0)));
        let steps = (0..=1000).map(|step| {
            (line.0 + (line.1 - line.0) * (f64::from(step) / 1000.0)).distance(circle.centre)
        });
        assert!(
            (steps.fold(f64::MAX, f64::min) - line.segment_distance(circle.centre)).abs() < 0.01
        );
    });
}

#[test]
fn segments_meet_where_whole_numbers_say_at_any_scale() {
    for_sizes(0..3000, |random, round| {
        let reach = if round % 10 == 0 { 1_000_000_000 } else { 3 };
        let [a, b, c, d] = [(); 4].map(|()| any_point(random, reach));
        let ends = [a, b, c, d]
            .into_iter()
            .filter(|&end| is_on_segment(end, [a, b]) && is_on_segment(end, [c, d]));
        let ends = ends.sorted_by_key(|&end| (end - a).dot(b - a)).unique();
        let mut expected = ends.map(RealPoint::from).collect_vec();
        if segments_cross([a, b], [c, d]) {
            let share = (c - a).cross(d - c) as f64 / (b - a).cross(d - c) as f64;
            expected.push(RealPoint::from(a) + RealPoint::from(b - a) * share);
        }
        for scale in [1.0, 0.1, 1e-7, 1.0 / 3.0, 1e20] {
            let [a, b, c, d] = [a, b, c, d].map(|end| RealPoint::from(end) * scale);
            let shared = Line(a, b).meet_segment(Line(c, d));
            assert_eq!(shared.len(), expected.len(), "{a:?} {b:?} {c:?} {d:?}");
            for (&found, &point) in shared.iter().zip(&expected) {
                assert!((found / scale).distance(point) <= 1e-9 * reach as f64);
            }
        }
    });
}
