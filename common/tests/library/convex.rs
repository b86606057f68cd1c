//! Convex polygons, half-planes, tangents and circles, on grids so small that most cases are degenerate.

use crate::for_sizes;
use common::chance::Random;
use common::disjoint::DisjointSets;
use common::geometry::*;
use common::graphs::{minimum_spanning_forest, Graph};
use common::numbers::gcd;
use itertools::{iproduct, Itertools};

/// A whole scale takes the exact paths, and the others those that allow for rounding.
const SCALES: [f64; 4] = [1.0, 0.1, 1e-200 / 7.0, 1e200];
const CLOSE: f64 = 1e-9;

fn any_point(random: &mut Random, reach: i64) -> Point {
    Point::new(random.range(-reach..=reach), random.range(-reach..=reach))
}

fn any_points(random: &mut Random, count: usize, reach: i64) -> Vec<Point> {
    (0..count).map(|_| any_point(random, reach)).collect()
}

fn any_line(random: &mut Random, reach: i64) -> [Point; 2] {
    let lines = std::iter::repeat_with(|| [any_point(random, reach), any_point(random, reach)]);
    lines.into_iter().find(|[start, end]| start != end).unwrap()
}

fn scaled(point: Point, scale: f64) -> RealPoint {
    RealPoint::from(point) * scale
}

fn scaled_line([start, end]: [Point; 2], scale: f64) -> Line {
    Line(scaled(start, scale), scaled(end, scale))
}

/// The meeting points of two lines that are to the right of none, each once.
fn corners_of(lines: &[[Point; 2]]) -> Vec<RealPoint> {
    let mut corners: Vec<(Point, i64)> = Vec::new();
    for (&[a, b], &[c, d]) in iproduct!(lines, lines) {
        let divisor = (b - a).cross(d - c) as i64;
        let point = a * divisor + (b - a) * (c - a).cross(d - c) as i64;
        let is_kept =
            |&[start, end]: &[Point; 2]| (end - start).cross(point - start * divisor) >= 0;
        let is_new = |&(other, by): &(Point, i64)| other * divisor != point * by;
        if divisor > 0 && lines.iter().all(is_kept) && corners.iter().all(is_new) {
            corners.push((point, divisor));
        }
    }
    corners.into_iter().map(|(point, divisor)| RealPoint::from(point) / divisor as f64).collect()
}

#[track_caller]
fn assert_polygon(corners: &[RealPoint], scale: f64, expected: &[RealPoint]) {
    let mut corners = corners.iter().map(|&corner| corner / scale).collect_vec();
    if scale != 1.0 {
        corners.dedup_by(|one, other| one.distance(*other) < CLOSE);
        if corners.len() > 1 && corners[0].distance(corners[corners.len() - 1]) < CLOSE {
            corners.pop();
        }
    }
    let is_given = |wanted: &RealPoint| corners.iter().any(|it| it.distance(*wanted) < CLOSE);
    let is_right = corners.len() == expected.len() && expected.iter().all(is_given);
    assert!(is_right, "{corners:?} should be {expected:?} at {scale}");
    for (&a, &b, &c) in corners.iter().circular_tuple_windows() {
        assert!(corners.len() < 3 || (b - a).cross(c - b) > 0.0);
    }
}

#[test]
fn half_planes_have_the_corners_that_no_line_cuts_off() {
    const FAR: i64 = 1000;
    let frame = [(-FAR, -FAR), (FAR, -FAR), (FAR, FAR), (-FAR, FAR)].map(Point::from);
    let frame = frame.into_iter().circular_tuple_windows().map(|(a, b)| [a, b]).collect_vec();
    for_sizes(0..12, |random, count| {
        for (reach, keeps_origin) in iproduct!([1, 3], [false, true]) {
            let mut lines = (0..count).map(|_| any_line(random, reach)).collect_vec();
            for line in lines.iter_mut().filter(|[a, b]| keeps_origin && a.cross(*b) < 0) {
                line.reverse();
            }
            let corners = corners_of(&[&lines[..], &frame].concat());
            let is_unbounded = corners.iter().any(|corner| corner.length() >= FAR as f64);
            for scale in SCALES {
                let given = lines.iter().map(|&line| scaled_line(line, scale)).collect_vec();
                match intersect_half_planes(&given) {
                    Region::Empty => assert_eq!(corners, [], "{lines:?} at {scale}"),
                    Region::Unbounded => assert!(is_unbounded, "{lines:?} at {scale}"),
                    Region::Bounded(found) => assert_polygon(&found, scale, &corners),
                }
            }
        }
    });
}

