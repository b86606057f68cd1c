//! Convex shapes and circles at the largest exact coordinates, and in their worst orders.

use crate::support::{for_sizes, panic_of};
use common::geometry::*;
use itertools::Itertools;
use std::f64::consts::TAU;

const BILLION: i64 = 1_000_000_000;
const LARGEST: i64 = 4 * BILLION * BILLION;
const MANY: usize = 20_000;

fn at(x: i64, y: i64) -> RealPoint {
    Point::new(x, y).into()
}

fn on_unit_circle(step: usize) -> RealPoint {
    RealPoint::new(1.0, 0.0).rotated(TAU * step as f64 / MANY as f64)
}

#[test]
fn the_thinnest_whole_triangle_is_told_from_a_segment_and_from_nothing() {
    let (a, b, c) =
        (at(-BILLION, -BILLION), at(BILLION, BILLION - 1), at(BILLION - 1, BILLION - 2));
    let corners = |lines: &[Line]| match intersect_half_planes(lines) {
        Region::Bounded(corners) => {
            corners.into_iter().sorted_by_key(|it| it.x as i64).collect_vec()
        }
        other => panic!("it is {other:?}"),
    };
    assert_eq!(corners(&[Line(a, c), Line(c, b), Line(b, a)]), [a, c, b]);
    assert_eq!(corners(&[Line(a, c), Line(c, b), Line(b, a), Line(c, a)]), [a, c]);
    assert_eq!(corners(&[Line(c, a), Line(a, c), Line(a, b), Line(b, a)]), [a]);
    assert_eq!(intersect_half_planes(&[Line(c, a), Line(b, c), Line(a, b)]), Region::Empty);
    assert_eq!(intersect_half_planes(&[Line(a, c), Line(b, a)]), Region::Unbounded);
    assert_eq!(cut_convex(&[a, c, b], Line(c, a)), [a, c]);
    assert_eq!(cut_convex(&[a, c, b], Line(b, a)), [a, c, b]);
    // The radius is the product of the sides over four times the area, which is a half.
    let radius = a.distance(b) * b.distance(c) * c.distance(a) / 2.0;
    assert!((circumcircle(a, b, c).unwrap().radius / radius - 1.0).abs() < 1e-15);
}

#[test]
fn many_tangents_of_a_circle_close_round_it() {
    let tangent = |touch: RealPoint| Line(touch, touch + RealPoint::new(-touch.y, touch.x));
    let lines = (0..MANY).map(on_unit_circle).map(tangent).collect_vec();
    let Region::Bounded(corners) = intersect_half_planes(&lines) else { panic!("it is bounded") };
    let radius = 1.0 / (TAU / 2.0 / MANY as f64).cos();
    assert_eq!(corners.len(), MANY);
    assert!(corners.iter().all(|corner| (corner.length() - radius).abs() < 1e-14));
    assert_eq!(intersect_half_planes(&lines[..=MANY / 2]), Region::Unbounded);
}

#[test]
fn rounded_lines_through_one_point_leave_that_point() {
    for_sizes(3..12, |random, count| {
        let centre = RealPoint::new(random.float(), random.float());
        let start = RealPoint::new(1.0, 0.0).rotated(random.float());
        let steps = (0..count).map(|index| start.rotated(TAU * index as f64 / count as f64));
        let lines = steps.map(|step| Line(centre - step, centre + step)).collect_vec();
        let Region::Bounded(corners) = intersect_half_planes(&lines) else { panic!("{lines:?}") };
        assert!(corners.iter().all(|corner| corner.distance(centre) < 1e-13));
    });
}

#[test]
fn a_convex_polygon_is_searched_exactly_at_the_largest_coordinates() {
    let hull = [(-LARGEST, -LARGEST), (LARGEST, -LARGEST), (LARGEST, LARGEST - 1)].map(Point::from);
    let (above, below) =
        (Point::new(LARGEST - 1, LARGEST - 1), Point::new(LARGEST - 1, LARGEST - 2));
    assert_eq!(locate_in_convex(above, &hull), Location::Outside);
    assert_eq!(locate_in_convex(below, &hull), Location::Inside);
    assert_eq!(tangents_to_convex(above, &hull), Some((0, 2)));
    let beyond = Point::new(i64::MAX, 0);
    assert!(panic_of(|| locate_in_convex(beyond, &hull)).contains("more than an i64"));
    assert!(panic_of(|| tangents_to_convex(beyond, &hull)).contains("more than an i64"));
}

#[test]
fn a_square_may_be_clockwise_or_have_a_corner_on_a_side() {
    let clockwise = [(0, 0), (0, 4), (4, 4), (4, 0)].map(Point::from);
    assert_eq!(locate_in_convex(Point::new(2, 2), &clockwise), Location::Inside);
    assert_eq!(tangents_to_convex(Point::new(2, 2), &clockwise), None);
    assert_eq!(tangents_to_convex(Point::new(2, -5), &clockwise), Some((3, 0)));
    let five = [(0, 0), (4, 0), (4, 4), (0, 4), (0, 2)].map(Point::from);
    assert_eq!(locate_in_convex(Point::new(0, 9), &five), Location::Outside);
    assert_eq!(tangents_to_convex(Point::new(0, 9), &five), Some((3, 2)));
}

