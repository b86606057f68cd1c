//! Library Checker: the corners of the convex hull of each set of points.

use common::prelude::*;

fn main() {
    common::run_stdio(|input, out| {
        for _ in input.tests() {
            let count = input.read();
            let corners = convex_hull(&input.vec(count));
            out.line(corners.len());
            for corner in corners {
                out.line((corner.x, corner.y));
            }
        }
    });
}
