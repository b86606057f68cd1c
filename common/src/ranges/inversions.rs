//! The inversions of many ranges. Tested against counting pairs.
//!
//! The window moves in Mo's order. An item that joins or leaves changes the count by a difference of
//! two terms of the form "how many of the first so many items are below it". One is always about the
//! items before it, and is known ahead. The other is put off, and answered in one sweep at O(1) each.

use super::{mo_order, Fenwick};
use crate::any_range::{half_open, within, AnyRange};
use std::ops::Range;

/// A sum that is put off: over `items`, how many of the first `prefix` items are below each.
struct Deferred {
    prefix: usize,
    items: Range<usize>,
    query: usize,
    sign: i64,
}

/// For each range, how many of its pairs have the greater item first. For q ranges of fewer than 2^32
/// items, O(n sqrt n + n sqrt q + q log q).
///
/// # Panics
/// On a range that the slice would refuse.
///
/// ```
/// assert_eq!(common::ranges::range_inversions(&[3, 1, 2, 1], &[0..4, 1..3]), [4, 0]);
/// ```
pub fn range_inversions<T: Ord>(items: &[T], ranges: &[impl AnyRange<usize>]) -> Vec<u64> {
    let ranges = Vec::from_iter(ranges.iter().map(|range| half_open(range, items.len())));
    let ranks = distinct_ranks(items);
    // Over the first so many items, the total of the earlier items that are below each.
    let (mut seen, mut totals) = (Fenwick::<i64>::new(items.len()), vec![0]);
    for (index, &rank) in ranks.iter().enumerate() {
        totals.push(totals[index] + seen.sum(..rank as usize));
        seen.add(rank as usize, 1);
    }

    let (order, mut changes) = (mo_order(&ranges), vec![0; ranges.len()]);
    let (mut deferred, mut window) = (Vec::new(), 0..0);
    for &query in &order {
        let range = within(ranges[query].clone(), items.len());
        let (start, end) = (window.start.min(range.start), window.end.max(range.end));
        // Each move is the items that it passes, the other end, and whether they join.
        for (items, prefix, sign) in
            [(start..window.start, window.end, 1), (start..range.start, end, -1)]
        {
            changes[query] -= sign * (totals[items.end] - totals[items.start]);
            deferred.push(Deferred { prefix, items, query, sign });
        }
        for (items, prefix, sign) in
            [(window.end..end, start, 1), (range.end..end, range.start, -1)]
        {
            // Of the items from `prefix` up to each, those that are not below it are above it.
            let between = (items.start + items.end) as i64 - 1 - 2 * prefix as i64;
            changes[query] +=
                sign * (between * items.len() as i64 / 2 - totals[items.end] + totals[items.start]);
            deferred.push(Deferred { prefix, items, query, sign });
        }
        window = range;
    }
    deferred.retain(|sum| !sum.items.is_empty());
    sweep(&ranks, deferred, &mut changes);

    let (mut inversions, mut count) = (vec![0; ranges.len()], 0);
    for query in order {
        count += changes[query];
        inversions[query] = count as u64;
    }
    inversions
}

/// Equal items get rising ranks, so that they make no inversion.
fn distinct_ranks<T: Ord>(items: &[T]) -> Vec<u32> {
    let mut sorted = Vec::from_iter(0..items.len());
    sorted.sort_by_key(|&index| &items[index]);
    let mut ranks = vec![0; items.len()];
    for (rank, index) in (0..).zip(sorted) {
        ranks[index] = rank;
    }
    ranks
}

#[inline]
fn sweep(ranks: &[u32], mut deferred: Vec<Deferred>, changes: &mut [i64]) {
    let block_bits = ranks.len().max(1).ilog2() / 2;
    // The ranks so far that are below a rank: those in earlier blocks, and those in its own.
    let mut in_earlier_blocks = vec![0_u32; (ranks.len() >> block_bits) + 1];
    let mut in_own_block = vec![0_u16; in_earlier_blocks.len() << block_bits];
    let mut added = 0;
    deferred.sort_unstable_by_key(|sum| sum.prefix);
    for Deferred { prefix, items, query, sign } in deferred {
        for &rank in &ranks[added..prefix] {
            let next_block = (rank as usize >> block_bits) + 1;
            in_earlier_blocks[next_block..].iter_mut().for_each(|count| *count += 1);
            in_own_block[rank as usize + 1..next_block << block_bits]
                .iter_mut()
                .for_each(|count| *count += 1);
        }
        added = prefix;
        let below = |&rank: &u32| {
            i64::from(in_earlier_blocks[rank as usize >> block_bits])
                + i64::from(in_own_block[rank as usize])
        };
        changes[query] += sign * ranks[items].iter().map(below).sum::<i64>();
    }
}
