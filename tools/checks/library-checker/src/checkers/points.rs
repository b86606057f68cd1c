//! Checkers for problems about points.

use super::{best, ends, require, Scanner, Verdict};

pub fn hulls(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Verdict {
    for _ in input.tests() {
        let count = best(expected, output)? as usize;
        let (wanted, mut given): (Vec<(i64, i64)>, Vec<_>) =
            (expected.vec(count), output.vec(count));
        let start = given.iter().position(|corner| Some(corner) == wanted.first());
        given.rotate_left(start.unwrap_or(0));
        require(given == wanted, "the corners differ")?;
    }
    ends(output)
}

pub fn pairs(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Verdict {
    for _ in input.tests() {
        let count = input.read();
        let points: Vec<(i64, i64)> = input.vec(count);
        let square = |(one, other): (usize, usize)| {
            let (from, to) = (points.get(one)?, points.get(other).filter(|_| one != other)?);
            Some((from.0 - to.0).pow(2) + (from.1 - to.1).pow(2))
        };
        require(square(output.read()) == square(expected.read()), "this is not the best pair")?;
    }
    ends(output)
}

pub fn angles(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> Verdict {
    let count = input.read();
    let (mut wanted, mut given): (Vec<(i64, i64)>, Vec<(i64, i64)>) =
        (expected.vec(count), output.vec(count));
    let direction = |&point: &(i64, i64)| if point == (0, 0) { (1, 0) } else { point };
    let pairs = Vec::from_iter(wanted.iter().map(direction).zip(given.iter().map(direction)));
    wanted.sort();
    given.sort();
    require(wanted == given, "these are other points")?;
    for (one, other) in pairs {
        let is_same = one.0 * other.1 == one.1 * other.0 && one.0 * other.0 + one.1 * other.1 > 0;
        require(is_same, "a point is out of order")?;
    }
    ends(output)
}
