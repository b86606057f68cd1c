//! The linear sieve. Tested against trial division.

/// The least prime factor of every number up to a limit, n, in four bytes each.
///
/// # Panics
/// Its methods do on a number that is over the limit.
#[doc(alias = "Eratosthenes", alias = "spf")]
#[derive(Clone)]
pub struct Sieve {
    /// Zero for 0 and 1.
    least_factors: Vec<u32>,
    primes: Vec<u32>,
}

impl Sieve {
    /// Sieves `0..=limit`. O(n).
    ///
    /// # Panics
    /// If the limit does not fit a `u32`.
    pub fn new(limit: usize) -> Self {
        let end = u32::try_from(limit).expect("a sieve's limit must fit a u32");
        let (mut least_factors, mut primes) = (vec![0; limit + 1], Vec::new());
        for number in 2..=end {
            if least_factors[number as usize] == 0 {
                least_factors[number as usize] = number;
                primes.push(number);
            }
            // Each composite is marked once, as its least factor times the rest.
            let least = least_factors[number as usize];
            for &prime in &primes {
                let multiple = u64::from(number) * u64::from(prime);
                if prime > least || multiple > u64::from(end) {
                    break;
                }
                least_factors[multiple as usize] = prime;
            }
        }
        Self { least_factors, primes }
    }

    /// The primes up to and including the limit, ascending, in O(1) each.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = usize> + ExactSizeIterator + Clone + '_ {
        self.primes.iter().map(|&prime| prime as usize)
    }

    /// The least prime that divides a number, or `None` for 0 and 1. O(1).
    #[inline]
    #[track_caller]
    pub fn least_factor(&self, number: usize) -> Option<usize> {
        let limit = self.least_factors.len() - 1;
        assert!(number <= limit, "{number} is over the sieve's limit, {limit}");
        Some(self.least_factors[number] as usize).filter(|&factor| factor > 0)
    }

    /// Whether a number is prime. O(1).
    #[inline]
    pub fn is_prime(&self, number: usize) -> bool {
        self.least_factor(number) == Some(number)
    }

    /// A number's prime factors, ascending and with repeats, in O(1) each. 0 and 1 have none.
    pub fn prime_factors(&self, mut number: usize) -> impl Iterator<Item = usize> + '_ {
        std::iter::from_fn(move || {
            let factor = self.least_factor(number)?;
            number /= factor;
            Some(factor)
        })
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use std::fmt::{self, Debug};

    /// The limit: `Sieve { limit: 100 }`.
    impl Debug for Sieve {
        #[inline]
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.debug_struct("Sieve").field("limit", &(self.least_factors.len() - 1)).finish()
        }
    }
}
