//! Binomials under each prime power of a modulus, joined by the Chinese remainder theorem. Tested
//! against Pascal's triangle, and against exact products.
//!
//! Call a number a unit if the prime does not divide it. Then `n!` is the product of the units up to
//! `n`, times `prime^(n / prime)`, times `(n / prime)!`. Under the power, the units repeat.

use crate::numbers::Integer;
use crate::primes::{inverse_mod, prime_factors};

/// The table for this takes 200 MB.
const LARGEST_POWER: u64 = 50_000_000;

/// Binomials of any `u64` under a modulus that need not be prime, but whose prime powers are small.
/// For a small `n` under a large prime, there is [`Factorials`](super::Factorials).
#[doc(alias = "Lucas", alias = "ExtendedLucas")]
#[derive(Clone)]
pub struct Binomials {
    modulus: u64,
    /// Each prime power, with the number that leaves 1 under it, and 0 under the others.
    powers: Vec<(PrimePower, u64)>,
}

impl Binomials {
    /// O(s) time and 4 s bytes, where s is the sum of the modulus's prime powers: 2^6 + 5^6 for 10^6.
    ///
    /// # Panics
    /// If the modulus is 0, or a power of a prime that divides it is over 5e7.
    #[inline]
    pub fn new(modulus: u64) -> Self {
        assert!(modulus > 0, "a modulus must be at least 1");
        let (factors, mut powers) = (prime_factors(modulus), Vec::new());
        let mut primes = factors.clone();
        primes.dedup();
        for prime in primes {
            let exponent = factors.iter().filter(|&&factor| factor == prime).count() as u32;
            let power = prime.pow(exponent);
            assert!(
                power <= LARGEST_POWER,
                "the modulus has the prime power {power}, which is over {LARGEST_POWER}"
            );
            let others = modulus / power;
            let weight = others * inverse_mod(others, power).expect("the powers are coprime");
            powers.push((PrimePower::new(prime, exponent), weight));
        }
        Self { modulus, powers }
    }

    /// The ways to choose `k` of `n` things, under the modulus. Each may have any integer type, and
    /// unless `0 <= k <= n` the answer is zero. O(log n + log modulus) for each prime of the modulus.
    ///
    /// # Panics
    /// If `n` is over what a `u64` holds.
    #[track_caller]
    pub fn choose(&self, n: impl Integer + TryInto<i128>, k: impl Integer + TryInto<i128>) -> u64 {
        let (n, k) = (n.try_into().unwrap_or(i128::MAX), k.try_into().unwrap_or(i128::MAX));
        if k < 0 || k > n {
            return 0;
        }
        let n = u64::try_from(n).expect("a binomial's n must fit a u64");
        let mut sum = 0;
        for (power, weight) in &self.powers {
            sum += u128::from(power.binomial(n, k as u64)) * u128::from(*weight);
        }
        (sum % u128::from(self.modulus)) as u64
    }
}

#[derive(Clone)]
struct PrimePower {
    prime: Barrett,
    exponent: u32,
    power: Barrett,
    /// For each number below the power, the product of the units up to it.
    products: Vec<u32>,
}

impl PrimePower {
    #[inline]
    fn new(prime: u64, exponent: u32) -> Self {
        let (size, power) = (prime.pow(exponent) as usize, Barrett::new(prime.pow(exponent)));
        let prime = Barrett::new(prime);
        let (mut products, mut product) = (vec![1; size], 1);
        for number in 1..size {
            if prime.div_rem(number as u64).1 != 0 {
                product = power.multiply(product, number as u64);
            }
            products[number] = product as u32;
        }
        Self { prime, exponent, power, products }
    }

    /// `n! / (k! rest!)`, where `k + rest` is `n`.
    #[inline]
    fn binomial(&self, n: u64, k: u64) -> u64 {
        let mut parts = [n, k, n - k];
        let Some(primes) = self.valuation(parts) else {
            return 0;
        };
        let (power, mut laps) = (self.power, 0);
        let product_to = |number: u64| u64::from(self.products[number as usize]);
        let (mut top, mut bottom) = (self.prime.divisor.pow(primes), 1);
        while parts[0] > 0 {
            let [(n_laps, n), (k_laps, k), (rest_laps, rest)] =
                parts.map(|part| power.div_rem(part));
            laps += n_laps - k_laps - rest_laps;
            top = power.multiply(top, product_to(n));
            bottom = power.multiply(bottom, power.multiply(product_to(k), product_to(rest)));
            parts = parts.map(|part| self.prime.div_rem(part).0);
        }
        // The top went round all the units so many times more than the bottom. Their product is ±1.
        if laps % 2 == 1 {
            top = power.multiply(top, product_to(power.divisor - 1));
        }
        power.multiply(top, inverse_mod(bottom, power.divisor).expect("a unit has an inverse"))
    }

    /// How often the prime divides the binomial, unless the whole power does. By Kummer's theorem it is the
    /// number of carries when `k` and `rest` are added in the prime's base.
    #[inline]
    fn valuation(&self, mut parts: [u64; 3]) -> Option<u32> {
        let mut carries = 0;
        if self.prime.divisor == 2 {
            carries = (parts[0] ^ parts[1] ^ parts[2]).count_ones();
        } else {
            while parts[0] > 0 && carries < self.exponent {
                parts = parts.map(|part| self.prime.div_rem(part).0);
                carries += (parts[0] - parts[1] - parts[2]) as u32;
            }
        }
        (carries < self.exponent).then_some(carries)
    }
}

/// A divisor, with about 2^64 over it, by which a multiplication stands in for a division.
#[derive(Clone, Copy)]
struct Barrett {
    divisor: u64,
    scaled_inverse: u64,
}

impl Barrett {
    #[inline]
    fn new(divisor: u64) -> Self {
        Self { divisor, scaled_inverse: u64::MAX / divisor }
    }

    /// The quotient and the remainder.
    #[inline]
    fn div_rem(self, number: u64) -> (u64, u64) {
        if self.divisor.is_power_of_two() {
            return (number >> self.divisor.trailing_zeros(), number & (self.divisor - 1));
        }
        // This quotient is right, or one too small.
        let quotient = ((u128::from(number) * u128::from(self.scaled_inverse)) >> u64::BITS) as u64;
        let rest = number - quotient * self.divisor;
        (quotient + u64::from(rest >= self.divisor), rest.min(rest.wrapping_sub(self.divisor)))
    }

    #[inline]
    fn multiply(self, one: u64, other: u64) -> u64 {
        self.div_rem(one * other).1
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use std::fmt::{self, Debug};

    /// The modulus: `Binomials { modulus: 12 }`.
    impl Debug for Binomials {
        #[inline]
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.debug_struct("Binomials").field("modulus", &self.modulus).finish()
        }
    }
}
