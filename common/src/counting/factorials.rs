//! Factorials, and the counts that are made of them. Tested against Pascal's triangle.

use crate::numbers::{checked_add, checked_mul, is_float, Number};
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
#[doc(alias = "Combination", alias = "Binomial", alias = "nCr")]
#[derive(Clone)]
pub struct Factorials<T> {
    /// From 0! up to the limit's factorial, or to the last that fits.
    factorials: Vec<T>,
    /// The factorials' inverses, if the type has them. The limit's is left out, as it may not exist.
    inverses: Vec<T>,
    limit: usize,
}

impl<T: Number + Div<Output = T>> Factorials<T> {
    /// For `0..=limit`. O(limit), with one division.
    ///
    /// # Panics
    /// If a modulus has a prime factor below the limit. [`Binomials`](super::Binomials) takes such a one.
    pub fn new(limit: usize) -> Self {
        let limit = limit.max(1);
        let factorials = factorials_that_fit(limit);
        let inverses = inverses(&factorials[..factorials.len().min(limit)]);
        Self { factorials, inverses, limit }
    }

    /// `n!`. O(1).
    #[track_caller]
    pub fn factorial(&self, n: usize) -> T {
        self.check(n);
        let known = n.min(self.factorials.len() - 1);
        multiply_all(self.factorials[known].clone(), known + 1..=n)
    }

    /// One over `n!`. O(1), but for the limit itself, which takes a division.
    ///
    /// # Panics
    /// If the type has no such number, as an integer type does not.
    #[doc(alias = "inv_fact")]
    #[track_caller]
    pub fn inverse_factorial(&self, n: usize) -> T {
        match self.inverses.get(n) {
            Some(inverse) => inverse.clone(),
            None => one_over(self.factorial(n)),
        }
    }

    /// One over `n`. O(1), but for the limit itself, which takes a division.
    ///
    /// # Panics
    /// On 0, or if the type has no such number.
    #[track_caller]
    pub fn inverse(&self, n: usize) -> T {
        self.check(n);
        assert!(n > 0, "0 has no inverse");
        match self.inverses.get(n) {
            Some(inverse) => inverse.clone() * self.factorials[n - 1].clone(),
            None => one_over(from_usize(n)),
        }
    }

    /// The ways to choose `k` of `n` things. Each may have any integer type, and unless `0 <= k <= n`
    /// the answer is zero. O(1).
    #[doc(alias = "comb", alias = "binom")]
    #[track_caller]
    pub fn choose(&self, n: impl TryInto<i128>, k: impl TryInto<i128>) -> T {
        let (n, k) = (widened(n), widened(k));
        if k < 0 || k > n {
            return T::from_small(0);
        }
        let narrowed = |number: i128| usize::try_from(number).unwrap_or(usize::MAX);
        self.binomial(narrowed(n), narrowed(k))
    }

    /// The ways to choose `k` things from `kinds` kinds, any number of each; zero if either is
    /// negative. The limit must reach `kinds + k - 1`. O(1).
    #[doc(alias = "nHr")]
    #[track_caller]
    pub fn choose_with_repeats(&self, kinds: impl TryInto<i128>, k: impl TryInto<i128>) -> T {
        let (kinds, k) = (widened(kinds), widened(k));
        if kinds <= 0 || k <= 0 {
            return T::from_small(u8::from(kinds >= 0 && k == 0));
        }
        self.choose(kinds.saturating_add(k - 1), k)
    }

    /// The ways to line up groups of these sizes, whose members are alike. The limit must reach their
    /// sum. O(1) for each group.
    #[track_caller]
    pub fn multinomial(&self, sizes: &[usize]) -> T {
        let (mut ways, mut placed) = (T::from_small(1), 0_usize);
        for &size in sizes {
            placed = placed.saturating_add(size);
            ways = multiply(ways, self.binomial(placed, size));
        }
        ways
    }

    /// The ways to nest `n` pairs of brackets. The limit must reach `2 n`. O(1).
    #[track_caller]
    pub fn catalan(&self, n: usize) -> T {
        self.check(n.saturating_mul(2));
        if 2 * n < self.factorials.len() {
            return self.binomial(2 * n, n) - self.binomial(2 * n, n + 1);
        }
        (0..n).fold(T::from_small(1), |ways, pairs| mul_div(ways, 4 * pairs + 2, pairs + 2))
    }

