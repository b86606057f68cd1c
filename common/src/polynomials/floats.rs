//! The product of polynomials of floats, by the complex Fourier transform. Tested against exact products.
//!
//! A real polynomial of 2n terms is known from its remainder by `x^n - i`, whose real parts are its
//! lower half and whose imaginary parts are its upper half. That is block 1. Block `k` holds a remainder
//! by some `x^2m - r^2`, and splits into blocks `2k` and `2k + 1`, those by `x^m - r` and `x^m + r`.

use std::f64::consts::PI;

/// With a factor of up to so many terms, the double loop is faster.
const SHORT_FACTOR: usize = 32;

/// Entry `k` is the sum of `one[i] * other[j]` over `i + j == k`. It is empty if either is.
/// O(n log n) for a product of n terms.
///
/// Each entry is off by at most `3e-15 * log2(2 n) * |one| * |other|`, where `|terms|` is the root of
/// the sum of their squares, and in practice by a few hundredths of that. The bound holds however the
/// two differ in scale, but for the rounding of an entry below 1e-307. An entry that is far smaller than
/// the largest may be all error, and may be negative where it should be 0. For whole numbers there is
/// [`convolve_i64`](super::convolve_i64).
///
/// # Panics
/// On NaN or an infinity, or if an entry of the product is too large for a float.
#[doc(alias = "convolution_f64", alias = "fft_convolution")]
#[inline]
pub fn convolve_f64(one: &[f64], other: &[f64]) -> Vec<f64> {
    assert!(one.iter().chain(other).all(|term| term.is_finite()), "a term is NaN or infinite");
    if one.is_empty() || other.is_empty() {
        return Vec::new();
    }
    // Each is brought near 1, so that no step overflows or fades away.
    let (short, long) = if one.len() < other.len() { (one, other) } else { (other, one) };
    let (short_exponent, long_exponent) = (exponent_of(short), exponent_of(long));
    let short = times_power_of_two(short.to_vec(), -short_exponent);
    let long = times_power_of_two(long.to_vec(), -long_exponent);
    let product = if short.len() <= SHORT_FACTOR {
        by_double_loop(&short, &long)
    } else {
        by_transforms(&short, &long)
    };
    let product = times_power_of_two(product, short_exponent + long_exponent);
    assert!(product.iter().all(|term| term.is_finite()), "the product is too large for a float");
    product
}

/// About the binary logarithm of the largest magnitude.
#[inline]
fn exponent_of(terms: &[f64]) -> i32 {
    terms.iter().fold(f64::MIN_POSITIVE, |largest, term| largest.max(term.abs())).log2() as i32
}

/// The power itself may be beyond a float, but a third of its exponent is not.
#[inline]
fn times_power_of_two(mut terms: Vec<f64>, exponent: i32) -> Vec<f64> {
    let (third, rest) = (2_f64.powi(exponent / 3), 2_f64.powi(exponent - exponent / 3 * 2));
    for term in &mut terms {
        *term = *term * third * third * rest;
    }
    terms
}

#[inline]
fn by_double_loop(short: &[f64], long: &[f64]) -> Vec<f64> {
    let mut product = vec![0.0; short.len() + long.len() - 1];
    for (shift, factor) in short.iter().enumerate() {
        for (sum, term) in product[shift..].iter_mut().zip(long) {
            *sum += factor * term;
        }
    }
    product
}

#[inline]
fn by_transforms(one: &[f64], other: &[f64]) -> Vec<f64> {
    let count = one.len() + other.len() - 1;
    let half = count.next_power_of_two() / 2;
    let roots = block_roots(half);
    // Each has a transform of its own, so that the errors of one do not drown the other.
    let [mut values, factors] = [one, other].map(|terms| {
        let term = |degree: usize| terms.get(degree).copied().unwrap_or(0.0);
        let mut values = Vec::from_iter((0..half).map(|low| (term(low), term(low + half))));
        split_block(&mut values, 1, &roots);
        values
    });
    for (value, factor) in values.iter_mut().zip(factors) {
        *value = complex_product(*value, factor);
    }
    join_block(&mut values, 1, &roots);
    let halves = values.iter().map(|value| value.0).chain(values.iter().map(|value| value.1));
    halves.take(count).map(|term| term / half as f64).collect()
}

/// The real and the imaginary part.
type Complex = (f64, f64);

#[inline]
fn complex_product(one: Complex, other: Complex) -> Complex {
    (one.0 * other.0 - one.1 * other.1, one.0 * other.1 + one.1 * other.0)
}

/// The `r` of each block below `blocks`. Each comes from its exact angle, so errors do not pile up.
#[inline]
fn block_roots(blocks: usize) -> Vec<Complex> {
    let on_circle = |half_turns: f64| ((half_turns * PI).cos(), (half_turns * PI).sin());
    let (mut half_turns, mut roots) = (vec![0.25; blocks], vec![on_circle(0.25); blocks]);
    for block in 1..blocks / 2 {
        // These are square roots of `r` and of `-r`, a quarter of a turn apart.
        let angle = half_turns[block] / 2.0;
        let root = on_circle(angle);
        (half_turns[2 * block], half_turns[2 * block + 1]) = (angle, angle + 0.5);
        (roots[2 * block], roots[2 * block + 1]) = (root, (-root.1, root.0));
    }
    roots
}

/// From a block's remainder to its values.
#[inline]
fn split_block(values: &mut [Complex], block: usize, roots: &[Complex]) {
    let (lows, highs) = values.split_at_mut(values.len() / 2);
    for (low, high) in lows.iter_mut().zip(highs.iter_mut()) {
        let turned = complex_product(*high, roots[block]);
        (*low, *high) =
            ((low.0 + turned.0, low.1 + turned.1), (low.0 - turned.0, low.1 - turned.1));
    }
    if lows.len() > 1 {
        split_block(lows, 2 * block, roots);
        split_block(highs, 2 * block + 1, roots);
    }
}

/// The way back, which also multiplies by the length.
#[inline]
fn join_block(values: &mut [Complex], block: usize, roots: &[Complex]) {
    let (lows, highs) = values.split_at_mut(values.len() / 2);
    if lows.len() > 1 {
        join_block(lows, 2 * block, roots);
        join_block(highs, 2 * block + 1, roots);
    }
    let over_root = (roots[block].0, -roots[block].1);
    for (low, high) in lows.iter_mut().zip(highs) {
        let difference = (low.0 - high.0, low.1 - high.1);
        (*low, *high) = ((low.0 + high.0, low.1 + high.1), complex_product(difference, over_root));
    }
}
