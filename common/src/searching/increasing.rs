//! Patience sorting. Tested against trying every subsequence.

/// The indices of a longest subsequence that rises strictly. To allow equal items, pair each with
/// its index. O(n log n).
///
/// ```
/// # use common::searching::*;
/// assert_eq!(longest_increasing_subsequence(&[3, 1, 4, 4, 5]).len(), 3);
/// ```
#[doc(alias = "lis")]
pub fn longest_increasing_subsequence<T: Ord>(items: &[T]) -> Vec<usize> {
    // `ends[k]` is the index of the least item that ends a subsequence of k + 1 items.
    let (mut ends, mut previous) = (Vec::<usize>::new(), Vec::with_capacity(items.len()));
    for (index, item) in items.iter().enumerate() {
        let before = ends.partition_point(|&end| items[end] < *item);
        previous.push(ends[..before].last().copied());
        if before == ends.len() {
            ends.push(index);
        } else {
            ends[before] = index;
        }
    }
    let mut indices =
        Vec::from_iter(std::iter::successors(ends.last().copied(), |&index| previous[index]));
    indices.reverse();
    indices
}
