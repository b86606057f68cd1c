//! What `{:?}` prints. A view that needs private fields stands beside its type.

use super::{CentroidPart, RootedTree};
use std::fmt::{self, Debug};

/// The parents: `RootedTree { parents: [None, Some(0)] }`.
impl Debug for RootedTree {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("RootedTree").field("parents", &self.parents).finish()
    }
}

/// The path of the centroid alone, and the others by branch:
/// `CentroidPart { centroid: 1, own: 0, branches: [[4], [7, 9]] }`.
impl<T: Debug> Debug for CentroidPart<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("CentroidPart")
            .field("centroid", &self.centroid)
            .field("own", &self.paths[0])
            .field("branches", &Vec::from_iter(self.branches()))
            .finish()
    }
}
