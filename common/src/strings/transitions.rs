//! The edges of an automaton, in memory that does not depend on the alphabet.

/// Each state's edges lie together, in room that doubles when it is full.
#[derive(Clone, Default)]
pub(super) struct Transitions {
    /// For each state, where its edges start and how many there are.
    spans: Vec<(u32, u32)>,
    edges: Vec<(u8, u32)>,
}

impl Transitions {
    /// Adds a state with no edges, or with a copy of another's.
    pub fn add_state(&mut self, like: Option<usize>) -> usize {
        let span = like.map_or((0, 0), |state| self.copy(self.spans[state], 0));
        self.spans.push(span);
        self.spans.len() - 1
    }

    /// Copies edges to the end, with room for more.
    fn copy(&mut self, (start, count): (u32, u32), more: u32) -> (u32, u32) {
        let end = self.edges.len();
        self.edges.extend_from_within(start as usize..(start + count) as usize);
        self.edges.resize(end + (count + more).next_power_of_two() as usize, (0, 0));
        assert!(u32::try_from(self.edges.len()).is_ok(), "the text is too long for an automaton");
        (end as u32, count)
    }

    #[inline]
    pub fn of(&self, state: usize) -> &[(u8, u32)] {
        let (start, count) = self.spans[state];
        &self.edges[start as usize..(start + count) as usize]
    }

    #[inline]
    pub fn get(&self, state: usize, letter: u8) -> Option<usize> {
        self.of(state).iter().find(|edge| edge.0 == letter).map(|edge| edge.1 as usize)
    }

    /// The letter of an edge between two states.
    #[cfg(feature = "views")]
    #[inline]
    pub fn letter_between(&self, state: usize, target: usize) -> Option<u8> {
        self.of(state).iter().find(|edge| edge.1 as usize == target).map(|edge| edge.0)
    }

    /// The state must have no edge with this letter yet.
    #[inline]
    pub fn add_edge(&mut self, state: usize, letter: u8, target: usize) {
        let (mut start, count) = self.spans[state];
        if count == 0 || count.is_power_of_two() {
            start = self.copy((start, count), 1).0;
        }
        self.edges[(start + count) as usize] = (letter, target as u32);
        self.spans[state] = (start, count + 1);
    }

    /// Changes an edge's target if it is `old`, and tells whether it was.
    #[inline]
    pub fn redirect(&mut self, state: usize, letter: u8, old: usize, new: usize) -> bool {
        let found = self.of(state).iter().position(|&edge| edge == (letter, old as u32));
        found.map(|index| self.edges[self.spans[state].0 as usize + index].1 = new as u32).is_some()
    }
}
