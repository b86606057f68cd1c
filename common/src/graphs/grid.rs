//! The cells next to a cell of a grid. A cell is `(row, column)`, and a size `(rows, columns)`.
//! Tested against the distances between all cells.

const SIDES: [(isize, isize); 4] = [(-1, 0), (0, -1), (0, 1), (1, 0)];
const SIDES_AND_CORNERS: [(isize, isize); 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// The cells in the grid that share a side with `cell`, in reading order. O(1).
#[doc(alias = "four_neighbors")]
#[inline]
pub fn four_neighbours(
    cell: (usize, usize),
    size: (usize, usize),
) -> impl Iterator<Item = (usize, usize)> {
    SIDES.into_iter().filter_map(move |step| moved(cell, step, size))
}

/// The cells in the grid that share a side or a corner with `cell`, in reading order. O(1).
#[doc(alias = "eight_neighbors")]
#[inline]
pub fn eight_neighbours(
    cell: (usize, usize),
    size: (usize, usize),
) -> impl Iterator<Item = (usize, usize)> {
    SIDES_AND_CORNERS.into_iter().filter_map(move |step| moved(cell, step, size))
}

#[inline]
fn moved(
    (row, column): (usize, usize),
    (down, right): (isize, isize),
    (rows, columns): (usize, usize),
) -> Option<(usize, usize)> {
    let (row, column) = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
    (row < rows && column < columns).then_some((row, column))
}
