//! Counts the lattice points under a line, by Euclid's algorithm. Tested against adding up the terms.

/// The sum over `i` in `0..count` of `(slope * i + offset) / divisor`, each rounded down. The slope and
/// the offset may be negative. The arguments are in ac-library's order. O(log divisor).
///
/// # Panics
/// If the count is negative, the divisor is not positive, or the sum does not fit an `i128`. It fits
/// whenever each term fits an `i64`.
#[doc(alias = "floor_sum")]
#[inline]
#[track_caller]
pub fn sum_of_floors(count: i64, divisor: i64, slope: i64, offset: i64) -> i128 {
    assert!(count >= 0, "the count must not be negative, and is {count}");
    assert!(divisor > 0, "the divisor must be positive, and is {divisor}");
    let rest = |number: i64| number.rem_euclid(divisor) as u64;
    let points = points_under(count as u64, divisor as u64, rest(slope), rest(offset)) as i128;

    // The whole parts of the slope and the offset add an arithmetic series.
    let whole = |number: i64| i128::from(number.div_euclid(divisor));
    let first_and_last = 2 * whole(offset) + whole(slope) * i128::from(count - 1);
    let (terms, ends) = (count as u128, first_and_last.unsigned_abs());
    let series =
        if terms % 2 == 0 { ends.checked_mul(terms / 2) } else { terms.checked_mul(ends / 2) };
    let sum = if first_and_last < 0 {
        series.and_then(|series| points.checked_sub_unsigned(series))
    } else {
        series.and_then(|series| points.checked_add_unsigned(series))
    };
    sum.expect("the sum of floors does not fit an i128")
}

/// The sum of floors for a slope and an offset below the divisor. Term `i` is at most `i`, so all fits.
#[inline]
fn points_under(mut count: u64, mut divisor: u64, mut slope: u64, mut offset: u64) -> u128 {
    let mut points = 0;
    loop {
        let top = u128::from(slope) * u128::from(count) + u128::from(offset);
        if top < u128::from(divisor) {
            return points;
        }
        // Counted by rows from the top, the same points lie under a line of the inverse slope.
        count = (top / u128::from(divisor)) as u64;
        offset = (top - u128::from(count) * u128::from(divisor)) as u64;
        (slope, divisor) = (divisor, slope);
        // That line's whole parts are counted at once.
        let rows = u128::from(count);
        points += rows * (rows - 1) / 2 * u128::from(slope / divisor);
        points += rows * u128::from(offset / divisor);
        (slope, offset) = (slope % divisor, offset % divisor);
    }
}
