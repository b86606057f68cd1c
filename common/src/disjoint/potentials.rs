//! Disjoint sets in which each member knows its value less its parent's. Tested against relabelling.

use super::rounded::Rounded;
use crate::numbers::{from_f64, from_i128, integer_bits, is_float, to_f64, to_i128, Number};
use std::ops::{Add, Sub};

const OVERFLOW: &str = "a difference overflows i128";

/// Unknown values, of which differences are learnt. Each operation takes nearly O(1) on average.
///
/// Built-in integers, signed or not, are added up in `i128`, so only a difference that is asked for has
/// to fit `T`. With a 128-bit type, it may panic on any difference that does not fit an `i128`.
///
/// Floats contradict each other only by more than rounding, so 0.1 and 0.2 agree with 0.3. A whole
/// number or a decimal of up to 12 digits is taken to be exact, and any other to be off by up to 1e-15 of
/// itself; for an `f32` that is 3 digits and 5e-7. Those errors add up over the records that link the two
/// values to their set's leader.
#[doc(alias = "WeightedUnionFind", alias = "WeightedDsu")]
#[derive(Clone)]
pub struct PotentialSets<T>(Kind<T>);

#[derive(Clone)]
enum Kind<T> {
    Integers(Forest<Checked>),
    Floats(Forest<Rounded>),
    Other(Forest<T>),
}

impl<T: Number> PotentialSets<T> {
    /// Members of whose values nothing is known yet. O(n).
    ///
    /// # Panics
    /// On 2^32 values or more.
    pub fn new(count: usize) -> Self {
        Self(if integer_bits::<T>().is_some() {
            Kind::Integers(Forest::new(count, Checked(0)))
        } else if is_float::<T>() {
            Kind::Floats(Forest::new(count, Rounded::default()))
        } else {
            Kind::Other(Forest::new(count, T::from_small(0)))
        })
    }

    /// Records that `one`'s value less `other`'s is this. If that contradicts what is known, it
    /// records nothing and gives `false`.
    ///
    /// # Panics
    /// If the difference is NaN, infinite, or a `u128` of 2^127 or more.
    pub fn record(&mut self, one: usize, other: usize, difference: T) -> bool {
        assert!(difference.eq(&difference), "the difference is NaN");
        match &mut self.0 {
            Kind::Integers(forest) => {
                let claim = to_i128(difference).expect(OVERFLOW);
                forest.join(one, other, Checked(claim)).map_or(true, |known| known.0 == claim)
            }
            Kind::Floats(forest) => {
                let (claim, epsilon) = to_f64(difference).expect("the type is a float");
                assert!(claim.is_finite(), "the difference is infinite");
                let known = forest.join(one, other, Rounded::new(claim, epsilon));
                known.map_or(true, |known| known.may_equal(claim, epsilon))
            }
            Kind::Other(forest) => {
                let known = forest.join(one, other, difference.clone());
                known.map_or(true, |known| known == difference)
            }
        }
    }

    /// `one`'s value less `other`'s, if that follows from what is known.
    ///
    /// # Panics
    /// If it does not fit `T`, as a negative one does not fit an unsigned type.
    pub fn difference(&mut self, one: usize, other: usize) -> Option<T> {
        let fitted = match &mut self.0 {
            Kind::Integers(forest) => from_i128(forest.difference(one, other)?.0),
            Kind::Floats(forest) => from_f64(forest.difference(one, other)?.value()),
            Kind::Other(forest) => Some(forest.difference(one, other)?),
        };
        Some(fitted.expect("the difference does not fit its type"))
    }
}

/// An integer that panics on overflow in a judge's build too.
#[derive(Clone)]
struct Checked(i128);

impl Add for Checked {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.checked_add(other.0).expect(OVERFLOW))
    }
}

impl Sub for Checked {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.checked_sub(other.0).expect(OVERFLOW))
    }
}

#[derive(Clone)]
struct Forest<P> {
    /// Each member's parent, and its value less the parent's. A leader is its own parent.
    links: Vec<(u32, P)>,
    sizes: Vec<u32>,
    zero: P,
}

impl<P: Clone + Add<Output = P> + Sub<Output = P>> Forest<P> {
    fn new(count: usize, zero: P) -> Self {
        let end = u32::try_from(count).expect("there must be fewer than 2^32 members");
        let links = (0..end).map(|member| (member, zero.clone())).collect();
        Self { links, sizes: vec![1; count], zero }
    }

    /// Joins two members' sets at this difference. If they are one set, it gives the known difference.
    fn join(&mut self, one: usize, other: usize, difference: P) -> Option<P> {
        let ((first, above_first), (second, above_second)) = (self.leader(one), self.leader(other));
        if first == second {
            return Some(above_first - above_second);
        }
        // Each step is a difference of two members, and so fits.
        let between_leaders = difference - above_first + above_second;
        let (smaller, larger, difference) = if self.sizes[first] < self.sizes[second] {
            (first, second, between_leaders)
        } else {
            (second, first, self.zero.clone() - between_leaders)
        };
        self.links[smaller] = (larger as u32, difference);
        self.sizes[larger] += self.sizes[smaller];
        None
    }

    fn difference(&mut self, one: usize, other: usize) -> Option<P> {
        let ((first, above_first), (second, above_second)) = (self.leader(one), self.leader(other));
        (first == second).then(|| above_first - above_second)
    }

    /// A member's leader, and its value less the leader's.
    fn leader(&mut self, mut member: usize) -> (usize, P) {
        let mut total = self.zero.clone();
        while self.links[member].0 as usize != member {
            let (parent, step) = self.links[member].clone();
            let (grandparent, next_step) = self.links[parent as usize].clone();
            self.links[member] = (grandparent, step + next_step);
            (member, total) = (grandparent as usize, total + self.links[member].1.clone());
        }
        (member, total)
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use std::collections::BTreeMap;
    use std::fmt::{self, Debug};
    use std::num::Wrapping;

    /// The groups, with each member's value less that of the first: `[{0: 0, 2: -5}, {1: 0}]`. A difference of
    /// integers is shown even if it does not fit `T`, and wraps if it does not fit an `i128`.
    impl<T: Number + Debug> Debug for PotentialSets<T> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            match &self.0 {
                Kind::Integers(Forest { links, sizes, .. }) => {
                    let links =
                        links.iter().map(|(parent, step)| (*parent, Wrapping(step.0))).collect();
                    Forest { links, sizes: sizes.clone(), zero: Wrapping(0) }
                        .groups(|it| it.0)
                        .fmt(f)
                }
                Kind::Floats(forest) => {
                    let narrowed = |it: Rounded| from_f64::<T>(it.unchecked_value());
                    forest.clone().groups(|it| narrowed(it).expect("the type is a float")).fmt(f)
                }
                Kind::Other(forest) => forest.clone().groups(|it| it).fmt(f),
            }
        }
    }

    impl<P: Clone + Add<Output = P> + Sub<Output = P>> Forest<P> {
        fn groups<V>(mut self, shown: impl Fn(P) -> V) -> Vec<BTreeMap<usize, V>> {
            let (mut groups, mut firsts) = (Vec::new(), BTreeMap::new());
            for member in 0..self.links.len() {
                let (leader, value) = self.leader(member);
                let (group, first) = firsts.entry(leader).or_insert_with(|| {
                    groups.push(BTreeMap::new());
                    (groups.len() - 1, value.clone())
                });
                groups[*group].insert(member, shown(value - first.clone()));
            }
            groups
        }
    }
}
