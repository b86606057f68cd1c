//! Library Checker: the area that some rectangles cover, by a sweep from left to right.

use common::prelude::*;

/// Some strips between neighbouring heights. A strip's depth is how many rectangles lie on it.
#[derive(Clone, Copy)]
struct Strips {
    /// How much deeper the strip after the last is than the first. The rest is relative to the first too.
    rise: i32,
    least_depth: i32,
    /// The total height of the strips of that depth.
    height: u32,
}

const NO_STRIPS: Strips = Strips { rise: 0, least_depth: i32::MAX / 2, height: 0 };

fn stacked(low: Strips, high: Strips) -> Strips {
    let high_depth = low.rise + high.least_depth;
    let least_depth = low.least_depth.min(high_depth);
    let height = low.height * u32::from(low.least_depth == least_depth)
        + high.height * u32::from(high_depth == least_depth);
    Strips { rise: low.rise + high.rise, least_depth, height }
}

fn main() {
    common::run_stdio(|input, out| {
        let count = input.read();
        let rectangles: Vec<[u32; 4]> = input.vec(count);
        // Rectangle `i` has the sides `2 * i` and `2 * i + 1` in each direction.
        let sorted_sides = |axis: usize| {
            let sides = rectangles.iter().flat_map(|corners| [corners[axis], corners[axis + 2]]);
            let mut sides = Vec::from_iter(sides.zip(0_u32..));
            sides.sort_unstable_by_key(|side| side.0);
            sides
        };
        let (xs, ys) = (sorted_sides(0), sorted_sides(1));
        // Each level side has the strip just below it, and changes the depth of all above.
        let (mut strip_of, mut strips, mut below) = (vec![0; ys.len()], Vec::new(), 0);
        for (y, side) in ys {
            strip_of[side as usize] = strips.len();
            strips.push(Strips { rise: 0, least_depth: 0, height: y - below });
            below = y;
        }
        let mut sweep = SegmentTree::new(strips, NO_STRIPS, stacked);
        let (mut area, mut swept) = (0, 0);
        for (x, side) in xs {
            // The first strip is below every rectangle, so the least depth is 0.
            area += u64::from(x - swept) * u64::from(below - sweep.fold(..).height);
            swept = x;
            let (bottom, is_entering) = (side as usize / 2 * 2, i32::from(side % 2 == 0));
            for (strip, rise) in
                [(strip_of[bottom], is_entering), (strip_of[bottom + 1], -is_entering)]
            {
                sweep.set(strip, Strips { rise, ..sweep.get(strip) });
            }
        }
        out.line(area);
    });
}
