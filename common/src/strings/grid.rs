//! A map that is drawn in characters.

/// The rows as bytes, so that `grid[row][column] == b'#'` compiles. O(their length).
pub fn byte_grid(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Vec<Vec<u8>> {
    rows.into_iter().map(|row| row.as_ref().as_bytes().to_vec()).collect()
}
