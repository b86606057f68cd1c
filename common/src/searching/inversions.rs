//! Counting inversions by merge sort. Tested against trying every pair.

/// How many pairs of items have the greater before the less. That is the fewest swaps of neighbours
/// that sort them. O(n log n).
///
/// # Panics
/// If two items cannot be compared, as with NaN.
#[doc(alias = "inversions", alias = "inversion_number")]
pub fn count_inversions<T: PartialOrd>(items: &[T]) -> usize {
    sort_and_count(&mut Vec::from_iter(items), &mut Vec::new())
}

/// `left` is room for a copy of the first half.
fn sort_and_count<'a, T: PartialOrd>(items: &mut [&'a T], left: &mut Vec<&'a T>) -> usize {
    let middle = items.len() / 2;
    if middle == 0 {
        return 0;
    }
    let mut count =
        sort_and_count(&mut items[..middle], left) + sort_and_count(&mut items[middle..], left);
    left.clear();
    left.extend_from_slice(&items[..middle]);
    let mut right = middle;
    for (placed, &item) in left.iter().enumerate() {
        while right < items.len() && items[right].partial_cmp(item).expect("an item is NaN").is_lt()
        {
            items[placed + right - middle] = items[right];
            right += 1;
        }
        items[placed + right - middle] = item;
        count += right - middle;
    }
    count
}
