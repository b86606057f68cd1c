//! The monotone queue. Tested against scanning each window.

use std::cmp::Reverse;
use std::collections::VecDeque;

/// The least item of each of `items.windows(width)`. O(n). For a window that grows and shrinks as you
/// go, use `ordered::FoldQueue`.
///
/// # Panics
/// If the width is 0, or an item is NaN.
#[doc(alias = "sliding_window_minimum")]
pub fn window_minima<T: PartialOrd + Clone>(items: &[T], width: usize) -> Vec<T> {
    assert!(width > 0, "a window must have a width");
    // The indices of the window's items that no later one is below.
    let (mut candidates, mut minima) = (VecDeque::new(), Vec::new());
    for (index, item) in items.iter().enumerate() {
        assert!(item.partial_cmp(item).is_some(), "an item is NaN");
        while candidates.back().is_some_and(|&last: &usize| items[last] >= *item) {
            candidates.pop_back();
        }
        candidates.push_back(index);
        if index - candidates[0] == width {
            candidates.pop_front();
        }
        if index + 1 >= width {
            minima.push(items[candidates[0]].clone());
        }
    }
    minima
}

/// The greatest item of each of `items.windows(width)`. O(n).
///
/// # Panics
/// If the width is 0, or an item is NaN.
#[doc(alias = "sliding_window_maximum")]
pub fn window_maxima<T: PartialOrd + Clone>(items: &[T], width: usize) -> Vec<T> {
    let reversed = Vec::from_iter(items.iter().map(Reverse));
    window_minima(&reversed, width).into_iter().map(|Reverse(item)| item.clone()).collect()
}
