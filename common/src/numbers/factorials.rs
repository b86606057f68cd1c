//! Factorials and binomials. Tested against Pascal's triangle.

use super::{Divisor, Ring};
use std::ops::Div;

/// The factorials of the numbers below a limit, with their inverses where the type has those.
///
/// A modulus must be a prime that is at least the limit. An integer type must hold the factorials.
///
/// # Panics
/// Its methods do on an `n` that is not below the limit.
///
/// ```
/// # use common::numbers::*;
/// let counts = Factorials::<ac_library::ModInt998244353>::new(101);
/// assert_eq!(counts.binomial(100, 2).val(), 4950);
/// ```
pub struct Factorials<T> {
    factorials: Vec<T>,
    /// Empty for a type that has no inverses.
    inverses: Vec<T>,
}

impl<T: Ring + Div<Output = T>> Factorials<T> {
    /// For `0..limit`. O(limit), with one division.
    pub fn new(limit: usize) -> Self {
        let (one, mut number) = (T::from(1), T::from(0));
        let mut factorials = vec![one; limit];
        for index in 1..limit {
            number = number + one;
            factorials[index] = factorials[index - 1] * number;
        }
        let mut inverses = Vec::new();
        if let Some(Divisor::Inverse(last)) = factorials.last().copied().map(Divisor::new) {
            inverses = vec![last; limit];
            for index in (1..limit).rev() {
                inverses[index - 1] = inverses[index] * number;
                number = number - one;
            }
        }
        Self { factorials, inverses }
    }

    /// `n!`. O(1).
    pub fn factorial(&self, n: usize) -> T {
        self.factorials[n]
    }

    /// The ways to line up `k` of `n` things; zero if `k > n`. O(1).
    pub fn arrangements(&self, n: usize, k: usize) -> T {
        let all = self.factorial(n);
        n.checked_sub(k).map_or(T::from(0), |rest| self.over_factorial(all, rest))
    }

    /// The ways to choose `k` of `n` things; zero if `k > n`. O(1).
    pub fn binomial(&self, n: usize, k: usize) -> T {
        self.over_factorial(self.arrangements(n, k), k.min(n))
    }

    fn over_factorial(&self, dividend: T, n: usize) -> T {
        match self.inverses.get(n) {
            Some(&inverse) => dividend * inverse,
            None => dividend / self.factorials[n],
        }
    }
}
