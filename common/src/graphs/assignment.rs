//! The assignment problem, by shortest augmenting paths (the Hungarian method). Tested against trying
//! every permutation, and narrow types against a wide one.
//!
//! Each column has a price, which is zero while it is free. Each row that has a column has one whose
//! cost plus price is least. So no such sum is above the row's cost for a free column, and it fits the
//! type. Other sums may not, and are compared by subtracting from the other side.

use super::double_word::{is_finite, DoubleWord};
use crate::numbers::costs::{checked_sum, OVERFLOW};
use crate::numbers::{is_float, is_unsigned, to_f64, Cost};
use std::ops::Sub;

/// Floats are precise enough if each cost keeps so many bits beside the largest that counts.
const BITS_TO_KEEP: u32 = 20;
/// Floats that cannot add up to this much are not worth more precision.
const NEGLIGIBLE_TOTAL: f64 = 1e-9;

/// The least total cost of giving each row a column of its own, and each row's column.
/// O(rows^2 columns).
///
/// To forbid a pair, give it the cost `MAX` or infinity. If no cost is negative, the type need only
/// hold the answer. If the lowest is -c, it is enough that it holds the answer plus (rows + 1) c, or
/// else the highest cost plus 2c. If every assignment takes an infinite cost, the total is infinite.
///
/// If an `f32` or `f64` that counts would drown others, as when a pair at 1e18 has to be taken, the
/// columns are chosen again at twice the precision. That takes about ten times as long. It is not done
/// for a row that is high throughout, or for costs too small to add 1e-9 to the total.
///
/// # Panics
/// If the rows differ in length or outnumber the columns, a cost is NaN or minus infinity, or the
/// answer overflows. Past the limit for negative costs, it either panics or is right.
#[doc(alias = "hungarian")]
pub fn cheapest_assignment<C: Cost + Sub<Output = C>>(costs: &[Vec<C>]) -> (C, Vec<usize>) {
    let columns = costs.first().map_or(0, Vec::len);
    assert!(costs.iter().all(|row| row.len() == columns), "the rows differ in length");
    assert!(costs.len() <= columns, "there are more rows than columns");
    let taken = |costs: &[Vec<C>], chosen: &[usize]| {
        Vec::from_iter(costs.iter().zip(chosen).map(|(row, &it)| row[it]))
    };
    if !is_float::<C>() {
        let chosen = choose_columns(costs, columns);
        return (total(taken(costs, &chosen)), chosen);
    }
    let lowered = Vec::from_iter(costs.iter().map(|row| lowered(row)));
    let mut chosen = choose_columns(&lowered, columns);
    if absorbs_a_cost(&taken(&lowered, &chosen), costs) {
        let widen = |row: &Vec<C>| row.iter().copied().map(DoubleWord::new).collect();
        chosen = choose_columns(&Vec::from_iter(costs.iter().map(widen)), columns);
        return (total(widen(&taken(costs, &chosen))).rounded(), chosen);
    }
    (total(taken(costs, &chosen)), chosen)
}

/// A row less its least cost, if that is positive. Every assignment pays that, so it decides nothing.
fn lowered<C: Cost + Sub<Output = C>>(row: &[C]) -> Vec<C> {
    match row.iter().copied().reduce(|least, cost| if cost < least { cost } else { least }) {
        Some(least) if least > C::default() && is_finite(least) => {
            row.iter().map(|&cost| cost - least).collect()
        }
        _ => row.to_vec(),
    }
}

/// Whether some float loses too many bits beside one that is taken or negative. No other sets a price.
fn absorbs_a_cost<C: Cost + Sub<Output = C>>(taken: &[C], costs: &[Vec<C>]) -> bool {
    let (zero, all) = (C::default(), costs.iter().flatten().copied());
    let sizes = all.clone().map(|cost| zero - cost).chain(taken.iter().copied());
    let largest = sizes.fold(zero, |most, size| if size > most { size } else { most });
    let margin = (0..BITS_TO_KEEP).fold(largest, |margin, _| margin + margin);
    let negligible = NEGLIGIBLE_TOTAL / costs.len() as f64;
    let matters = |&cost: &C| to_f64(cost).is_some_and(|(cost, _)| cost.abs() > negligible);
    is_finite(largest) && all.filter(matters).any(|cost| margin + cost == margin)
}

fn choose_columns<C: Cost + Sub<Output = C>>(costs: &[Vec<C>], columns: usize) -> Vec<usize> {
    let mut lowest_cost = C::default();
    for &cost in costs.iter().flatten() {
        assert!(
            is_finite(cost) || cost > lowest_cost,
            "a cost is not a number, or is minus infinity"
        );
        lowest_cost = if cost < lowest_cost { cost } else { lowest_cost };
    }
    let mut hungarian = Hungarian {
        costs,
        lowest_cost,
        prices: vec![C::default(); columns],
        owners: vec![None; columns],
        chosen: vec![0; costs.len()],
        reached_from: vec![0; columns],
    };
    let has_finite_total = (0..costs.len()).all(|row| hungarian.add(row));
    if has_finite_total {
        hungarian.chosen
    } else {
        Vec::from_iter(0..costs.len())
    }
}

struct Hungarian<'a, C> {
    costs: &'a [Vec<C>],
    /// The lowest cost, or zero if that is lower.
    lowest_cost: C,
    prices: Vec<C>,
    /// By column, its row; and by row, its column.
    owners: Vec<Option<usize>>,
    chosen: Vec<usize>,
    /// By column, the row before it on the shortest path from the newest row.
    reached_from: Vec<usize>,
}

