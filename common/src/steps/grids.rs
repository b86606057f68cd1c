//! Turning a grid over and round. Each takes O(1) for a cell.

/// The grid whose rows are this one's columns.
///
/// # Panics
/// If the rows differ in length.
#[track_caller]
pub fn transpose<T: Clone>(grid: &[Vec<T>]) -> Vec<Vec<T>> {
    let width = grid.first().map_or(0, Vec::len);
    assert!(grid.iter().all(|row| row.len() == width), "the grid's rows differ in length");
    (0..width).map(|column| grid.iter().map(|row| row[column].clone()).collect()).collect()
}

/// The grid after a quarter turn to the right.
///
/// # Panics
/// If the rows differ in length.
#[doc(alias = "rotate", alias = "rot90")]
#[track_caller]
pub fn rotate_clockwise<T: Clone>(grid: &[Vec<T>]) -> Vec<Vec<T>> {
    let mut turned = transpose(grid);
    for row in &mut turned {
        row.reverse();
    }
    turned
}

/// The grid after a quarter turn to the left.
///
/// # Panics
/// If the rows differ in length.
#[track_caller]
pub fn rotate_counterclockwise<T: Clone>(grid: &[Vec<T>]) -> Vec<Vec<T>> {
    let mut turned = transpose(grid);
    turned.reverse();
    turned
}