#[test]
fn cuts_leave_the_corners_that_no_line_cuts_off() {
    for_sizes(3..12, |random, count| {
        let hull = convex_hull(&any_points(random, count, 3));
        let sides = hull.iter().circular_tuple_windows().map(|(&a, &b)| [a, b]).collect_vec();
        for scale in SCALES.into_iter().filter(|_| hull.len() > 2) {
            let mut part = hull.iter().map(|&corner| scaled(corner, scale)).collect_vec();
            let mut lines = sides.clone();
            for _ in 0..3 {
                let line = any_line(random, 3);
                lines.push(line);
                part = cut_convex(&part, scaled_line(line, scale));
                let expected = corners_of(&lines);
                assert_eq!(part.len(), expected.len());
                assert_polygon(&part, scale, &expected);
            }
        }
    });
}

/// A convex polygon in either direction and from any corner, with some of the whole points on its
/// sides as corners, and some corners repeated.
fn as_a_statement_gives(random: &mut Random, hull: &[Point]) -> Vec<Point> {
    let mut corners = Vec::new();
    let (most_on_side, most_at_corner) = (random.range(0..=2), random.range(1..=3));
    for (&start, &end) in hull.iter().circular_tuple_windows() {
        corners.extend(vec![start; random.range(1..=most_at_corner)]);
        let steps = gcd(end.x - start.x, end.y - start.y);
        for step in 1..steps {
            let point = start + (end - start) / steps * step;
            corners.extend(vec![point; random.range(0..=most_on_side)]);
        }
    }
    if random.range(0..2) == 0 {
        corners.reverse();
    }
    let turn = random.range(0..=corners.len());
    corners.rotate_left(turn);
    corners
}

#[test]
fn a_polygon_is_cut_alike_however_it_is_given() {
    for_sizes(3..12, |random, count| {
        let hull = convex_hull(&any_points(random, count, 3));
        let (given, line) = (as_a_statement_gives(random, &hull), any_line(random, 3));
        let area = |corners: &[Point], scale| {
            let corners = corners.iter().map(|&corner| scaled(corner, scale)).collect_vec();
            let part = cut_convex(&corners, scaled_line(line, scale));
            assert!(part.len() < 2 || part.iter().circular_tuple_windows().all(|(a, b)| a != b));
            signed_area(&part.into_iter().map(|corner| corner / scale).collect_vec())
        };
        let expected = area(&hull, 1.0) * twice_signed_area(&given).signum() as f64;
        assert!(SCALES.into_iter().all(|scale| (area(&given, scale) - expected).abs() < CLOSE));
    });
}

#[test]
fn a_convex_polygon_is_searched_however_it_is_given() {
    for_sizes(0..24, |random, size| {
        let (count, spread) = (size / 2, 1 + size as i64 % 2);
        let points = any_points(random, count * count / 4, 4 / spread);
        let hull = convex_hull(&points.into_iter().map(|point| point * spread).collect_vec());
        let hull = as_a_statement_gives(random, &hull);
        for point in any_points(random, 30, 6) {
            let location = locate_in_polygon(point, &hull);
            assert_eq!(locate_in_convex(point, &hull), location);
            let touch = |barred: Orientation| {
                let is_outermost = |&index: &usize| {
                    hull.iter().all(|&other| orientation(point, hull[index], other) != barred)
                };
                let outermost = (0..hull.len()).filter(is_outermost);
                outermost.min_by_key(|&index| point.distance_squared(hull[index]))
            };
            let touches = touch(Orientation::Clockwise).zip(touch(Orientation::Anticlockwise));
            let expected = touches.filter(|_| location == Location::Outside);
            assert_eq!(tangents_to_convex(point, &hull), expected, "{point} {hull:?}");
        }
    });
}

