//! Determinants, ranks and equations. Each picks the exact method that suits its entries.

use super::bareiss::{Clear, Echelon};
use super::residues::{under_a_new_prime, whole_results};
use super::{reduction, Matrix};
use crate::numbers::{from_i128, widened, Number};
use std::ops::Div;

/// A difference of two products of numbers below this fits an `i128`.
const SAFE_TO_MULTIPLY: u128 = 1 << 63;

/// Exact elimination, for integers, fractions or a prime modulus. For floats, see
/// [`Matrix::solve_within`].
///
/// With built-in integers only the answer has to fit the type, and no step on the way. Where a
/// minor is over 9e18, the work is done under up to four random primes. Whatever the input,
/// those mislead it with a chance of under one in 10^9. An integer type of your own, or a `Wrapping`,
/// must hold the product of any two minors.
///
/// # Panics
/// With our modular integers, each method does unless the modulus is prime. Each does on a `u128` of
/// 2^127 or more.
impl<T: Number + Eq + Div<Output = T>> Matrix<T> {
    /// Its determinant. O(n^3).
    ///
    /// # Panics
    /// If it is not square, if a modulus is not prime, or if the determinant does not fit the type.
    pub fn determinant(&self) -> T {
        self.square_size();
        let determinant = match Method::of(self.rows.clone(), Clear::Below) {
            Method::InAField(rows) => return reduction::determinant(rows),
            Method::Bareiss(echelon) => return echelon.determinant(),
            Method::WideBareiss(echelon) => Some(echelon.determinant()),
            Method::UnderPrimes(rows) => {
                whole_results(&rows, |rows| Some(vec![reduction::determinant(rows)]))
                    .map(|results| results[0])
            }
        };
        determinant.and_then(from_i128).expect("the determinant does not fit its type")
    }

    /// Its rank, for entries of any size. O(rows columns rank).
    ///
    /// # Panics
    /// If a modulus is not prime.
    pub fn rank(&self) -> usize {
        match Method::of(self.rows.clone(), Clear::Below) {
            Method::InAField(rows) => reduction::rank(rows),
            Method::Bareiss(echelon) => echelon.pivots.len(),
            Method::WideBareiss(echelon) => echelon.pivots.len(),
            Method::UnderPrimes(rows) => reduction::rank(under_a_new_prime(&rows)),
        }
    }

    /// The `x` with `self * x == targets` whose free unknowns are zero. It is `None` if there is no
    /// solution, or for integers if that one is not whole or does not fit the type.
    /// O(rows columns rank).
    ///
    /// # Panics
    /// Unless there is a target for each row, or if a modulus is not prime.
    pub fn solve(&self, targets: &[T]) -> Option<Vec<T>> {
        solutions(self.augmented(targets), self.columns, 1)
    }

    /// Its inverse. It is `None` if there is none, or for integers if it is not whole or does not
    /// fit the type. O(n^3).
    ///
    /// # Panics
    /// If it is not square, or if a modulus is not prime.
    pub fn inverse(&self) -> Option<Self> {
        let size = self.square_size();
        let rows = self.rows.iter().zip(Self::identity(size).rows);
        let rows = rows.map(|(row, unit)| [&row[..], &unit].concat()).collect();
        let entries = solutions(rows, size, size)?;
        Some(Self::from_fn(size, size, |row, column| entries[row * size + column].clone()))
    }
}

impl<T: Number> Matrix<T> {
    /// Its rows, each with one more entry.
    pub(super) fn augmented(&self, column: &[T]) -> Vec<Vec<T>> {
        assert_eq!(self.rows.len(), column.len(), "each row needs a target");
        self.rows
            .iter()
            .zip(column)
            .map(|(row, last)| [row, std::slice::from_ref(last)].concat())
            .collect()
    }
}

/// A way to eliminate, with the rows as it takes them or has left them.
enum Method<T> {
    InAField(Vec<Vec<T>>),
    /// For numbers that do not overflow.
    Bareiss(Echelon<T>),
    WideBareiss(Echelon<i128>),
    UnderPrimes(Vec<Vec<i128>>),
}

impl<T: Number + Div<Output = T>> Method<T> {
    fn of(rows: Vec<Vec<T>>, clear: Clear) -> Self {
        if T::divides_exactly() {
            return Self::InAField(rows);
        }
        let wide: Option<Vec<_>> = rows.iter().map(|row| widened(row)).collect();
        let Some(wide) = wide.filter(|wide| !wide.is_empty()) else {
            return Self::Bareiss(Echelon::of(rows, clear, |_| true).expect("every entry is safe"));
        };
        match Echelon::of(wide.clone(), clear, |entry| entry.unsigned_abs() < SAFE_TO_MULTIPLY) {
            Some(echelon) => Self::WideBareiss(echelon),
            None => Self::UnderPrimes(wide),
        }
    }
}

/// Solves equations with entries of any type, laid out as for [`reduction::solutions`].
fn solutions<T: Number + Div<Output = T>>(
    rows: Vec<Vec<T>>,
    unknowns: usize,
    targets: usize,
) -> Option<Vec<T>> {
    let wide = match Method::of(rows, Clear::Both) {
        Method::InAField(rows) => return reduction::solutions(rows, unknowns, targets),
        Method::Bareiss(echelon) => return echelon.solutions(unknowns, targets),
        Method::WideBareiss(echelon) => echelon.solutions(unknowns, targets),
        Method::UnderPrimes(rows) => {
            whole_results(&rows, |rows| reduction::solutions(rows, unknowns, targets))
        }
    };
    wide?.into_iter().map(from_i128).collect()
}
