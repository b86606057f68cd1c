//! What `{:?}` prints. A view that needs private fields stands beside its type.

use super::IntegerSet;
use std::fmt::{self, Debug};

/// The members: `{1, 5}`.
impl Debug for IntegerSet {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
