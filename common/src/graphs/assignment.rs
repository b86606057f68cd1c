//! The assignment problem, by shortest augmenting paths. Tested against trying every permutation.

use crate::numbers::Cost;
use std::ops::Sub;

/// The least total cost of giving each row a column of its own, and each row's column. The costs'
/// type must be signed. O(rows^2 columns).
///
/// # Panics
/// If the rows differ in length, or outnumber the columns.
///
/// ```
/// assert_eq!(common::graphs::cheapest_assignment(&[vec![1, 2], vec![1, 9]]), (3, vec![1, 0]));
/// ```
pub fn cheapest_assignment<C: Cost + Sub<Output = C>>(costs: &[Vec<C>]) -> (C, Vec<usize>) {
    let columns = costs.first().map_or(0, Vec::len);
    assert!(costs.iter().all(|row| row.len() == columns), "the rows differ in length");
    assert!(costs.len() <= columns, "there are more rows than columns");
    // Each row that has a column has one whose cost, less its price, is least.
    let (mut prices, mut owners) = (vec![C::default(); columns], vec![None::<usize>; columns]);
    let (mut chosen, mut reached_from) = (vec![0; costs.len()], vec![0; columns]);
    for newcomer in 0..costs.len() {
        // Dijkstra's algorithm over the columns, each with its distance.
        let mut open =
            Vec::from_iter((0..columns).map(|it| (it, costs[newcomer][it] - prices[it])));
        let mut settled = Vec::new();
        reached_from.fill(newcomer);
        let mut nearest =
            (0..columns).fold(0, |best, it| if open[it].1 < open[best].1 { it } else { best });
        let (mut column, length) = loop {
            let (column, distance) = open.swap_remove(nearest);
            let Some(row) = owners[column] else { break (column, distance) };
            settled.push((column, distance));
            let (own, offset) = (&costs[row], distance - costs[row][column] + prices[column]);
            let mut least = open[0].1;
            nearest = 0;
            for (index, (other, known)) in open.iter_mut().enumerate() {
                let further = offset + own[*other] - prices[*other];
                if further < *known {
                    (*known, reached_from[*other]) = (further, row);
                }
                // Of equally near columns, a free one ends the search at once.
                if *known <= least && (*known < least || owners[*other].is_none()) {
                    (least, nearest) = (*known, index);
                }
            }
        };
        for (other, distance) in settled {
            prices[other] = prices[other] + distance - length;
        }
        loop {
            let row = reached_from[column];
            owners[column] = Some(row);
            column = std::mem::replace(&mut chosen[row], column);
            if row == newcomer {
                break;
            }
        }
    }
    (costs.iter().zip(&chosen).fold(C::default(), |sum, (row, &column)| sum + row[column]), chosen)
}
