//! Connectivity while edges come and go, by a timeline of joins. Tested against a search at each question.

use crate::disjoint::{Timeline, UndoableSets};

/// An undirected graph whose edges are added and removed, and whose questions are answered at the end.
/// To keep more than the components, such as a sum for each, use a [`Timeline`].
///
/// ```
/// let mut graph = common::graphs::OfflineConnectivity::new(3);
/// graph.add_edge(0, 1);
/// graph.ask((0, 1));
/// graph.remove_edge(1, 0);
/// graph.ask((0, 1));
/// assert_eq!(graph.answer(|sets, (one, other)| sets.same(one, other)), [true, false]);
/// ```
#[doc(alias = "DynamicConnectivity", alias = "OfflineDynamicConnectivity")]
#[derive(Clone)]
#[cfg_attr(feature = "views", derive(Debug))]
pub struct OfflineConnectivity<Question> {
    vertices: usize,
    timeline: Timeline<(usize, usize), Question>,
}

impl<Question> OfflineConnectivity<Question> {
    /// A graph with no edges. O(1).
    pub fn new(vertices: usize) -> Self {
        Self { vertices, timeline: Timeline::new() }
    }

    /// Adds an edge, which may be a loop or a repeat. O(1).
    ///
    /// # Panics
    /// If an end is not below n.
    #[track_caller]
    pub fn add_edge(&mut self, one: usize, other: usize) {
        let vertices = self.vertices;
        assert!(one.max(other) < vertices, "the edge ({one}, {other}) leaves 0..{vertices}");
        self.timeline.add((one.min(other), one.max(other)));
    }

    /// Removes one edge between two vertices, and tells whether there was any. O(1).
    pub fn remove_edge(&mut self, one: usize, other: usize) -> bool {
        self.timeline.remove(&(one.min(other), one.max(other)))
    }

    /// Notes a question about the graph as it is now. It may be any value, such as `()`. O(1).
    pub fn ask(&mut self, question: Question) {
        self.timeline.ask(question);
    }

    /// Calls `answer` for each question in turn, with the components as they were then.
    /// O(n + q + m log q log n) for m edges and q questions.
    pub fn answer<A>(self, mut answer: impl FnMut(&UndoableSets, Question) -> A) -> Vec<A> {
        self.timeline.replay(
            &mut UndoableSets::new(self.vertices),
            |sets, &(one, other)| {
                let before = sets.checkpoint();
                sets.union(one, other);
                before
            },
            |sets, before| sets.roll_back(before),
            |sets, question| answer(sets, question),
        )
    }
}
