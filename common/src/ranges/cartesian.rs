//! The Cartesian tree. Tested against splitting at the minimum.

/// Each item's parent in the tree whose root is the first least item, and whose two subtrees are the
/// same trees of the items on each side of it. O(n).
///
/// # Panics
/// If an item is NaN.
pub fn cartesian_tree<T: PartialOrd>(items: &[T]) -> Vec<Option<usize>> {
    let mut parents = Vec::with_capacity(items.len());
    // The path from the root down the right side.
    let mut spine: Vec<usize> = Vec::new();
    for (index, item) in items.iter().enumerate() {
        assert!(item.partial_cmp(item).is_some(), "an item is NaN");
        let mut left_child = None;
        while spine.last().is_some_and(|&last| items[last] > *item) {
            left_child = spine.pop();
        }
        if let Some(child) = left_child {
            parents[child] = Some(index);
        }
        parents.push(spine.last().copied());
        spine.push(index);
    }
    parents
}
