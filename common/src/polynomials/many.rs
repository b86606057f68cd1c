//! The product of many polynomials, by pairing those of a like degree. Tested against taking them in turn.

use super::convolve;
use super::fourier::{cycle_for, Fourier};
use super::product::resized;
use crate::modular::{Modular, Modulus};

/// With a factor of up to so many terms, the double loop is faster than a transform that is ready.
const FEW_TERMS: usize = 8;

/// The product of polynomials, each a vector, an array or a slice. That of none is 1, and it is empty
/// if any is. O(m + n log^2 n), for m polynomials whose degrees add up to n.
///
/// # Panics
/// If n is over 2^25.
///
/// ```
/// # use common::{modular::Mod998244353 as Mint, polynomials::*};
/// let product = convolve_all((1..=3).map(|constant| [constant, 1].map(Mint::new)));
/// assert_eq!(product, [6, 11, 6, 1].map(Mint::new));
/// ```
#[doc(alias = "product_of_polynomials")]
pub fn convolve_all<M: Modulus>(
    polynomials: impl IntoIterator<Item = impl AsRef<[Modular<M>]>>,
) -> Vec<Modular<M>> {
    let polynomials = Vec::from_iter(polynomials);
    let factors = || polynomials.iter().map(|polynomial| polynomial.as_ref());
    if factors().any(|factor| factor.is_empty()) {
        return Vec::new();
    }
    let fourier = Fourier::new(factors().map(|factor| factor.len() - 1).sum());
    // As in a binary counter, a product waits at the place of its degree until another comes there.
    let place = |terms: &[Modular<M>]| (terms.len() - 1).next_power_of_two().ilog2() as usize;
    let mut waiting = vec![None::<Vec<_>>; usize::BITS as usize];
    for factor in factors() {
        let mut product = factor.to_vec();
        while let Some(other) = waiting[place(&product)].take() {
            product = product_of_two(&fourier, &other, &product);
        }
        let index = place(&product);
        waiting[index] = Some(product);
    }
    let rising = waiting.into_iter().flatten();
    let product = rising.reduce(|short, long| product_of_two(&fourier, &short, &long));
    product.unwrap_or(vec![Modular::new(1)])
}

/// A degree that is a power of two needs no longer a cycle than itself.
fn product_of_two<M: Modulus>(
    fourier: &Fourier<M>,
    one: &[Modular<M>],
    other: &[Modular<M>],
) -> Vec<Modular<M>> {
    if one.len().min(other.len()) <= FEW_TERMS {
        return convolve(one, other);
    }
    let degree = one.len() + other.len() - 2;
    let cycle = cycle_for(degree);
    let mut product = resized(fourier.product(one, &fourier.spectrum(other, cycle)), degree + 1);
    if degree == cycle {
        // The highest term has wrapped round.
        let lowest = one[0] * other[0];
        (product[0], product[degree]) = (lowest, product[0] - lowest);
    }
    product
}
