//! Union by size, with paths halved. Tested against relabelling.

/// Sets that are joined. Each operation takes nearly O(1) on average.
#[doc(alias = "Dsu", alias = "DSU", alias = "UnionFind")]
#[derive(Clone)]
pub struct DisjointSets {
    /// A leader is its own.
    parents: Vec<u32>,
    sizes: Vec<u32>,
    count: usize,
}

impl DisjointSets {
    /// Each number in a set of its own. O(n).
    ///
    /// # Panics
    /// On 2^32 numbers or more.
    pub fn new(count: usize) -> Self {
        let end = u32::try_from(count).expect("there must be fewer than 2^32 members");
        Self { parents: (0..end).collect(), sizes: vec![1; count], count }
    }

    /// The member that stands for this one's set.
    #[doc(alias = "find", alias = "root")]
    pub fn leader(&mut self, mut member: usize) -> usize {
        while self.parents[member] as usize != member {
            self.parents[member] = self.parents[self.parents[member] as usize];
            member = self.parents[member] as usize;
        }
        member
    }

    /// Joins the sets of two members, and tells whether they were apart.
    #[doc(alias = "merge", alias = "unite")]
    pub fn union(&mut self, one: usize, other: usize) -> bool {
        let (mut larger, mut smaller) = (self.leader(one), self.leader(other));
        if larger == smaller {
            return false;
        }
        if self.sizes[larger] < self.sizes[smaller] {
            (larger, smaller) = (smaller, larger);
        }
        self.parents[smaller] = larger as u32;
        self.sizes[larger] += self.sizes[smaller];
        self.count -= 1;
        true
    }

    /// Whether two members are in one set.
    #[doc(alias = "connected")]
    pub fn same(&mut self, one: usize, other: usize) -> bool {
        self.leader(one) == self.leader(other)
    }

    /// How many members this one's set has.
    pub fn size(&mut self, member: usize) -> usize {
        let leader = self.leader(member);
        self.sizes[leader] as usize
    }

    /// How many sets there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// The members of each set, in order. O(n).
    pub fn groups(&mut self) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.parents.len()];
        for member in 0..self.parents.len() {
            groups[self.leader(member)].push(member);
        }
        groups.retain(|group| !group.is_empty());
        groups
    }
}