impl<C: Cost + Sub<Output = C>> Hungarian<'_, C> {
    /// Gives one more row a column, unless that makes the total infinite.
    fn add(&mut self, new_row: usize) -> bool {
        // Search: Dijkstra's algorithm over the columns, as far as the nearest free one.
        let (mut open, mut settled) = (self.first_distances(new_row), Vec::new());
        let mut nearest = self.relax(&mut open, new_row, C::default(), C::default());
        let (mut column, length) = loop {
            let (column, distance) = open.swap_remove(nearest);
            let Some(row) = self.owners[column] else { break (column, distance) };
            settled.push((column, distance));
            let paid = self.costs[row][column] + self.prices[column];
            nearest = self.relax(&mut open, row, distance, paid);
        };
        if !is_finite(length) {
            return false;
        }
        // Reprice: each column that was passed rises until it is as far as the free one.
        for (passed, distance) in settled {
            let rise = difference(length, distance);
            self.prices[passed] = checked_sum(self.prices[passed], rise).expect(OVERFLOW);
            if !is_unsigned::<C>() {
                // No step of a later search is below the lowest cost less a price, so that must fit.
                assert_difference_fits(self.lowest_cost, self.prices[passed]);
            }
        }
        // Augment: each row on the path moves on to the next column.
        loop {
            let row = self.reached_from[column];
            self.owners[column] = Some(row);
            column = std::mem::replace(&mut self.chosen[row], column);
            if row == new_row {
                return true;
            }
        }
    }

    /// Each column with a distance. One that is owned starts level with the nearest free one, which
    /// is as good as out of reach.
    fn first_distances(&mut self, new_row: usize) -> Vec<(usize, C)> {
        self.reached_from.fill(new_row);
        let (costs, owners) = (&self.costs[new_row], &self.owners);
        let free = (0..costs.len()).filter(|&it| owners[it].is_none()).map(|it| costs[it]);
        let limit = free.reduce(|least, cost| if cost < least { cost } else { least });
        let distance = |column: usize| match limit {
            Some(limit) if owners[column].is_some() => limit,
            _ => costs[column],
        };
        (0..costs.len()).map(|column| (column, distance(column))).collect()
    }

    /// Tries the ways on from a row. Each is as long as the row's distance, a cost and a price together,
    /// less what the row pays now. Gives the nearest column's place in `open`.
    fn relax(&mut self, open: &mut [(usize, C)], row: usize, distance: C, paid: C) -> usize {
        if is_unsigned::<C>() {
            // This is slower, but forms nothing negative: no cost and price together are below what is
            // paid, and no open column is nearer than the row.
            return self.shorten(open, row, |cost, price, known| {
                let (over, price) = if cost < paid {
                    (C::default(), price - (paid - cost))
                } else {
                    (cost - paid, price)
                };
                let gap = known - distance;
                (over < gap && price < gap - over).then(|| distance + over + price)
            });
        }
        // The offset goes to the side of the comparison that it lowers, so neither side can be too high.
        let (offset, zero) = (difference(distance, paid), C::default());
        let (up, down) = if offset > zero { (offset, zero) } else { (zero, offset) };
        self.shorten(open, row, |cost, price, known| {
            (cost + down < known - up - price).then(|| cost + down + price + up)
        })
    }

    /// `shorter(cost, price, known)` is the length of the way from the row to a column, if that is less
    /// than the known one. Gives the nearest column's place in `open`.
    #[inline(never)]
    fn shorten(
        &mut self,
        open: &mut [(usize, C)],
        row: usize,
        shorter: impl Fn(C, C, C) -> Option<C>,
    ) -> usize {
        // With slices of one length, one check of a column's index serves them all.
        let costs = &self.costs[row][..];
        let (prices, owners) = (&self.prices[..costs.len()], &self.owners[..costs.len()]);
        let reached_from = &mut self.reached_from[..costs.len()];
        let (mut least, mut nearest) = (open[0].1, 0);
        for (place, (column, known)) in open.iter_mut().enumerate() {
            if let Some(length) = shorter(costs[*column], prices[*column], *known) {
                (*known, reached_from[*column]) = (length, row);
            }
            // Of equally near columns, a free one ends the search at once.
            if *known <= least && (*known < least || owners[*column].is_none()) {
                (least, nearest) = (*known, place);
            }
        }
        nearest
    }
}

fn difference<C: Cost + Sub<Output = C>>(one: C, other: C) -> C {
    assert_difference_fits(one, other);
    one - other
}

fn assert_difference_fits<C: Cost + Sub<Output = C>>(one: C, other: C) {
    let fits = if other < C::default() { one - other >= one } else { one - other <= one };
    assert!(fits, "{OVERFLOW}");
}

/// Adds the terms in an order that overflows only if their sum does: each toward zero while any is.
fn total<C: Cost>(terms: Vec<C>) -> C {
    let (mut negative, mut positive): (Vec<C>, Vec<C>) =
        terms.into_iter().partition(|&it| it < C::default());
    let mut sum = C::default();
    loop {
        let toward_zero = if sum < C::default() { positive.pop() } else { negative.pop() };
        let Some(term) = toward_zero.or_else(|| positive.pop()).or_else(|| negative.pop()) else {
            return sum;
        };
        sum = checked_sum(sum, term).expect(OVERFLOW);
    }
}
