//! Library Checker: points by their angle, from just past -pi.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        let count = input.read();
        let mut points: Vec<Point> = input.vec(count);
        // In a mirror the angles run backward from the positive x axis. The origin counts as angle 0.
        let mirrored = |point: &Point| match *point {
            Point { x: 0, y: 0 } => Point::new(-1, 0),
            Point { x, y } => Point::new(-x, y),
        };
        points.sort_unstable_by(|one, other| mirrored(other).by_angle(&mirrored(one)));
        for point in points {
            out.line((point.x, point.y));
        }
    });
}
