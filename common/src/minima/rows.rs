//! Divide and conquer on a monotone matrix. Tested against scanning each row.

use crate::numbers::has_exact_order;

/// For each row, the column of its first least entry, given that this never moves left from one row
/// to the next. That holds for costs with the quadrangle inequality. O((rows + columns) log rows).
///
/// To be sure of the condition would take every entry, so without it a column may be wrong. With
/// built-in integers it also looks one column to each side of those that the condition leaves a row.
///
/// # Panics
/// If there are rows and no columns, if an entry that it looks at is NaN, or if one of those at the
/// sides is less than the row's minimum.
///
/// ```
/// let places = [0_i64, 4, 10];
/// let nearest = common::minima::row_minima(4, 3, |row, column| (3 * row as i64 - places[column]).abs());
/// assert_eq!(nearest, [0, 1, 1, 2]);
/// ```
#[doc(alias = "monotone_minima")]
pub fn row_minima<T: PartialOrd + 'static>(
    rows: usize,
    columns: usize,
    entry: impl FnMut(usize, usize) -> T,
) -> Vec<usize> {
    find_minima(rows, columns, has_exact_order::<T>(), entry)
}

/// Each row's first least column. A caller that is sure of the condition need not look to the sides.
pub(super) fn find_minima<T: PartialOrd>(
    rows: usize,
    columns: usize,
    looks_beside: bool,
    mut entry: impl FnMut(usize, usize) -> T,
) -> Vec<usize> {
    assert!(rows == 0 || columns > 0, "a row with no entries has no minimum");
    let mut entry = |row, column| {
        let value = entry(row, column);
        assert!(value.partial_cmp(&value).is_some(), "an entry is NaN");
        value
    };
    let (mut best, mut parts) = (vec![0; rows], vec![(0..rows, 0, columns.saturating_sub(1))]);
    while let Some((rows, first, last)) = parts.pop() {
        if rows.is_empty() {
            continue;
        }
        let row = (rows.start + rows.end) / 2;
        let mut least = (first, entry(row, first));
        for column in first + 1..=last {
            let candidate = entry(row, column);
            if candidate < least.1 {
                least = (column, candidate);
            }
        }
        for beside in [first.wrapping_sub(1), last + 1] {
            if looks_beside && beside < columns {
                assert!(
                    least.1 <= entry(row, beside),
                    "the rows' minima move left, near row {row}"
                );
            }
        }
        best[row] = least.0;
        parts.extend([(rows.start..row, first, least.0), (row + 1..rows.end, least.0, last)]);
    }
    best
}
