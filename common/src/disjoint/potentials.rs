//! Disjoint sets in which each member knows its value less its parent's. Tested against relabelling.

use crate::numbers::Number;

/// Unknown values, of which differences are learnt. Each operation takes nearly O(1) on average.
/// There must be fewer than 2^32 values.
///
/// Every difference that follows from the records must fit `T`, either way round, so an integer type
/// must be signed. If one does not, a build with overflow checks may panic, and one without works
/// modulo the type's size, where `record` may miss a contradiction. `i128` holds any chain of `i64`s.
/// Floats are compared exactly, so 0.1 and 0.2 contradict 0.3: use integers or a `Fraction`.
///
/// ```
/// let mut ages = common::disjoint::PotentialSets::new(4);
/// assert!(ages.record(0, 1, 5) && ages.record(1, 2, -2) && !ages.record(0, 2, 9));
/// assert_eq!((ages.difference(2, 0), ages.difference(0, 3)), (Some(-3), None));
/// ```
#[doc(alias = "WeightedUnionFind", alias = "WeightedDsu")]
#[derive(Clone, Debug)]
pub struct PotentialSets<T> {
    /// Each member's parent, and its value less the parent's. A leader is its own parent.
    links: Vec<(u32, T)>,
    sizes: Vec<u32>,
}

impl<T: Number> PotentialSets<T> {
    /// With nothing known. O(n).
    pub fn new(count: usize) -> Self {
        let links = (0..count as u32).map(|member| (member, T::from_small(0))).collect();
        Self { links, sizes: vec![1; count] }
    }

    /// Records that `one`'s value less `other`'s is this. If that contradicts what is known, it
    /// records nothing and gives `false`.
    ///
    /// # Panics
    /// If the difference is NaN.
    pub fn record(&mut self, one: usize, other: usize, difference: T) -> bool {
        assert!(difference.eq(&difference), "the difference is NaN");
        let ((first, above_first), (second, above_second)) = (self.leader(one), self.leader(other));
        if first == second {
            return above_first - above_second == difference;
        }
        // Each step is a difference of two members, and so fits.
        let between_leaders = difference - above_first + above_second;
        let (smaller, larger, difference) = if self.sizes[first] < self.sizes[second] {
            (first, second, between_leaders)
        } else {
            (second, first, T::from_small(0) - between_leaders)
        };
        self.links[smaller] = (larger as u32, difference);
        self.sizes[larger] += self.sizes[smaller];
        true
    }

    /// `one`'s value less `other`'s, if that follows from what is known.
    pub fn difference(&mut self, one: usize, other: usize) -> Option<T> {
        let ((first, above_first), (second, above_second)) = (self.leader(one), self.leader(other));
        (first == second).then(|| above_first - above_second)
    }

    /// A member's leader, and its value less the leader's.
    fn leader(&mut self, mut member: usize) -> (usize, T) {
        let mut total = T::from_small(0);
        while self.links[member].0 as usize != member {
            let (parent, step) = self.links[member].clone();
            let (grandparent, next_step) = self.links[parent as usize].clone();
            self.links[member] = (grandparent, step + next_step);
            (member, total) = (grandparent as usize, total + self.links[member].1.clone());
        }
        (member, total)
    }
}
