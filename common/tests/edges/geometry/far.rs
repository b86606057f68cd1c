//! Small shapes among far boxes and far points, which must cost them no precision.

use crate::support::for_sizes;
use common::big::BigInt;
use common::chance::Random;
use common::geometry::*;
use itertools::{iproduct, Itertools};

const FARS: [f64; 4] = [1e9, 1e9 + 0.5, 1e15, 1e18];
const TRIANGLE: [(f64, f64); 3] = [(0.0, 0.0), (4.0, 0.0), (0.0, 3.0)];
/// Every coordinate that is checked exactly is a whole number of 2 to the minus this.
const PLACES: i32 = 60;

fn at(x: f64, y: f64) -> RealPoint {
    RealPoint::new(x, y)
}

fn square(far: f64) -> Vec<RealPoint> {
    vec![at(-far, -far), at(far, -far), at(far, far), at(-far, far)]
}

fn sides(corners: &[RealPoint]) -> Vec<Line> {
    corners.iter().circular_tuple_windows().map(|(&start, &end)| Line(start, end)).collect()
}

fn reversed(line: Line) -> Line {
    Line(line.1, line.0)
}

fn boxed(lines: &[Line], far: f64) -> Region {
    intersect_half_planes(&[lines, &sides(&square(far))].concat())
}

fn area(region: Region) -> f64 {
    let Region::Bounded(corners) = region else { panic!("it is {region:?}") };
    signed_area(&corners)
}

fn in_units(number: f64) -> BigInt {
    let units = number * 2_f64.powi(PLACES);
    assert_eq!(units.fract(), 0.0);
    format!("{units:.0}").parse().unwrap()
}

/// The a, b and c for which a x + b y + c is positive to its left.
fn equation(Line(start, end): Line) -> [BigInt; 3] {
    let [x0, y0, x1, y1] = [start.x, start.y, end.x, end.y].map(in_units);
    [&y0 - &y1, &x1 - &x0, x0 * y1 - x1 * y0]
}

/// The meeting points of two lines that are to the right of none, found in integers.
fn exact_corners(lines: &[Line]) -> Vec<RealPoint> {
    let equations = lines.iter().map(|&line| equation(line)).collect_vec();
    let float = |number: &BigInt| number.to_string().parse::<f64>().unwrap();
    let mut corners = Vec::new();
    for ([a, b, c], [d, e, f]) in iproduct!(&equations, &equations) {
        let (x, y, divisor) = (b * f - c * e, c * d - a * f, a * e - b * d);
        let is_kept = |[a, b, c]: &[BigInt; 3]| (a * &x + b * &y + c * &divisor).signum() >= 0;
        if divisor.signum() > 0 && equations.iter().all(is_kept) {
            corners.push(at(float(&x), float(&y)) / float(&divisor) / 2_f64.powi(PLACES));
        }
    }
    corners
}

/// Each coordinate must be right to its own last places.
#[track_caller]
fn assert_same_corners(found: &[RealPoint], expected: &[RealPoint]) {
    let is_near = |one: f64, other: f64| (one - other).abs() <= 2e-15 * one.abs();
    let are_among = |some: &[RealPoint], others: &[RealPoint]| {
        some.iter().all(|a| others.iter().any(|b| is_near(a.x, b.x) && is_near(a.y, b.y)))
    };
    let is_right = are_among(found, expected) && are_among(expected, found);
    assert!(is_right, "{found:?} should be {expected:?}");
}

/// A line through a small whole point. Its own points may be near it, or far along it and rounded.
fn whole_line(random: &mut Random) -> Line {
    let mut small = || f64::from(random.range(-3..=3));
    let (point, step) = (at(small(), small()), at(small(), small()));
    let step = if step == at(0.0, 0.0) { at(1.0, 0.0) } else { step };
    let [behind, ahead] = [[0.0, 1.0, 1e9, 1e15, 1e18], [1.0, 2.0, 1e9, 1e15, 1e18]];
    Line(point - step * random.pick(&behind), point + step * random.pick(&ahead))
}

fn rounded_line(random: &mut Random) -> Line {
    let mut small = || 9.0 + random.float() - 10.0 * random.float();
    let (point, step) = (at(small(), small()), at(1.0, 0.0).rotated(7.0 * random.float()));
    Line(point, point + step * random.pick(&[100.0, 1e9, 1e15, 1e18]))
}

#[test]
fn a_triangle_in_a_far_box_keeps_its_area() {
    for (far, scale) in iproduct!(FARS.into_iter().chain([1e100]), [1.0, 0.1, 1e-9]) {
        let lines = sides(&TRIANGLE.map(|corner| RealPoint::from(corner) * scale));
        assert!((area(boxed(&lines, far)) / scale / scale - 6.0).abs() < 1e-14);
        assert_eq!(boxed(&lines.into_iter().map(reversed).collect_vec(), far), Region::Empty);
    }
}

