//! The number-theoretic transform: a polynomial's values at the roots of unity under a prime.
//!
//! A block holds the remainder by some `x^2n - r^2`, and is split into those by `x^n - r` and
//! `x^n + r`. The `r` of the kth block is the same on every level. The values come out in an order
//! that only the inverse knows.

use super::{fastest, to_montgomery, Lanes, LANES};

/// Blocks of up to this many numbers fit the nearest cache, and are finished level by level.
const CACHED: usize = 1 << 12;

pub struct Transform {
    pub prime: u32,
    /// Each block's root, in Montgomery form.
    roots: Vec<u32>,
}

impl Transform {
    /// A length must be a power of two, and at least this.
    pub const SHORTEST: usize = 2 * LANES;

    /// For lengths up to `longest`, which must divide `prime - 1`.
    pub fn new(prime: u32, longest: usize) -> Self {
        let is_square = |number| power(number, (prime - 1) / 2, prime) == 1;
        let mut generator = 2;
        while is_square(generator) {
            generator += 1;
        }
        let mut roots = Vec::with_capacity(longest / 2);
        roots.push(to_montgomery(1, prime));
        while roots.len() < longest / 2 {
            let known = roots.len();
            let step = power(generator, (prime - 1) / (4 * known as u32), prime);
            roots.extend_from_within(..);
            let new = &mut roots[known..];
            if known < LANES {
                new.iter_mut().for_each(|root| *root = times(*root, step, prime));
            } else {
                fastest!(prime, scale(new, to_montgomery(step, prime)));
            }
        }
        Self { prime, roots }
    }

    pub fn forward(&self, values: &mut [u32]) {
        fastest!(self.prime, forward(values, &self.roots));
    }

    /// The inverse transform. With the same roots the coefficients come out mirrored, and times the length.
    pub fn backward(&self, values: &mut [u32]) {
        let (prime, all) = (self.prime, &mut *values);
        let over_length = to_montgomery(prime - (prime - 1) / all.len() as u32, prime);
        fastest!(prime, backward(all, &self.roots, over_length));
        values[1..].reverse();
    }

    /// Multiplies value by value.
    pub fn multiply(&self, values: &mut [u32], factors: &[u32]) {
        let prime = self.prime;
        fastest!(prime, multiply(values, factors, to_montgomery(to_montgomery(1, prime), prime)));
    }
}

fn times(one: u32, other: u32, prime: u32) -> u32 {
    (u64::from(one) * u64::from(other) % u64::from(prime)) as u32
}

fn power(base: u32, exponent: u32, prime: u32) -> u32 {
    crate::squaring::by_squaring(1, base, exponent.into(), |one, other| times(one, other, prime))
}

#[inline(always)]
fn scale<L: Lanes>(lanes: L, values: &mut [u32], factor: u32) {
    for row in values.chunks_exact_mut(LANES) {
        lanes.store(lanes.multiply(lanes.load(row), lanes.splat(factor)), row);
    }
}

#[inline(always)]
fn multiply<L: Lanes>(lanes: L, values: &mut [u32], factors: &[u32], lift: u32) {
    for (row, factors) in values.chunks_exact_mut(LANES).zip(factors.chunks_exact(LANES)) {
        let product = lanes.multiply(lanes.load(row), lanes.load(factors));
        lanes.store(lanes.multiply(product, lanes.splat(lift)), row);
    }
}

#[inline(always)]
fn butterfly<L: Lanes, const FORWARD: bool>(
    lanes: L,
    [low, high]: [L::Row; 2],
    root: L::Row,
) -> [L::Row; 2] {
    if FORWARD {
        let twiddled = lanes.multiply(high, root);
        [lanes.add(low, twiddled), lanes.subtract(low, twiddled)]
    } else {
        [lanes.add(low, high), lanes.multiply(lanes.subtract(low, high), root)]
    }
}