/// Looking at every corner for each query would take minutes.
#[test]
fn many_corners_on_sides_are_searched_quickly() {
    const SIDE: i64 = 50_000;
    let sides = [(0, 0, 1, 0), (SIDE, 0, 0, 1), (SIDE, SIDE, -1, 0), (0, SIDE, 0, -1)];
    let walk = |(x, y, dx, dy)| (0..SIDE).map(move |step| Point::new(x + dx * step, y + dy * step));
    let mut corners = sides.into_iter().flat_map(walk).collect_vec();
    corners.rotate_left(SIDE as usize / 2);
    corners.push(corners[0]);
    for _ in 0..2 {
        for x in 1..SIDE {
            assert_eq!(locate_in_convex(Point::new(x, x), &corners), Location::Inside);
            let (right, left) = tangents_to_convex(Point::new(x, -x), &corners).unwrap();
            assert_eq!([corners[right], corners[left]], [Point::new(SIDE, 0), Point::new(0, 0)]);
        }
        corners.reverse();
    }
}

#[test]
fn a_point_that_barely_misses_a_large_circle_is_not_on_it() {
    // The square of each distance from the origin is within 1 of the square of a billion.
    let circle = Circle { centre: at(0, 0), radius: BILLION as f64 };
    assert_eq!(circle.tangents_from(at(BILLION, 1)).len(), 2);
    assert_eq!(circle.tangents_from(at(BILLION, 0)), [at(BILLION, 0)]);
    let points = [(BILLION, 1), (-BILLION, -1), (BILLION, 0), (-1, BILLION)].map(Point::from);
    assert_eq!(enclosing_circle(&points).unwrap().1, [0, 1, 3]);
    let square = [(1, 1), (1, -1), (-1, 1), (-1, -1)].map(|corner| Point::from(corner) * BILLION);
    assert_eq!(enclosing_circle(&square).unwrap().1, [0, 1, 2, 3]);
}

#[test]
fn circles_are_found_around_spirals_and_near_repeats() {
    let spiral = (0..MANY).map(|step| on_unit_circle(step * 7919) * (1.0 + step as f64 * 1e-17));
    let (circle, _) = enclosing_circle(&spiral.collect_vec()).unwrap();
    assert!(circle.centre.length() < 1e-12 && (circle.radius - 1.0).abs() < 1e-12);
    for_sizes(2..20, |random, count| {
        let mut blur = || random.float() * 1e-15;
        let points = (0..count).map(|it| RealPoint::new((it % 2) as f64 + blur(), 0.3 + blur()));
        let (circle, on_it) = enclosing_circle(&points.collect_vec()).unwrap();
        assert!((circle.radius - 0.5).abs() < 1e-14 && on_it.len() == count);
    });
}

#[test]
fn the_manhattan_tree_spans_the_largest_coordinates() {
    let points =
        [(-LARGEST, -LARGEST), (LARGEST, LARGEST), (LARGEST, 1 - LARGEST)].map(Point::from);
    assert_eq!(manhattan_spanning_tree(&points), [(1, 2), (0, 2)]);
    assert_eq!(manhattan_spanning_tree(&points[..2]), [(0, 1)]);
    let half = i64::MAX / 2;
    let widest = [(0, i64::MIN), (0, i64::MAX), (half, half)].map(Point::from);
    assert_eq!(manhattan_spanning_tree(&widest), [(1, 2), (0, 2)]);
    assert_eq!(manhattan_spanning_tree(&widest[..2]), [(0, 1)]);
    assert!(panic_of(|| manhattan_spanning_tree(&[Point::new(1, i64::MAX)])).contains("y + x"));
}

#[test]
fn empty_inputs_work_and_bad_ones_are_refused() {
    let (origin, nan) = (at(0, 0), RealPoint::new(0.0, f64::NAN));
    let (line, dot) = (Line(origin, at(1, 0)), Circle { centre: origin, radius: 0.0 });
    assert_eq!(cut_convex(&[], line), []);
    assert_eq!(cut_convex(&[origin], line), [origin]);
    assert_eq!(enclosing_circle::<Point>(&[]), None);
    assert_eq!(dot.tangents_from(origin), [origin]);
    assert_eq!(Circle { radius: -1.0, ..dot }.tangents_from(at(5, 5)), []);
    for message in [
        panic_of(|| cut_convex(&[nan], line)),
        panic_of(|| intersect_half_planes(&[Line(origin, nan)])),
        panic_of(|| dot.tangents_from(nan)),
        panic_of(|| dot.common_tangents(Circle { radius: f64::NAN, ..dot })),
        panic_of(|| circumcircle(origin, origin, nan)),
        panic_of(|| enclosing_circle(&[nan])),
    ] {
        assert!(message.contains("NaN"), "{message}");
    }
    assert!(panic_of(|| intersect_half_planes(&[Line(origin, origin)])).contains("two different"));
    assert!(panic_of(|| cut_convex(&[origin], Line(origin, origin))).contains("two different"));
}
