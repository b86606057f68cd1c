//! Factorials and binomials. Tested against Pascal's triangle.

use super::{Divisor, Number};
use std::ops::Div;

/// The factorials of the numbers up to a limit, with their inverses where the type has those.
///
/// A modulus must be a prime that is at least the limit. An integer type must hold the factorials
/// below the limit, and that of the limit if it is used.
///
/// # Panics
/// Its methods do on an `n` that is over the limit.
///
/// ```
/// # use common::{modular::Mod998244353, numbers::*};
/// let counts = Factorials::<Mod998244353>::new(100);
/// assert_eq!(counts.binomial(100, 2).value(), 4950);
/// ```
#[derive(Clone, Debug)]
pub struct Factorials<T> {
    /// The limit's own is not stored, as it may overflow or have no inverse.
    factorials: Vec<T>,
    /// Empty for a type that has no inverses.
    inverses: Vec<T>,
    limit: T,
}

impl<T: Number + Div<Output = T>> Factorials<T> {
    /// For `0..=limit`. O(limit), with one division.
    pub fn new(limit: usize) -> Self {
        let one = || T::from_small(1);
        let (mut factorials, mut number) = (vec![one(); limit.max(1)], T::from_small(0));
        for index in 1..limit {
            number = number + one();
            factorials[index] = factorials[index - 1].clone() * number.clone();
        }
        let (mut inverses, own_limit) = (Vec::new(), number.clone() + one());
        if let Some(Divisor::Inverse(last)) = factorials.last().cloned().map(Divisor::new) {
            inverses = vec![last; limit];
            for index in (1..limit).rev() {
                inverses[index - 1] = inverses[index].clone() * number.clone();
                number = number - one();
            }
        }
        Self { factorials, inverses, limit: own_limit }
    }

    /// `n!`. O(1).
    #[track_caller]
    pub fn factorial(&self, n: usize) -> T {
        let limit = self.factorials.len();
        assert!(n <= limit, "{n} is over the limit that these factorials were made for, {limit}");
        if n == limit {
            return self.factorials[n - 1].clone() * self.limit.clone();
        }
        self.factorials[n].clone()
    }

    /// The ways to line up `k` of `n` things; zero if `k > n`. O(1).
    #[track_caller]
    pub fn arrangements(&self, n: usize, k: usize) -> T {
        let all = self.factorial(n);
        if k == 0 || k > n {
            return T::from_small(u8::from(k == 0));
        }
        self.over_factorial(all, n - k)
    }

    /// The ways to choose `k` of `n` things; zero if `k > n`. O(1).
    #[track_caller]
    pub fn binomial(&self, n: usize, k: usize) -> T {
        let in_order = self.arrangements(n, k);
        if k >= n {
            return T::from_small(u8::from(k == n));
        }
        self.over_factorial(in_order, k)
    }

    fn over_factorial(&self, dividend: T, n: usize) -> T {
        match self.inverses.get(n) {
            Some(inverse) => dividend * inverse.clone(),
            None => dividend / self.factorials[n].clone(),
        }
    }
}
