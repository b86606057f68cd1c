//! Permutations in place. Tested against sorting all of them.

/// Rearranges the items into their next order, with no repeats where some are equal. After the last
/// it gives `false`, and leaves them sorted. O(n).
pub fn next_permutation<T: Ord>(items: &mut [T]) -> bool {
    // The tail after the last rise is in its last order already.
    let Some(rise) = items.windows(2).rposition(|pair| pair[0] < pair[1]) else {
        items.reverse();
        return false;
    };
    let larger = items[rise + 1..].partition_point(|item| *item > items[rise]);
    items.swap(rise, rise + larger);
    items[rise + 1..].reverse();
    true
}