#[test]
fn tangents_are_as_many_as_they_should_be_and_touch() {
    for (x, y, own, others, scale) in iproduct!(-4..=4_i64, 0..=4_i64, 0..5, 0..5, SCALES) {
        let (start, step) = (Point::new(3, -7), Point::new(x, y));
        let one = Circle { centre: scaled(start, scale), radius: own as f64 * scale };
        let other = Circle { centre: scaled(start + step, scale), radius: others as f64 * scale };
        let count = |reach: i64| (1 + (x * x + y * y - reach * reach).signum()) as usize;
        let expected = match (own, others) {
            _ if (x, y) == (0, 0) => 0,
            (0, 0) => 1,
            (0, _) | (_, 0) => count(own + others),
            _ => count(own - others) + count(own + others),
        };
        let tangents = one.common_tangents(other);
        assert_eq!(tangents.len(), expected);
        for (index, &(from, to)) in tangents.iter().enumerate() {
            let along = (to - from) / scale;
            for (touch, circle) in [(from, one), (to, other)] {
                let spoke = (touch - circle.centre) / scale;
                assert!((spoke.length() - circle.radius / scale).abs() < CLOSE);
                assert!(spoke.dot(along).abs() < CLOSE);
            }
            if from != to && others > 0 {
                let side = RealPoint::from(step).cross((to - other.centre) / scale);
                assert_eq!(side < 0.0, index % 2 == 0);
            }
        }
        if own == 0 && (x, y) != (0, 0) {
            let touches = tangents.iter().map(|tangent| tangent.1).collect_vec();
            assert_eq!(other.tangents_from(one.centre), touches);
        }
    }
}

#[test]
fn a_circumcircle_passes_through_its_points() {
    for_sizes(1..10, |random, reach| {
        let points = [(); 3].map(|()| any_point(random, reach as i64));
        for scale in SCALES {
            let [a, b, c] = points.map(|point| scaled(point, scale));
            let is_flat = orientation(points[0], points[1], points[2]) == Orientation::Straight;
            assert_eq!(circumcircle(a, b, c).is_none(), is_flat);
            for (circle, point) in iproduct!(circumcircle(a, b, c), [a, b, c]) {
                assert!((circle.centre.distance(point) / circle.radius - 1.0).abs() < CLOSE);
            }
        }
    });
}

#[test]
fn the_enclosing_circle_is_the_least_of_those_on_two_points_or_three() {
    for_sizes(1..10, |random, count| {
        let points = any_points(random, count, 3);
        let real = points.iter().map(|&point| RealPoint::from(point)).collect_vec();
        let middles = iproduct!(&real, &real).map(|(&a, &b)| (a + b) / 2.0);
        let circles =
            real.iter().tuple_combinations().flat_map(|(&a, &b, &c)| circumcircle(a, b, c));
        let reach =
            |centre: RealPoint| real.iter().map(|it| it.distance(centre)).fold(0.0, f64::max);
        let centres = middles.chain(circles.map(|circle| circle.centre));
        let centre = centres.min_by(|&one, &other| reach(one).total_cmp(&reach(other))).unwrap();
        let rim = real.iter().positions(|it| it.distance(centre) > reach(centre) - CLOSE);
        for scale in SCALES {
            let given = points.iter().map(|&point| scaled(point, scale)).collect_vec();
            let (circle, on_it) = enclosing_circle(&given).unwrap();
            assert!((circle.centre / scale).distance(centre) < CLOSE);
            assert!((circle.radius / scale - reach(centre)).abs() < CLOSE);
            assert_eq!(on_it, rim.clone().collect_vec());
        }
    });
}

#[test]
fn the_manhattan_tree_is_as_short_as_that_of_all_pairs() {
    for_sizes(0..20, |random, count| {
        let reach = random.pick(&[1, 3, 6, 100]);
        let points = any_points(random, count, reach);
        let length = |a: usize, b: usize| {
            (points[a].x - points[b].x).abs() + (points[a].y - points[b].y).abs()
        };
        let all = (0..count).tuple_combinations().map(|(a, b)| (a, b, length(a, b))).collect_vec();
        let best = minimum_spanning_forest(&Graph::undirected(count, &all));
        let (tree, mut joined) = (manhattan_spanning_tree(&points), DisjointSets::new(count));
        assert!(tree.iter().all(|&(a, b)| joined.union(a, b)));
        let lengths = tree.iter().map(|&(a, b)| length(a, b)).collect_vec();
        assert_eq!(lengths, best.iter().map(|&edge| all[edge].2).sorted().collect_vec());
    });
}

#[test]
fn an_area_in_floats_is_the_exact_one_far_from_the_origin() {
    for_sizes(0..9, |random, count| {
        let far = Point::new(10_i64.pow(15), -10_i64.pow(15));
        let corners = Vec::from_iter(any_points(random, count, 9).into_iter().map(|it| it + far));
        let in_floats = Vec::from_iter(corners.iter().map(|&corner| RealPoint::from(corner)));
        assert_eq!(2.0 * signed_area(&in_floats), twice_signed_area(&corners) as f64);
    });
}
