use crate::for_sizes;
use common::chance::Random;
use common::geometry::*;
use common::numbers::gcd;
use itertools::Itertools;

fn points(random: &mut Random, count: usize) -> Vec<Point> {
    (0..count).map(|_| Point::new(random.range(-2..3), random.range(-2..3))).collect()
}

fn lattice() -> impl Iterator<Item = Point> + Clone {
    (-2..3).cartesian_product(-2..3).map(|(x, y)| Point::new(x, y))
}

#[test]
fn angles_are_in_the_order_of_their_floats() {
    let angle = |point: Point| match point {
        Point { x: 0, y: 0 } => -1.0,
        Point { x, y } => (y as f64).atan2(x as f64).rem_euclid(std::f64::consts::TAU),
    };
    for (one, other) in lattice().cartesian_product(lattice()) {
        assert_eq!(one.by_angle(&other), angle(one).total_cmp(&angle(other)));
    }
}

#[test]
fn segments_meet_where_their_equations_say() {
    for_sizes(0..200, |random, _| {
        let [a, b, c, d] = points(random, 4)[..] else { unreachable!() };
        // a + (b - a) t = c + (d - c) u, where t and u are these numerators over `scale`.
        let scale = (b - a).cross(d - c);
        let shares =
            [(c - a).cross(d - c), (c - a).cross(b - a)].map(|share| share * scale.signum());
        let holds = |point: Point, start: Point, end: Point| {
            let steps = gcd(end.x - start.x, end.y - start.y).max(1);
            (0..=steps).any(|k| {
                point
                    == start
                        + Point::new((end.x - start.x) / steps * k, (end.y - start.y) / steps * k)
            })
        };
        let meet = match scale {
            0 => lattice().any(|point| holds(point, a, b) && holds(point, c, d)),
            _ => shares.iter().all(|share| (0..=scale.abs()).contains(share)),
        };
        assert_eq!(
            (segments_meet([a, b], [c, d]), is_on_segment(c, [a, b])),
            (meet, holds(c, a, b))
        );
        assert_eq!(
            segments_cross([a, b], [c, d]),
            shares.iter().all(|share| (1..scale.abs()).contains(share))
        );
    });
}

#[test]
fn a_hull_has_the_extreme_points_and_picks_area() {
    for_sizes(0..12, |random, count| {
        let points = points(random, count);
        let hull = convex_hull(&points);
        // A corner is the furthest point, alone, in some direction.
        let furthest = |(x, y)| {
            points
                .iter()
                .copied()
                .unique()
                .max_set_by_key(|point| point.dot(Point::new(x, y)))
                .into_iter()
                .exactly_one()
                .ok()
        };
        let corners =
            (-9..10).cartesian_product(-9..10).filter_map(furthest).unique().sorted().collect_vec();
        assert_eq!(
            (hull.iter().copied().sorted().collect_vec(), hull.first()),
            (corners.clone(), corners.first())
        );
        if hull.len() < 3 {
            return assert_eq!(twice_signed_area(&hull), 0);
        }
        let sides = |point| {
            hull.iter()
                .circular_tuple_windows()
                .map(|(&start, &end)| orientation(start, end, point))
                .collect_vec()
        };
        let weight = |sides: Vec<_>| {
            if sides.contains(&Orientation::Clockwise) {
                0
            } else {
                2 - i128::from(sides.contains(&Orientation::Straight))
            }
        };
        assert_eq!(twice_signed_area(&hull), lattice().map(sides).map(weight).sum::<i128>() - 2);
    });
}

#[test]
fn the_largest_coordinates_do_not_overflow() {
    const FAR: i64 = 4_000_000_000_000_000_000;
    let square =
        [(-FAR, -FAR), (FAR, -FAR), (FAR, FAR), (-FAR, FAR)].map(|(x, y)| Point::new(x, y));
    assert_eq!(
        (convex_hull(&square), twice_signed_area(&square)),
        (square.to_vec(), 8 * i128::from(FAR).pow(2))
    );
    assert!(segments_cross([square[0], square[2]], [square[1], square[3]]));
}
