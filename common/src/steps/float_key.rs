//! A float that has a total order. Tested against comparing the floats.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

/// A float for a `BinaryHeap`, a map, a set, `sort` or `max`. Zero and minus zero are equal.
///
/// # Panics
/// If it is NaN when it is compared.
#[doc(alias = "OrderedFloat", alias = "OrdF64", alias = "NotNan")]
#[derive(Clone, Copy, Debug, Default)]
pub struct FloatKey(pub f64);

impl Ord for FloatKey {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.partial_cmp(&other.0).expect("a FloatKey is NaN")
    }
}

impl PartialOrd for FloatKey {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for FloatKey {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for FloatKey {}

impl Hash for FloatKey {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Adding zero turns minus zero into zero.
        (self.0 + 0.0).to_bits().hash(state);
    }
}
