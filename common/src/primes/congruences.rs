//! Roots and logarithms under a modulus. Tested against trying every number.

use super::is_prime;
use super::remainders::product_mod;
use crate::hashing::FastMap;
use crate::numbers::{gcd, Montgomery};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// The lesser square root of a number under a prime, if it has one, by Tonelli and Shanks's method.
/// O(log^2 prime).
///
/// # Panics
/// If the modulus is not prime.
#[doc(alias = "mod_sqrt")]
#[inline]
pub fn sqrt_mod(number: u64, prime: u64) -> Option<u64> {
    // The test takes as long as a root, and most programs have one prime.
    static LAST_PRIME: AtomicU64 = AtomicU64::new(2);
    if LAST_PRIME.load(Relaxed) != prime {
        assert!(is_prime(prime), "the modulus must be prime, and {prime} is not");
        LAST_PRIME.store(prime, Relaxed);
    }
    if prime == 2 || number % prime == 0 {
        return Some(number % prime);
    }
    let (field, twos) = (Montgomery::new(prime), (prime - 1).trailing_zeros());
    let odd = (prime - 1) >> twos;
    // How often a number must be squared to become 1.
    let depth = |mut number| {
        let mut squarings = 0;
        while number != field.one {
            (number, squarings) = (field.multiply(number, number), squarings + 1);
        }
        squarings
    };
    // The square of `root` is the number times `error`, whose depth falls at each step.
    let number = field.encode(number);
    let partial = field.mod_pow(number, odd / 2);
    let mut root = field.multiply(partial, number);
    let mut error = field.multiply(partial, root);
    if depth(error) == twos {
        return None;
    }
    if error != field.one {
        let mut mends = (2..prime).map(|base| field.mod_pow(field.encode(base), odd));
        let (mut mend, mut mend_depth) = (mends.find(|&mend| depth(mend) == twos)?, twos);
        while error != field.one {
            let wanted = depth(error) + 1;
            for _ in wanted..mend_depth {
                mend = field.multiply(mend, mend);
            }
            mend_depth = wanted;
            root = field.multiply(root, mend);
            error = field.multiply(error, field.multiply(mend, mend));
        }
    }
    let root = field.multiply(root, 1);
    Some(root.min(prime - root))
}

/// The least `k` with `base^k == target` under any modulus, if there is one, where `0^0` is 1.
/// O(sqrt modulus) time and memory, by baby steps and giant steps: about 35 MB for a modulus of 1e12.
///
/// # Panics
/// If the modulus is 0.
#[doc(alias = "discrete_log", alias = "bsgs")]
#[inline]
pub fn log_mod(base: u64, target: u64, modulus: u64) -> Option<u64> {
    assert!(modulus > 0, "a modulus must be at least 1");
    let times = |one, other| product_mod(one, other, modulus);
    // After so many steps the powers go round a cycle, on which the base can be cancelled.
    let (lead, target, mut power) = (u64::from(modulus.ilog2()), target % modulus, 1 % modulus);
    for exponent in 0..lead {
        if power == target {
            return Some(exponent);
        }
        power = times(power, base);
    }
    let shared = gcd(power, modulus);
    if target % shared != 0 {
        return None;
    }
    if power == target {
        return Some(lead);
    }
    let stride = ((modulus / shared) as f64).sqrt() as u64 + 1;
    let mut babies = FastMap::with_capacity_and_hasher(stride as usize, Default::default());
    let (mut baby, mut giant) = (target, 1);
    for steps in 0..stride {
        babies.insert(baby, steps);
        (baby, giant) = (times(baby, base), times(giant, base));
    }
    for strides in 1..=stride {
        power = times(power, giant);
        if let Some(steps) = babies.get(&power) {
            return Some(lead + strides * stride - steps);
        }
    }
    None
}
