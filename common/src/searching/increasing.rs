//! Patience sorting. Tested against trying every subsequence.

/// The indices of a longest subsequence that rises strictly. To allow equal items, pair each with
/// its index. O(n log n).
#[doc(alias = "lis")]
pub fn longest_increasing_subsequence<T: Ord>(items: &[T]) -> Vec<usize> {
    // Going backward, the first item that ends a subsequence one shorter is also a lesser item.
    let lengths = increasing_lengths(items);
    let longest = lengths.iter().copied().max().unwrap_or(0);
    let mut indices = Vec::new();
    for (index, &length) in lengths.iter().enumerate().rev() {
        if length + indices.len() == longest {
            indices.push(index);
        }
    }
    indices.reverse();
    indices
}

/// For each item, the length of a longest subsequence that rises strictly and ends with it. O(n log n).
#[doc(alias = "lis_lengths")]
pub fn increasing_lengths<T: Ord>(items: &[T]) -> Vec<usize> {
    // `ends[k]` is the least item that ends a subsequence of k + 1 items.
    let (mut ends, mut lengths) = (Vec::new(), Vec::with_capacity(items.len()));
    for item in items {
        let before = ends.partition_point(|&end| end < item);
        if before == ends.len() {
            ends.push(item);
        } else {
            ends[before] = item;
        }
        lengths.push(before + 1);
    }
    lengths
}
