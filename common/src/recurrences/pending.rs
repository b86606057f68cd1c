//! Finds a recurrence that reaches its own key. Submissions leave this out.

use std::collections::HashSet;
use std::fmt::Debug;
use std::hash::Hash;

/// The keys whose values are being computed, outermost first.
pub(crate) struct Pending<Id>(Vec<Id>);

impl<Id: Hash + Eq> Pending<Id> {
    pub fn new() -> Self {
        Self(Vec::new())
    }

    /// Adds a key, or panics with the one at which a cycle closes. Comparing with just one earlier
    /// key, at a depth that doubles, finds any cycle within a few turns of it (Brent).
    #[inline]
    pub fn enter<Key: Debug>(&mut self, id: Id, key_of: impl Fn(&Id) -> Key) {
        let checkpoint = self.0.len().checked_ilog2().map(|doublings| (1 << doublings) - 1);
        if checkpoint.is_some_and(|depth: usize| self.0[depth] == id) {
            let mut seen = HashSet::new();
            let first = self.0.iter().find(|&earlier| !seen.insert(earlier)).unwrap_or(&id);
            panic!("the recurrence reaches its own key {:?} while computing it", key_of(first));
        }
        self.0.push(id);
    }

    #[inline]
    pub fn leave(&mut self) {
        self.0.pop();
    }
}