#[test]
fn a_search_in_a_far_box_finds_the_inradius() {
    // The far points of the second kind of line are themselves rounded, by up to 1e-7.
    for (far, (reach, error)) in iproduct!(FARS, [(0.0, 1e-12), (1e9, 5e-7)]) {
        let moved = |Line(start, end), by: f64| {
            let along = (end - start) / start.distance(end);
            let shift = at(-along.y, along.x) * by;
            Line(start + shift - along * reach, end + shift + along * reach)
        };
        let (mut low, mut high) = (0.0, 9.0);
        for _ in 0..60 {
            let radius = (low + high) / 2.0;
            let lines = sides(&TRIANGLE.map(RealPoint::from));
            let lines = lines.into_iter().map(|line| moved(line, radius)).collect_vec();
            if boxed(&lines, far) == Region::Empty {
                high = radius;
            } else {
                low = radius;
            }
        }
        assert!((low - 1.0).abs() < error, "{low} in a box of {far}");
    }
}

#[test]
fn a_thin_strip_keeps_its_width_across_a_far_box() {
    for (far, is_long, width) in iproduct!(FARS, [false, true], [1.0, 0.25, 1.0 / 1048576.0]) {
        let reach = if is_long { far } else { 1.0 };
        let level = |y| Line(at(-reach, y), at(reach, y));
        let strip = [level(0.5), reversed(level(0.5 + width))];
        assert_eq!(area(boxed(&strip, far)), 2.0 * far * width);
        let part = cut_convex(&cut_convex(&square(far), strip[0]), strip[1]);
        assert_eq!(signed_area(&part), 2.0 * far * width);
        assert_eq!(intersect_half_planes(&strip), Region::Unbounded);
        let apart = strip.map(reversed);
        assert_eq!(intersect_half_planes(&apart), Region::Empty);
        assert_eq!(boxed(&apart, far), Region::Empty);
        assert_eq!(cut_convex(&cut_convex(&square(far), apart[0]), apart[1]), []);
    }
}

#[test]
fn decimal_lines_that_are_parallel_do_not_cross_in_a_far_box() {
    let check = |tenths: &[[i32; 4]], far: f64, expected: &[RealPoint]| {
        let point = |x: i32, y: i32| at(x.into(), y.into()) / 10.0;
        let lines = tenths.iter().map(|&[a, b, c, d]| Line(point(a, b), point(c, d))).collect_vec();
        let Region::Bounded(found) = boxed(&lines, far) else { panic!("{lines:?} leave nothing") };
        let is_near =
            |(a, b): (&RealPoint, &RealPoint)| a.distance(*b) < 1e-12 * (1.0 + a.length());
        let are_among = |some: &[RealPoint], others: &[RealPoint]| {
            some.iter().all(|one| others.iter().any(|other| is_near((one, other))))
        };
        assert!(are_among(&found, expected) && are_among(expected, &found), "{found:?}");
    };
    for far in [1e3, 1e9, 1e15] {
        // Both lines are y = x - 0.1.
        check(&[[1, 0, -2, -3], [1, 0, 3, 2]], far, &[at(0.1 - far, -far), at(far, far - 0.1)]);
        // The strip is between y = -2 x - 0.3 and y = -2 x - 0.2, and starts at x = -0.2.
        let ends = [0.3, 0.2].map(|drop| at((far - drop) / 2.0, -far));
        let strip = [[-2, 0, -2, -2], [-1, -1, 0, -3], [0, -2, -2, 2]];
        check(&strip, far, &[at(-0.2, 0.2), at(-0.2, 0.1), ends[0], ends[1]]);
    }
}

#[test]
fn a_slanting_cut_of_a_slanting_side_has_the_exact_corners() {
    for_sizes(0..8, |random, _| {
        let mut point = || at(random.range(-999..999).into(), random.range(-999..999).into()) / 7.0;
        let (mut corners, line) = ([point(), point(), point()], Line(point(), point()));
        if signed_area(&corners) < 0.0 {
            corners.reverse();
        }
        let expected = exact_corners(&[sides(&corners), vec![line]].concat());
        assert_same_corners(&cut_convex(&corners, line), &expected);
    });
}

#[test]
fn half_planes_in_a_far_box_have_the_exact_corners() {
    for_sizes(0..8, |random, count| {
        for any_line in [whole_line, rounded_line] {
            let lines = (0..count).map(|_| any_line(random)).collect_vec();
            let lines = [lines, sides(&square(random.pick(&[1e9, 1e15, 1e18])))].concat();
            let found = match intersect_half_planes(&lines) {
                Region::Bounded(corners) => corners,
                Region::Empty => Vec::new(),
                Region::Unbounded => panic!("a box bounds it"),
            };
            assert!(found.len() < 2 || found.iter().circular_tuple_windows().all(|(a, b)| a != b));
            assert_same_corners(&found, &exact_corners(&lines));
        }
    });
}

