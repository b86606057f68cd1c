//! Linear recurrences. Tested against running them.

use super::convolve;
use super::fourier::{cycle_for, Fourier};
use super::product::resized;
use super::series::series_quotient;
use crate::modular::{Modular, Modulus};

/// With up to so many factors, the double loop is faster than transforms.
const FEW_FACTORS: usize = 16;

/// The factors of a shortest recurrence that the terms follow, by Berlekamp and Massey's method:
/// `terms[n]` is the sum of `factors[i] * terms[n - 1 - i]`. One of d factors needs 2d terms to be
/// found. O(n^2).
///
/// # Panics
/// If the modulus is not prime.
#[doc(alias = "berlekamp_massey")]
pub fn find_recurrence<M: Modulus>(terms: &[Modular<M>]) -> Vec<Modular<M>> {
    Modular::<M>::require_prime_modulus();
    // A rule is a polynomial whose product with the terms has zeros. The spare one is the rule from
    // before it last grew, and mends it by the error that it then made.
    let (mut rule, mut spare) = (vec![Modular::<M>::raw(1)], vec![Modular::<M>::raw(1)]);
    let (mut over_spare_error, mut shift) = (Modular::<M>::raw(1), 0);
    let wide = |number: Modular<M>| u64::from(number.val());
    for end in 1..=terms.len() {
        shift += 1;
        let pairs = rule.iter().zip(terms[..end].iter().rev());
        let error = Modular::new(
            pairs.map(|(&one, &other)| u128::from(wide(one) * wide(other))).sum::<u128>(),
        );
        if error.val() == 0 {
            continue;
        }
        let before = (spare.len() + shift > rule.len()).then(|| rule.clone());
        rule.resize(rule.len().max(spare.len() + shift), Modular::raw(0));
        let factor = wide(-error * over_spare_error);
        for (entry, &mend) in rule[shift..].iter_mut().zip(&spare) {
            *entry = Modular::raw(M::reduce(wide(*entry) + factor * wide(mend)));
        }
        if let Some(before) = before {
            (spare, over_spare_error, shift) = (before, error.reciprocal(), 0);
        }
    }
    rule[1..].iter().map(|&entry| -entry).collect()
}

/// Term `k`, from 0, of the recurrence with d factors, by Bostan and Mori's method. O(d log d log k).
///
/// Each term after the given ones is the sum of `factors[i] * terms[n - 1 - i]`, so the first factor
/// is that of the latest term. The given terms need not follow the rule themselves.
///
/// # Panics
/// If there are fewer first terms than factors, or 2^24 factors or more.
#[doc(alias = "bostan_mori", alias = "kitamasa")]
pub fn kth_term<M: Modulus>(
    first_terms: &[Modular<M>],
    factors: &[Modular<M>],
    mut k: u64,
) -> Modular<M> {
    let order = factors.len();
    assert!(first_terms.len() >= order, "{order} factors need as many first terms");
    if k < first_terms.len() as u64 {
        return first_terms[k as usize];
    }
    // Only the last of the given terms bear on those that follow.
    let skipped = first_terms.len() - order;
    k -= skipped as u64;
    let mut denominator = vec![Modular::new(1)];
    denominator.extend(factors.iter().map(|&factor| -factor));
    let mut numerator = resized(convolve(&first_terms[skipped..], &denominator), order);
    let fourier = (order > FEW_FACTORS).then(|| Fourier::new(order + 2));
    // Times the denominator at -x, the denominator has even powers alone, and k can be halved.
    while k > order as u64 {
        let parts = [(&numerator[..], k % 2 == 1), (&denominator[..], false)];
        [numerator, denominator] = match &fourier {
            Some(fourier) => halves_by_transforms(fourier, parts, &denominator),
            None => parts.map(|(terms, is_odd)| half_by_double_loop(terms, is_odd, &denominator)),
        };
        k /= 2;
    }
    series_quotient(&numerator, &denominator, k as usize + 1)[k as usize]
}

/// The odd or the even terms of a polynomial times the denominator at -x, as many as it has itself.
fn half_by_double_loop<M: Modulus>(
    terms: &[Modular<M>],
    is_odd: bool,
    denominator: &[Modular<M>],
) -> Vec<Modular<M>> {
    let mut half = vec![Modular::raw(0); terms.len()];
    for (shift, &factor) in denominator.iter().enumerate() {
        let factor = if shift % 2 == 1 { -factor } else { factor };
        for degree in ((shift + usize::from(is_odd)) % 2..terms.len()).step_by(2) {
            half[(shift + degree) / 2] += factor * terms[degree];
        }
    }
    half
}

/// As `half_by_double_loop` for two polynomials, which share the denominator's transforms.
fn halves_by_transforms<M: Modulus>(
    fourier: &Fourier<M>,
    parts: [(&[Modular<M>], bool); 2],
    denominator: &[Modular<M>],
) -> [Vec<Modular<M>>; 2] {
    let alternate =
        |terms: &[Modular<M>], start| Vec::from_iter(terms.iter().skip(start).step_by(2).copied());
    let spectrum =
        |terms: Vec<Modular<M>>| fourier.spectrum(&terms, cycle_for(denominator.len() + 1));
    let mirrored = Vec::from_iter(alternate(denominator, 1).into_iter().map(|term| -term));
    let (even, odd) = (spectrum(alternate(denominator, 0)), spectrum(mirrored));
    parts.map(|(terms, is_odd)| {
        let mut with_odd = alternate(terms, usize::from(!is_odd));
        if !is_odd {
            with_odd.insert(0, Modular::raw(0));
        }
        let with_even = fourier.times(spectrum(alternate(terms, usize::from(is_odd))), &even);
        let sum = fourier.plus(with_even, &fourier.times(spectrum(with_odd), &odd));
        resized(fourier.terms(sum), terms.len())
    })
}
