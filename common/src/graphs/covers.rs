//! The chromatic number by inclusion and exclusion. Tested against counting partitions into
//! independent sets.
//!
//! If i(S) independent sets lie within S, then the sum of i(S)^k over all S, with a minus where S lacks
//! an odd number of vertices, counts the ways in which k independent sets cover the graph. That is
//! below 2^(n k), and is worked out in full.

use crate::BitSet;

/// The fewest independent sets that cover up to 30 vertices, none of which has a loop.
#[inline]
pub(super) fn fewest_covering(neighbours: &[BitSet]) -> usize {
    let vertices = neighbours.len();
    // Each number is in digits of 32 bits, lowest first, and any carry out of the last is dropped.
    let digits = vertices * vertices / 32 + 1;
    let mut covers = vec![vec![0; digits]; vertices];
    for (independent, times) in signed_counts(neighbours).into_iter().enumerate() {
        if times == 0 {
            continue;
        }
        let mut term = vec![0; digits];
        term[0] = i64::from(times);
        for sum in &mut covers {
            carry(&mut term);
            for (digit, own) in sum.iter_mut().zip(&mut term) {
                *digit += *own;
                *own *= independent as i64;
            }
        }
    }
    covers.iter_mut().for_each(|sum| carry(sum));
    covers.iter().position(|sum| sum.iter().any(|&digit| digit != 0)).unwrap_or(vertices)
}

/// For each number, how many sets have that many independent subsets, each counted with its sign.
#[inline]
fn signed_counts(neighbours: &[BitSet]) -> Vec<i32> {
    let mut independent = vec![1_u32];
    for near in neighbours {
        // A subset leaves this vertex out, or takes it and leaves its neighbours out.
        let earlier = independent.len();
        independent.extend_from_within(..);
        for set in 0..earlier {
            independent[earlier + set] += independent[set & !near.bits()];
        }
    }
    let all = independent.len() - 1;
    let mut counts = vec![0; independent[all] as usize + 1];
    for (set, &count) in independent.iter().enumerate() {
        counts[count as usize] += if (all - set).count_ones() % 2 == 0 { 1 } else { -1 };
    }
    counts
}

fn carry(digits: &mut [i64]) {
    let mut carried = 0;
    for digit in digits {
        carried += *digit;
        *digit = i64::from(carried as u32);
        carried >>= 32;
    }
}