#[test]
fn a_cut_through_a_far_box_or_by_far_points_has_the_exact_corners() {
    for_sizes(0..8, |random, _| {
        for line in [whole_line(random), rounded_line(random)] {
            let corners = square(random.pick(&[2.0, 2.5, 1e9, 1e15, 1e18]));
            let expected = exact_corners(&[sides(&corners), vec![line]].concat());
            assert_same_corners(&cut_convex(&corners, line), &expected);
        }
    });
}

#[test]
fn cuts_take_a_far_box_down_to_a_triangle() {
    let lines = sides(&TRIANGLE.map(RealPoint::from));
    for (far, order) in iproduct!([1e9, 1e15], lines.into_iter().permutations(3)) {
        let cut = |part: Vec<RealPoint>, line| cut_convex(&part, line);
        // The corners on the way are far, and are rounded to their last places.
        let error = if far == 1e9 { 1e-6 } else { 0.5 };
        assert!((signed_area(&order.iter().copied().fold(square(far), cut)) - 6.0).abs() < error);
        assert_eq!(order.into_iter().map(reversed).fold(square(far), cut), []);
    }
}

#[test]
fn a_line_through_far_points_is_measured_as_through_near_ones() {
    let is_near = |one: RealPoint, other: RealPoint| one.distance(other) < 1e-14;
    for far in [1e9, 1e15, 1e18] {
        // The line is 3 x = 4 y, and the point is 2.5 to the left of (2, 1.5).
        let (line, point, foot) =
            (Line(at(-4.0, -3.0) * far, at(4.0, 3.0) * far), at(0.5, 3.5), at(2.0, 1.5));
        assert!((line.distance(point) - 2.5).abs() < 1e-14);
        assert!((line.segment_distance(point) - 2.5).abs() < 1e-14);
        assert!(is_near(line.projection(point), foot));
        assert_eq!(line.meet_line(Line(at(far, 1.5), at(-far, 1.5))), Some(foot));
        assert_eq!(Line(point, foot).meet_line(line), Some(foot));
        let meet = |radius| Circle { centre: point, radius }.meet_line(line);
        assert_eq!([2.5 - 1e-9, 2.5, 2.5 + 1e-9].map(|radius| meet(radius).len()), [0, 1, 2]);
        let chord = meet(6.5);
        assert!(is_near(chord[0], at(-2.8, -2.1)) && is_near(chord[1], at(6.8, 5.1)));
    }
}

#[test]
fn a_small_circle_has_two_tangents_from_far_away() {
    let unit = Circle { centre: at(0.0, 0.0), radius: 1.0 };
    for far in FARS {
        let touches = unit.tangents_from(at(far, 0.0));
        assert_eq!(touches.len(), 2);
        assert!(touches[0].distance(at(1.0 / far, 1.0)) < 1e-15);
        assert!(touches[1].distance(at(1.0 / far, -1.0)) < 1e-15);
        assert_eq!(unit.common_tangents(Circle { centre: at(far, 0.0), ..unit }).len(), 4);
    }
}

#[test]
fn a_far_point_does_not_merge_near_ones() {
    for (far, gap) in iproduct!(FARS, [1.0, 0.3]) {
        // The right angle makes the side opposite it a diameter.
        let circle = circumcircle(at(0.0, 0.0), at(gap, 0.0), at(0.0, far)).unwrap();
        assert!(circle.centre.distance(at(gap, far) / 2.0) < 1e-15 * far);
        assert!((circle.radius / far - 0.5).abs() < 1e-15);
        assert_eq!(circumcircle(at(0.0, 0.0), at(gap, gap), at(far, far)), None);
    }
    for (far, gap) in [(1e9, 1e-6), (1e9 + 0.5, 1e-6), (1e15, 0.3), (1e15, 1.0), (1e18, 1.0)] {
        let (circle, on_it) =
            enclosing_circle(&[at(0.0, 0.0), at(gap, 0.0), at(far, 0.0)]).unwrap();
        assert_eq!((circle.radius, on_it), (far / 2.0, vec![0, 2]));
    }
}

#[test]
fn rounded_points_of_a_circle_are_all_on_it_at_any_scale() {
    for_sizes(3..12, |random, count| {
        let scale = random.pick(&[1e-9, 1.0, 1e6 / 7.0, 1e12 / 7.0, 1e100]);
        // The circle passes through the origin.
        let spoke = at(scale, 0.0).rotated(random.float());
        let angle = |index| std::f64::consts::TAU * index as f64 / count as f64;
        let points = (0..count).map(|index| spoke - spoke.rotated(angle(index))).collect_vec();
        let (circle, on_it) = enclosing_circle(&points).unwrap();
        assert!((circle.radius / scale - 1.0).abs() < 1e-14);
        assert_eq!(on_it, Vec::from_iter(0..count), "at {scale}");
    });
}
