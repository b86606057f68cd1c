//! Factorials and binomials. Tested against Pascal's triangle.

use crate::numbers::{integer_bits, Divisor, Number};
use std::iter::successors;
use std::ops::{Div, RangeInclusive};

const TOO_MANY: &str = "the count does not fit its type";

/// The factorials of the numbers up to a limit, with their inverses where the type has those.
///
/// A modulus must be a prime that is at least the limit. With built-in integers and floats only the
/// answer has to fit: past the last factorial that does, each method multiplies out its own factors.
/// Those are at most 65 for an integer, and k for a float, which is infinite where it does not fit.
/// A type of your own must hold the limit's factorial.
///
/// # Panics
/// Its methods do on an `n` that is over the limit, or on an answer that an integer type cannot hold.
///
/// ```
/// # use common::{modular::Mod998244353, counting::*};
/// let counts = Factorials::<Mod998244353>::new(100);
/// assert_eq!(counts.binomial(100, 2).value(), 4950);
/// ```
#[derive(Clone, Debug)]
pub struct Factorials<T> {
    /// As far as they fit.
    factorials: Vec<T>,
    /// Empty for a type that has none. The limit's own is left out, as it may have none.
    inverses: Vec<T>,
    limit: usize,
    /// Whether the type is an integer that can overflow.
    is_bounded: bool,
}

impl<T: Number + Div<Output = T>> Factorials<T> {
    /// For `0..=limit`. O(limit), with one division.
    pub fn new(limit: usize) -> Self {
        let (limit, bits) = (limit.max(1), integer_bits::<T>());
        let factorials = factorials_that_fit(limit, bits);
        let inverses = inverses(&factorials[..factorials.len().min(limit)]);
        Self { factorials, inverses, limit, is_bounded: bits.is_some() }
    }

    /// `n!`. O(1).
    #[track_caller]
    pub fn factorial(&self, n: usize) -> T {
        self.check(n);
        let known = n.min(self.factorials.len() - 1);
        self.times_all(self.factorials[known].clone(), known + 1..=n)
    }

    /// The ways to line up `k` of `n` things; zero if `k > n`. O(1).
    #[track_caller]
    pub fn arrangements(&self, n: usize, k: usize) -> T {
        self.check(n);
        if k == 0 || k > n {
            return T::from_small(u8::from(k == 0));
        }
        if n >= self.factorials.len() {
            return self.times_all(T::from_small(1), n - k + 1..=n);
        }
        self.over_factorial(self.factorials[n].clone(), n - k)
    }

    /// The ways to choose `k` of `n` things; zero if `k > n`. O(1).
    #[track_caller]
    pub fn binomial(&self, n: usize, k: usize) -> T {
        self.check(n);
        if k >= n {
            return T::from_small(u8::from(k == n));
        }
        if n < self.factorials.len() {
            return self.over_factorial(self.arrangements(n, k), k);
        }
        // Each step is `ways * factor / chosen`, in two parts so that neither is higher than the whole.
        let mut ways = T::from_small(1);
        for step in 0..k.min(n - k) {
            let (factor, chosen) = (self.lifted(n - step), self.lifted(step + 1));
            let quotient = ways.clone() / chosen.clone();
            if !self.is_bounded {
                ways = quotient * factor;
                continue;
            }
            let rest = self.times(ways - quotient.clone() * chosen.clone(), factor.clone());
            ways = quotient.clone() * factor.clone() + rest / chosen;
            assert!(ways.clone() / factor == quotient, "{TOO_MANY}");
        }
        ways
    }

    #[track_caller]
    fn check(&self, n: usize) {
        let limit = self.limit;
        assert!(n <= limit, "{n} is over the limit that these factorials were made for, {limit}");
    }

    fn over_factorial(&self, dividend: T, n: usize) -> T {
        match self.inverses.get(n) {
            Some(inverse) => dividend * inverse.clone(),
            None => dividend / self.factorials[n].clone(),
        }
    }

    fn times_all(&self, start: T, factors: RangeInclusive<usize>) -> T {
        factors.fold(start, |product, factor| self.times(product, self.lifted(factor)))
    }

    fn times(&self, one: T, other: T) -> T {
        let product = one.clone() * other.clone();
        assert!(!self.is_bounded || product.clone() / other == one, "{TOO_MANY}");
        product
    }

    fn lifted(&self, number: usize) -> T {
        match u8::try_from(number) {
            Ok(small) => T::from_small(small),
            Err(_) => {
                let even = self.times(self.lifted(number / 2), T::from_small(2));
                even + T::from_small(number as u8 % 2)
            }
        }
    }
}

/// 1, 2, 3 and so on.
fn counting<T: Number>() -> impl Iterator<Item = T> {
    successors(Some(T::from_small(1)), |number| Some(number.clone() + T::from_small(1)))
}

/// From 0! up to that of the limit, or to the last that the type holds. An integer type has `bits`.
fn factorials_that_fit<T: Number>(limit: usize, bits: Option<usize>) -> Vec<T> {
    let (mut factorials, mut roughly) = (vec![T::from_small(1)], 1.0);
    for (index, number) in (1..=limit).zip(counting()) {
        roughly *= index as f64;
        if bits.is_some_and(|bits| roughly.log2() >= (bits - 1) as f64) {
            break;
        }
        let next = factorials[index - 1].clone() * number;
        // Only a float's infinity is its own double, besides 0.
        if bits.is_none() && next != T::from_small(0) && next.clone() + next.clone() == next {
            break;
        }
        factorials.push(next);
    }
    factorials
}

/// One over each, if the type has that. Only the last takes a division, as 1/(n - 1)! is n times 1/n!.
fn inverses<T: Number + Div<Output = T>>(factorials: &[T]) -> Vec<T> {
    let last = factorials.len() - 1;
    let Divisor::Inverse(of_the_last) = Divisor::new(factorials[last].clone()) else {
        return Vec::new();
    };
    let mut inverses = Vec::from_iter(counting().take(last).chain([of_the_last]));
    for index in (0..last).rev() {
        inverses[index] = inverses[index].clone() * inverses[index + 1].clone();
    }
    inverses
}