    /// The ways to line up `k` of `n` things; zero if `k > n`. O(1).
    #[doc(alias = "perm")]
    #[track_caller]
    pub fn arrangements(&self, n: usize, k: usize) -> T {
        self.check(n);
        if k == 0 || k > n {
            return T::from_small(u8::from(k == 0));
        }
        if n >= self.factorials.len() {
            return multiply_all(T::from_small(1), n - k + 1..=n);
        }
        self.over_factorial(self.factorials[n].clone(), n - k)
    }

    /// [`choose`](Self::choose) for `usize` alone. O(1).
    #[track_caller]
    pub fn binomial(&self, n: usize, k: usize) -> T {
        self.check(n);
        if k == 0 || k >= n {
            return T::from_small(u8::from(k <= n));
        }
        if n < self.factorials.len() {
            return self.over_factorial(self.over_factorial(self.factorials[n].clone(), n - k), k);
        }
        (0..k.min(n - k)).fold(T::from_small(1), |ways, step| mul_div(ways, n - step, step + 1))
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
}

fn multiply<T: Number>(one: T, other: T) -> T {
    checked_mul(one, other).expect(TOO_MANY)
}

fn multiply_all<T: Number>(start: T, factors: RangeInclusive<usize>) -> T {
    factors.fold(start, |product, factor| multiply(product, from_usize(factor)))
}

/// `ways * factor / divisor`, which must be whole. It divides first, so only the result has to fit.
fn mul_div<T: Number + Div<Output = T>>(ways: T, factor: usize, divisor: usize) -> T {
    let (factor, divisor): (T, T) = (from_usize(factor), from_usize(divisor));
    let quotient = ways.clone() / divisor.clone();
    let product = multiply(quotient.clone(), factor.clone());
    if is_float::<T>() {
        return product;
    }
    let rest = ways - quotient * divisor.clone();
    checked_add(product, multiply(rest, factor) / divisor).expect(TOO_MANY)
}

fn from_usize<T: Number>(number: usize) -> T {
    if let Ok(small) = u8::try_from(number) {
        return T::from_small(small);
    }
    multiply(from_usize(number / 2), T::from_small(2)) + T::from_small(number as u8 % 2)
}

/// Only the top half of `u128` does not fit, and that is over any limit.
fn widened(number: impl TryInto<i128>) -> i128 {
    number.try_into().unwrap_or(i128::MAX)
}

#[track_caller]
fn one_over<T: Number + Div<Output = T>>(number: T) -> T {
    let inverse = T::from_small(1) / number;
    assert!(inverse != T::from_small(0), "this type cannot hold the inverse");
    inverse
}

/// 1, 2, 3 and so on.
fn counting<T: Number>() -> impl Iterator<Item = T> {
    successors(Some(T::from_small(1)), |number| Some(number.clone() + T::from_small(1)))
}

/// From 0! up to the limit's factorial, or to the last that the type holds.
fn factorials_that_fit<T: Number>(limit: usize) -> Vec<T> {
    let is_finite = |it: &T| it.clone() - it.clone() == T::from_small(0);
    let mut factorials = vec![T::from_small(1)];
    for (last, number) in (0..limit).zip(counting()) {
        match checked_mul(factorials[last].clone(), number) {
            Some(next) if is_finite(&next) => factorials.push(next),
            _ => break,
        }
    }
    factorials
}

/// The factorials' inverses, if the type has them. Only the last takes a division: 1/(n - 1)! is n/n!.
fn inverses<T: Number + Div<Output = T>>(factorials: &[T]) -> Vec<T> {
    let last = factorials.len() - 1;
    assert!(
        last == 0 || factorials[last] != T::from_small(0),
        "the modulus must be a prime that is at least the limit; try `Binomials`"
    );
    let of_the_last = T::from_small(1) / factorials[last].clone();
    if of_the_last.clone() * factorials[last].clone() != T::from_small(1) {
        return Vec::new();
    }
    let mut inverses = Vec::from_iter(counting().take(last).chain([of_the_last]));
    for index in (0..last).rev() {
        inverses[index] = inverses[index].clone() * inverses[index + 1].clone();
    }
    inverses
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use std::fmt::{self, Debug};

    /// The limit: `Factorials { limit: 100 }`.
    impl<T> Debug for Factorials<T> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.debug_struct("Factorials").field("limit", &self.limit).finish()
        }
    }
}
