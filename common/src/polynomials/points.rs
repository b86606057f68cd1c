//! Between coefficients and values, by a tree of products. Tested against Horner's rule.

use super::convolve;
use super::fourier::{cycle_for, Fourier, Spectrum};
use super::product::{derivative, resized, reversed};
use super::series::series_quotient;
use crate::modular::{Modular, Modulus};

/// Up to this many points are worked on one by one.
const LEAF: usize = 8;
/// With up to so many terms, Horner's rule at each point is faster.
const FEW_TERMS: usize = 64;

/// The value at one point. O(n).
pub fn evaluate<M: Modulus>(polynomial: &[Modular<M>], point: Modular<M>) -> Modular<M> {
    polynomial.iter().rfold(Modular::raw(0), |value, term| value * point + term)
}

/// The value at each of m points. O(n log n + m log^2 m).
///
/// # Panics
/// If n or m is over 2^25.
#[doc(alias = "multipoint_evaluation")]
pub fn evaluate_at_all<M: Modulus>(
    polynomial: &[Modular<M>],
    points: &[Modular<M>],
) -> Vec<Modular<M>> {
    if polynomial.len() <= FEW_TERMS {
        return points.iter().map(|&point| evaluate(polynomial, point)).collect();
    }
    let fourier = Fourier::new(points.len());
    Tree::new(&fourier, points).values(&fourier, polynomial)
}

/// The polynomial of n terms that has these values at these n points. O(n log^2 n).
///
/// # Panics
/// Unless there is a value for each point, the points differ, the modulus is prime, and n is at most 2^25.
#[doc(alias = "lagrange_interpolation")]
pub fn interpolate<M: Modulus>(points: &[Modular<M>], values: &[Modular<M>]) -> Vec<Modular<M>> {
    assert_eq!(points.len(), values.len(), "each point needs a value");
    Modular::<M>::require_prime_modulus();
    let fourier = Fourier::new(points.len());
    let tree = Tree::new(&fourier, points);
    // Lagrange's weights are the values over these slopes. One inverse serves for all.
    let slopes = tree.values(&fourier, &derivative(&tree.product));
    let (mut weights, mut before) = (values.to_vec(), Modular::raw(1));
    for (weight, slope) in weights.iter_mut().zip(&slopes) {
        (*weight, before) = (*weight * before, before * slope);
    }
    assert!(before.val() != 0, "the points must differ");
    let mut inverse = before.reciprocal();
    for (weight, slope) in weights.iter_mut().zip(&slopes).rev() {
        (*weight, inverse) = (*weight * inverse, inverse * slope);
    }
    tree.weighted_sum(&fourier, &weights)
}

struct Tree<'a, M> {
    points: &'a [Modular<M>],
    /// The product of `x - point` over the points.
    product: Vec<Modular<M>>,
    /// The two subtrees, each with the spectrum of its product.
    halves: Option<Box<[(Self, Spectrum); 2]>>,
}

impl<'a, M: Modulus> Tree<'a, M> {
    fn new(fourier: &Fourier<M>, points: &'a [Modular<M>]) -> Self {
        let (count, one) = (points.len(), Modular::new(1));
        if count <= LEAF {
            let product =
                points.iter().fold(vec![one], |product, &point| convolve(&[-point, one], &product));
            return Self { points, product, halves: None };
        }
        let cycle = cycle_for(count);
        let halves = [&points[..cycle / 2], &points[cycle / 2..]].map(|points| {
            let half = Self::new(fourier, points);
            let spectrum = fourier.spectrum(&half.product, cycle);
            (half, spectrum)
        });
        let mut product =
            resized(fourier.terms(fourier.times(halves[0].1.clone(), &halves[1].1)), count + 1);
        if count == cycle {
            // The highest term has wrapped round.
            (product[0], product[count]) = (product[0] - one, one);
        }
        Self { points, product, halves: Some(Box::new(halves)) }
    }

    fn values(&self, fourier: &Fourier<M>, polynomial: &[Modular<M>]) -> Vec<Modular<M>> {
        let quotient =
            series_quotient(&reversed(polynomial), &reversed(&self.product), polynomial.len());
        let mut values = Vec::with_capacity(self.points.len());
        self.descend(fourier, &resized(reversed(&quotient), self.points.len()), &mut values);
        values
    }

    /// `fraction` is the terms from `x^-count` to `x^-1` of the polynomial over this tree's product.
    fn descend(&self, fourier: &Fourier<M>, fraction: &[Modular<M>], values: &mut Vec<Modular<M>>) {
        let count = self.points.len();
        let Some([left, right]) = self.halves.as_deref() else {
            let whole = convolve(fraction, &self.product);
            return values
                .extend(self.points.iter().map(|&point| evaluate(&whole[count..], point)));
        };
        let spectrum = fourier.spectrum(fraction, cycle_for(count));
        for ((half, _), (other, factor)) in [(left, right), (right, left)] {
            let product = fourier.terms(fourier.times(spectrum.clone(), factor));
            half.descend(fourier, &product[other.points.len()..count], values);
        }
    }

    /// The sum of `weight * product / (x - point)`.
    fn weighted_sum(&self, fourier: &Fourier<M>, weights: &[Modular<M>]) -> Vec<Modular<M>> {
        let count = self.points.len();
        let Some([left, right]) = self.halves.as_deref() else {
            let mut sum = resized(Vec::new(), count);
            for (&point, &weight) in self.points.iter().zip(weights) {
                let mut term = Modular::raw(0);
                for degree in (0..count).rev() {
                    term = term * point + self.product[degree + 1];
                    sum[degree] += term * weight;
                }
            }
            return sum;
        };
        let part = |half: &Self, weights, factor| {
            fourier.times(
                fourier.spectrum(&half.weighted_sum(fourier, weights), cycle_for(count)),
                factor,
            )
        };
        let (first, last) = weights.split_at(left.0.points.len());
        let sum = fourier.plus(part(&left.0, first, &right.1), &part(&right.0, last, &left.1));
        resized(fourier.terms(sum), count)
    }
}