/// Splits or joins the blocks of one size. `roots` starts with that of the first.
#[inline(always)]
fn level<L: Lanes, const FORWARD: bool>(lanes: L, values: &mut [u32], size: usize, roots: &[u32]) {
    for (block, &root) in values.chunks_exact_mut(size).zip(roots) {
        let (lows, highs) = block.split_at_mut(size / 2);
        for (low, high) in lows.chunks_exact_mut(LANES).zip(highs.chunks_exact_mut(LANES)) {
            let rows = butterfly::<L, FORWARD>(
                lanes,
                [lanes.load(low), lanes.load(high)],
                lanes.splat(root),
            );
            lanes.store(rows[0], low);
            lanes.store(rows[1], high);
        }
    }
}

/// Splits or joins blocks that are no longer than a row. Zipping two rows sets the halves of each of
/// their blocks opposite each other.
#[inline(always)]
fn short_level<L: Lanes, const FORWARD: bool>(
    lanes: L,
    values: &mut [u32],
    size: usize,
    roots: &[u32],
) {
    let blocks = 2 * LANES / size;
    for (index, pair) in values.chunks_exact_mut(2 * LANES).enumerate() {
        let roots = lanes.repeat(lanes.load(&roots[index * blocks..]), blocks);
        let rows = [lanes.load(pair), lanes.load(&pair[LANES..])];
        let rows = if FORWARD {
            butterfly::<L, true>(lanes, lanes.zip(rows), roots)
        } else {
            lanes.unzip(butterfly::<L, false>(lanes, rows, roots))
        };
        lanes.store(rows[0], pair);
        lanes.store(rows[1], &mut pair[LANES..]);
    }
}

/// Takes the blocks in the order of a depth-first search, which keeps the work in the caches.
#[inline(always)]
fn forward<L: Lanes>(lanes: L, values: &mut [u32], roots: &[u32]) {
    let piece = values.len().min(CACHED);
    for start in (0..values.len()).step_by(piece) {
        for size in (1..=values.len().ilog2()).rev().map(|bits| 1 << bits) {
            if start % size == 0 {
                let (part, roots) =
                    (&mut values[start..][..piece.max(size)], &roots[start / size..]);
                if size > LANES {
                    level::<L, true>(lanes, part, size, roots);
                } else {
                    short_level::<L, true>(lanes, part, size, roots);
                }
            }
        }
    }
}

#[inline(always)]
fn backward<L: Lanes>(lanes: L, values: &mut [u32], roots: &[u32], factor: u32) {
    let piece = values.len().min(CACHED);
    for end in (piece..=values.len()).step_by(piece) {
        scale(lanes, &mut values[end - piece..end], factor);
        for size in (1..=values.len().ilog2()).map(|bits| 1 << bits) {
            if end % size == 0 {
                let start = end - piece.max(size);
                let (part, roots) = (&mut values[start..end], &roots[start / size..]);
                if size > LANES {
                    level::<L, false>(lanes, part, size, roots);
                } else {
                    short_level::<L, false>(lanes, part, size, roots);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chance::Random;
    use crate::modular::vectors::Plain;

    #[test]
    fn the_plain_lanes_agree_with_the_fastest() {
        let mut random = Random::with_seed(1);
        for prime in [998_244_353, 2_113_929_217] {
            let (transform, plain) = (Transform::new(prime, 4 * CACHED), Plain::new(prime));
            for length in [16, 32, 256, 4 * CACHED] {
                let start = Vec::from_iter((0..length).map(|_| random.range(0..prime)));
                let (mut fast, mut slow) = (start.clone(), start.clone());
                transform.forward(&mut fast);
                forward(plain, &mut slow, &transform.roots);
                assert_eq!(fast, slow);
                transform.backward(&mut fast);
                let over_length = to_montgomery(power(length as u32, prime - 2, prime), prime);
                backward(plain, &mut slow, &transform.roots, over_length);
                slow[1..].reverse();
                assert_eq!((&fast, &slow), (&start, &start));
            }
        }
    }
}
