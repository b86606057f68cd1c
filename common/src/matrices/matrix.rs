//! Matrices of numbers. Tested against the sums that define a product.

use crate::numbers::Number;
use std::fmt::{self, Debug};
use std::ops::{Index, IndexMut};

/// How many of an exponent's bits `pow` takes at a time, at most.
const WINDOW: u32 = 3;

/// A matrix, indexed as `matrix[row][column]`. It has `+`, `-` and `*`, on values or references.
/// To the right of `*` may stand a matrix, which takes O(n^3), or a vector. An integer type must hold
/// the sums of products that define the result.
///
/// # Panics
/// An operator does if the sizes do not fit.
#[doc(alias = "gaussian_elimination")]
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Matrix<T> {
    pub(super) rows: Vec<Vec<T>>,
    pub(super) columns: usize,
}

impl<T: Number> Matrix<T> {
    /// The matrix with these rows. O(rows).
    ///
    /// # Panics
    /// If they differ in length.
    pub fn from_rows(rows: Vec<Vec<T>>) -> Self {
        let columns = rows.first().map_or(0, Vec::len);
        assert!(rows.iter().all(|row| row.len() == columns), "the rows differ in length");
        Self { rows, columns }
    }

    /// The matrix whose entries a function gives, by row and column. O(rows columns).
    pub fn from_fn(rows: usize, columns: usize, mut entry: impl FnMut(usize, usize) -> T) -> Self {
        let row_at = |row| (0..columns).map(|column| entry(row, column)).collect();
        Self { rows: (0..rows).map(row_at).collect(), columns }
    }

    /// All zeros. O(rows columns).
    pub fn zeros(rows: usize, columns: usize) -> Self {
        Self { rows: vec![vec![T::from_small(0); columns]; rows], columns }
    }

    /// Ones on the diagonal. O(n^2).
    pub fn identity(size: usize) -> Self {
        let mut identity = Self::zeros(size, size);
        for index in 0..size {
            identity[index][index] = T::from_small(1);
        }
        identity
    }

    /// Its rows. O(1).
    pub fn rows(&self) -> &[Vec<T>] {
        &self.rows
    }

    /// How many rows and columns it has. O(1).
    pub fn size(&self) -> (usize, usize) {
        (self.rows.len(), self.columns)
    }

    /// The matrix whose rows are its columns. O(rows columns).
    pub fn transposed(&self) -> Self {
        Self::from_fn(self.columns, self.rows.len(), |row, column| self[column][row].clone())
    }

    /// The matrix with every entry multiplied by one number. O(rows columns).
    pub fn scaled(&self, factor: T) -> Self {
        let entry = |row: usize, column: usize| self[row][column].clone() * factor.clone();
        Self::from_fn(self.rows.len(), self.columns, entry)
    }

    /// Its power. An integer type must hold the lower powers too, but no higher one. O(n^3 log exponent).
    ///
    /// # Panics
    /// If it is not square.
    pub fn pow(&self, exponent: u64) -> Self {
        let size = self.square_size();
        // The exponent is read as digits from the top, which saves a product for most of its ones.
        let mut digits = vec![Self::identity(size)];
        for _ in 0..exponent.min((1 << WINDOW) - 1) {
            digits.push(digits[digits.len() - 1].product(self));
        }
        let digit = |place: u32| &digits[(exponent >> (place * WINDOW)) as usize % (1 << WINDOW)];
        let top = exponent.checked_ilog2().unwrap_or(0) / WINDOW;
        let mut power = digit(top).clone();
        for place in (0..top).rev() {
            for _ in 0..WINDOW {
                power = power.product(&power);
            }
            power = power.product(digit(place));
        }
        power
    }

    pub(super) fn product(&self, other: &Self) -> Self {
        assert_eq!(self.columns, other.rows.len(), "the matrices' sizes do not fit");
        let mut product = Self::zeros(self.rows.len(), other.columns);
        T::accumulate_products(&mut product.rows, &self.rows, &other.rows);
        product
    }

    pub(super) fn square_size(&self) -> usize {
        assert_eq!(self.rows.len(), self.columns, "the matrix is not square");
        self.columns
    }
}

impl<T: Number, const ROWS: usize, const COLUMNS: usize> From<[[T; COLUMNS]; ROWS]> for Matrix<T> {
    fn from(rows: [[T; COLUMNS]; ROWS]) -> Self {
        Self { rows: rows.map(Vec::from).into(), columns: COLUMNS }
    }
}

impl<T: Number> From<Vec<Vec<T>>> for Matrix<T> {
    fn from(rows: Vec<Vec<T>>) -> Self {
        Self::from_rows(rows)
    }
}

impl<T> Index<usize> for Matrix<T> {
    type Output = [T];

    fn index(&self, row: usize) -> &[T] {
        &self.rows[row]
    }
}

impl<T> IndexMut<usize> for Matrix<T> {
    fn index_mut(&mut self, row: usize) -> &mut [T] {
        &mut self.rows[row]
    }
}

/// The rows: `[[1, 2], [3, 4]]`. A matrix may be a memo's key, so every submission has this.
impl<T: Debug> Debug for Matrix<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.rows.fmt(f)
    }
}
