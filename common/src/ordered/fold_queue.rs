//! A queue of two stacks. Tested against folding a `VecDeque`.

/// A queue that knows the fold of all its items, by any associative operation. Each operation takes
/// O(1) on average. `combine` must cope with any run of items that are in the queue together.
///
/// ```
/// let mut window = common::ordered::FoldQueue::new(common::numbers::gcd);
/// [5, 12, 18].into_iter().for_each(|item| window.push(item));
/// assert_eq!((window.pop(), window.fold()), (Some(5), Some(6)));
/// ```
#[doc(alias = "SWAG")]
#[derive(Clone)]
pub struct FoldQueue<T, F> {
    /// The older items, oldest last, each with the fold from it to the newest of these.
    older: Vec<(T, T)>,
    newer: Vec<T>,
    fold_of_newer: Option<T>,
    combine: F,
}

impl<T: Clone, F: Fn(T, T) -> T> FoldQueue<T, F> {
    /// An empty queue.
    pub fn new(combine: F) -> Self {
        Self { older: Vec::new(), newer: Vec::new(), fold_of_newer: None, combine }
    }

    /// How many items it has.
    pub fn len(&self) -> usize {
        self.older.len() + self.newer.len()
    }

    /// Whether it has no items.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The item at the front.
    pub fn front(&self) -> Option<&T> {
        self.older.last().map(|(item, _)| item).or(self.newer.first())
    }

    /// Takes every item out.
    pub fn clear(&mut self) {
        self.older.clear();
        self.newer.clear();
        self.fold_of_newer = None;
    }

    /// Adds an item at the back.
    pub fn push(&mut self, item: T) {
        self.fold_of_newer = self.joined(self.fold_of_newer.clone(), Some(item.clone()));
        self.newer.push(item);
    }

    /// Takes the item at the front.
    pub fn pop(&mut self) -> Option<T> {
        if self.older.is_empty() {
            self.fold_of_newer = None;
            while let Some(item) = self.newer.pop() {
                let onward = self.joined(Some(item.clone()), self.fold_of_older())?;
                self.older.push((item, onward));
            }
        }
        self.older.pop().map(|(item, _)| item)
    }

    /// The items combined from front to back, or `None` if there are none.
    pub fn fold(&self) -> Option<T> {
        self.joined(self.fold_of_older(), self.fold_of_newer.clone())
    }

    fn fold_of_older(&self) -> Option<T> {
        self.older.last().map(|(_, onward)| onward.clone())
    }

    fn joined(&self, left: Option<T>, right: Option<T>) -> Option<T> {
        match (left, right) {
            (Some(left), Some(right)) => Some((self.combine)(left, right)),
            (left, right) => left.or(right),
        }
    }
}

impl<T: Clone, F: Fn(T, T) -> T> Extend<T> for FoldQueue<T, F> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        for item in items {
            self.push(item);
        }
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use std::fmt::{self, Debug};

    /// The items from front to back: `[5, 1, 4]`.
    impl<T: Debug, F> Debug for FoldQueue<T, F> {
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let older = self.older.iter().rev().map(|(item, _)| item);
            f.debug_list().entries(older.chain(&self.newer)).finish()
        }
    }
}
