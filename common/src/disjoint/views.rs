//! What `{:?}` prints. A view that needs private fields stands beside its type.

use super::DisjointSets;
use std::collections::BTreeSet;
use std::fmt::{self, Debug};

/// The groups: `[{0, 2}, {1}]`.
impl Debug for DisjointSets {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut groups = self.clone().groups();
        groups.sort_unstable();
        f.debug_list().entries(groups.into_iter().map(BTreeSet::from_iter)).finish()
    }
}
