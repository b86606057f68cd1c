//! Power series by Newton's method, which doubles the known terms at each step.
//! Tested against the recurrences that define them.

use super::convolve;
use super::fourier::{cycle_for, Fourier};
use super::product::{derivative, head, resized};
use crate::modular::{Modular, Modulus};

/// With a divisor of up to so many terms, long division is faster.
const SHORT_DIVISOR: usize = 10;

fn constant<M: Modulus>(series: &[Modular<M>]) -> Modular<M> {
    series.first().copied().unwrap_or(Modular::raw(0))
}

/// The first `count` terms of `1 / series`. O(count log count).
///
/// # Panics
/// If the constant term has no inverse, or `count` is over 2^25.
#[doc(alias = "fps_inv")]
pub fn series_inverse<M: Modulus>(series: &[Modular<M>], count: usize) -> Vec<Modular<M>> {
    if series.len() <= SHORT_DIVISOR {
        return long_division(&[Modular::new(1)], series, count);
    }
    let (fourier, mut inverse) = (Fourier::new(count), vec![constant(series).reciprocal()]);
    while inverse.len() < count {
        double_inverse(&fourier, series, &mut inverse);
    }
    resized(inverse, count)
}

fn double_inverse<M: Modulus>(
    fourier: &Fourier<M>,
    series: &[Modular<M>],
    inverse: &mut Vec<Modular<M>>,
) {
    let known = inverse.len();
    let spectrum = fourier.spectrum(inverse, cycle_for(2 * known));
    // Only the lower half is spoilt by wrapping round, and that is known to be 1.
    let error = fourier.product(head(series, 2 * known), &spectrum);
    let correction = fourier.product(&error[known..2 * known], &spectrum);
    inverse.extend(correction[..known].iter().map(|&term| -term));
}

/// `dividend / divisor`.
pub(super) fn series_quotient<M: Modulus>(
    dividend: &[Modular<M>],
    divisor: &[Modular<M>],
    count: usize,
) -> Vec<Modular<M>> {
    if divisor.len() <= SHORT_DIVISOR {
        return long_division(dividend, divisor, count);
    }
    // With half of the inverse, the lower half comes first and the upper from what that leaves.
    let (half, cycle) = (count.div_ceil(2), cycle_for(count + count % 2));
    let fourier = Fourier::new(cycle);
    let inverse = fourier.spectrum(&series_inverse(divisor, half), cycle);
    let mut quotient = resized(fourier.product(head(dividend, half), &inverse), half);
    let mut rest = fourier.product(head(divisor, count), &fourier.spectrum(&quotient, cycle));
    for degree in half..count {
        rest[degree] = dividend.get(degree).map_or(-rest[degree], |term| term - rest[degree]);
    }
    quotient.extend(&fourier.product(&rest[half..count], &inverse)[..count - half]);
    quotient
}

/// `dividend / divisor`, a term at a time. O(count) for each term of the divisor.
fn long_division<M: Modulus>(
    dividend: &[Modular<M>],
    divisor: &[Modular<M>],
    count: usize,
) -> Vec<Modular<M>> {
    let (mut terms, scale) =
        (resized(head(dividend, count).to_vec(), count), constant(divisor).reciprocal());
    for degree in 0..count {
        let term = terms[degree] * scale;
        for (later, factor) in terms[degree..].iter_mut().zip(divisor).skip(1) {
            *later -= term * factor;
        }
        terms[degree] = term;
    }
    terms
}

/// `1 / n` for each `n` below `count`, but 0 for 0.
fn reciprocals<M: Modulus>(count: usize) -> Vec<Modular<M>> {
    Modular::<M>::require_prime_modulus();
    let prime = M::get();
    assert!(count <= prime as usize, "{count} terms need a modulus of at least that, not {prime}");
    let mut reciprocals = vec![Modular::raw(0), Modular::raw(1)];
    for number in 2..count as u32 {
        reciprocals
            .push(reciprocals[(prime % number) as usize] * Modular::raw(prime - prime / number));
    }
    reciprocals
}

/// The first `count` terms of the logarithm. O(count log count).
///
/// # Panics
/// Unless the constant term is 1, and the modulus is a prime of at least `count`. That may be up to 2^24.
#[doc(alias = "fps_log")]
pub fn series_log<M: Modulus>(series: &[Modular<M>], count: usize) -> Vec<Modular<M>> {
    assert!(constant(series).val() == 1, "a logarithm needs the constant term 1");
    let mut log = reciprocals(count);
    let slope = series_quotient(&derivative(head(series, count)), series, count.saturating_sub(1));
    for (term, slope) in log[1..].iter_mut().zip(slope) {
        *term *= slope;
    }
    resized(log, count)
}

/// The first `count` terms of the exponential. O(count log count).
///
/// # Panics
/// Unless the constant term is 0, and the modulus is a prime of at least `count`. That may be up to 2^24.
#[doc(alias = "fps_exp")]
pub fn series_exp<M: Modulus>(series: &[Modular<M>], count: usize) -> Vec<Modular<M>> {
    assert!(constant(series).val() == 0, "an exponential needs the constant term 0");
    let (fourier, reciprocals) = (Fourier::new(count), reciprocals::<M>(count));
    let series = resized(head(series, count).to_vec(), count);
    let slope = derivative(&series);
    let (mut exp, mut inverse) = (vec![Modular::raw(1)], vec![Modular::raw(1)]);
    while exp.len() < count {
        let (known, cycle) = (exp.len(), cycle_for(2 * exp.len()));
        let new = known.min(count - known);
        if inverse.len() < known {
            double_inverse(&fourier, &exp, &mut inverse);
        }
        // `exp * slope` should be the derivative of `exp`. Its excess, over `exp`, is the slope of
        // what the logarithm of `exp` still lacks.
        let spectrum = fourier.spectrum(&exp, cycle);
        let excess = fourier.product(&slope[..known - 1], &spectrum);
        let mut lack =
            fourier.product(&excess[known - 1..][..new], &fourier.spectrum(&inverse, cycle));
        for index in 0..new {
            lack[index] = series[known + index] + lack[index] * reciprocals[known + index];
        }
        exp.extend(&fourier.product(&lack[..new], &spectrum)[..new]);
    }
    resized(exp, count)
}

/// The first `count` terms of the power. O(count log count).
/// The series may start with zeros, and its 0th power is 1.
///
/// # Panics
/// Unless the modulus is a prime of at least `count`. That may be up to 2^24.
#[doc(alias = "fps_pow")]
pub fn series_pow<M: Modulus>(
    series: &[Modular<M>],
    exponent: u64,
    count: usize,
) -> Vec<Modular<M>> {
    match exponent {
        0 => return resized(vec![Modular::new(1)], count),
        2 => return resized(convolve(head(series, count), head(series, count)), count),
        _ => {}
    }
    let zeros = series.iter().position(|term| term.val() != 0).unwrap_or(count);
    let shift = exponent.saturating_mul(zeros as u64).min(count as u64) as usize;
    let mut power = resized(Vec::new(), shift);
    if shift < count {
        let scaled =
            |terms: &[Modular<M>], factor| Vec::from_iter(terms.iter().map(|term| term * factor));
        let log = series_log(&scaled(&series[zeros..], series[zeros].reciprocal()), count - shift);
        let exp = series_exp(&scaled(&log, Modular::new(exponent)), count - shift);
        power.extend(scaled(&exp, series[zeros].pow(exponent)));
    }
    power
}
