//! Union by size with no shortening of paths, so that a join changes one link. Tested against copies.

/// Sets whose joins can be undone, last first. Each operation takes O(log n), and undoing O(1) a join.
#[doc(alias = "RollbackDsu", alias = "RollbackUnionFind")]
#[derive(Clone)]
pub struct UndoableSets {
    parents: Vec<u32>,
    sizes: Vec<u32>,
    /// The leaders that were put below another, in order.
    history: Vec<u32>,
}

impl UndoableSets {
    /// Each number in a set of its own. O(n).
    ///
    /// # Panics
    /// On 2^32 numbers or more.
    pub fn new(count: usize) -> Self {
        let end = u32::try_from(count).expect("there must be fewer than 2^32 members");
        Self { parents: (0..end).collect(), sizes: vec![1; count], history: Vec::new() }
    }

    /// The member that stands for this one's set.
    #[doc(alias = "find", alias = "root")]
    pub fn leader(&self, mut member: usize) -> usize {
        while self.parents[member] as usize != member {
            member = self.parents[member] as usize;
        }
        member
    }

    /// Joins the sets of two members, and tells whether they were apart.
    #[doc(alias = "merge", alias = "unite")]
    pub fn union(&mut self, one: usize, other: usize) -> bool {
        let (mut smaller, mut larger) = (self.leader(one), self.leader(other));
        if smaller == larger {
            return false;
        }
        if self.sizes[smaller] > self.sizes[larger] {
            (smaller, larger) = (larger, smaller);
        }
        self.parents[smaller] = larger as u32;
        self.sizes[larger] += self.sizes[smaller];
        self.history.push(smaller as u32);
        true
    }

    /// Whether two members are in one set.
    pub fn same(&self, one: usize, other: usize) -> bool {
        self.leader(one) == self.leader(other)
    }

    /// How many members this one's set has.
    pub fn size(&self, member: usize) -> usize {
        self.sizes[self.leader(member)] as usize
    }

    /// How many sets there are.
    pub fn count(&self) -> usize {
        self.parents.len() - self.history.len()
    }

    /// A mark to roll back to.
    pub fn checkpoint(&self) -> usize {
        self.history.len()
    }

    /// Undoes every join since a checkpoint. Rolling back past a checkpoint spoils it, and later joins
    /// may hide that.
    ///
    /// # Panics
    /// If more than that has been undone already.
    pub fn roll_back(&mut self, checkpoint: usize) {
        assert!(checkpoint <= self.history.len(), "that checkpoint has been rolled back past");
        for smaller in self.history.drain(checkpoint..).rev() {
            let larger = std::mem::replace(&mut self.parents[smaller as usize], smaller);
            self.sizes[larger as usize] -= self.sizes[smaller as usize];
        }
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use std::fmt::{self, Debug};

    /// The groups: `[{0, 2}, {1}]`.
    impl Debug for UndoableSets {
        #[inline]
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let mut sets = crate::disjoint::DisjointSets::new(self.parents.len());
            for (member, &parent) in self.parents.iter().enumerate() {
                sets.union(member, parent as usize);
            }
            sets.fmt(f)
        }
    }
}
