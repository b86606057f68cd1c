//! Cyclic products under any modulus: by its own roots of unity if it has enough, or else by those of
//! three primes.

use super::three_primes::{self, BASE};
use crate::modular::vectors::{supports, Transform};
use crate::modular::{Modular, Modulus};
use std::marker::PhantomData;

/// A polynomial's values, under each prime. It may be a product of two, or a sum of two products.
pub(super) type Spectrum = Vec<Vec<u32>>;

pub(super) struct Fourier<M>(Vec<Transform>, PhantomData<M>);

/// The shortest cycle that holds so many terms.
pub(super) fn cycle_for(terms: usize) -> usize {
    terms.next_power_of_two().max(Transform::SHORTEST)
}

impl<M: Modulus> Fourier<M> {
    /// For products of up to so many terms.
    pub fn new(terms: usize) -> Self {
        let (modulus, longest) = (M::get(), cycle_for(terms));
        if supports(modulus) && modulus as usize % longest == 1 && M::is_prime() {
            return Self(vec![Transform::new(modulus, longest)], PhantomData);
        }
        Self(three_primes::transforms(longest), PhantomData)
    }

    /// The spectrum of a polynomial of up to `cycle` terms.
    pub fn spectrum(&self, terms: &[Modular<M>], cycle: usize) -> Spectrum {
        let numbers = || terms.iter().map(|term| term.val());
        self.0.iter().map(|transform| three_primes::spectrum(transform, numbers(), cycle)).collect()
    }

    pub fn times(&self, mut one: Spectrum, other: &Spectrum) -> Spectrum {
        for ((transform, values), factors) in self.0.iter().zip(&mut one).zip(other) {
            transform.multiply(values, factors);
        }
        one
    }

    pub fn plus(&self, mut one: Spectrum, other: &Spectrum) -> Spectrum {
        for ((transform, sums), values) in self.0.iter().zip(&mut one).zip(other) {
            for (sum, &value) in sums.iter_mut().zip(values) {
                *sum = (*sum + value).min((*sum + value).wrapping_sub(transform.prime));
            }
        }
        one
    }

    pub fn terms(&self, mut spectrum: Spectrum) -> Vec<Modular<M>> {
        for (transform, values) in self.0.iter().zip(&mut spectrum) {
            transform.backward(values);
        }
        if spectrum.len() == 1 {
            return spectrum.swap_remove(0).into_iter().map(Modular::raw).collect();
        }
        let term = |(low, high)| M::reduce(u64::from(low) + BASE * u64::from(M::reduce(high)));
        three_primes::combined(&spectrum).map(term).map(Modular::raw).collect()
    }

    /// The cyclic product of a polynomial with one whose spectrum is known.
    pub fn product(&self, terms: &[Modular<M>], other: &Spectrum) -> Vec<Modular<M>> {
        self.terms(self.times(self.spectrum(terms, other[0].len()), other))
    }
}
