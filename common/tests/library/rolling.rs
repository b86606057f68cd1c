//! Tables that keep only their last layers, against the whole table.

use crate::panic_of;
use common::prelude::*;
use itertools::{iproduct, Itertools};

/// A value that depends on every key of the last `layers` rows before it, the rows running downward.
fn mixed(layers: usize, (row, column): (usize, usize), at: impl Fn((usize, usize)) -> u64) -> u64 {
    let above = iproduct!((row + 1..row + layers).filter(|&row| row < ROWS), 0..COLUMNS);
    let earlier = above.chain((0..column).map(|left| (row, left)));
    earlier.fold(row as u64, |sum, key| (sum * 31 + at(key)) % 1009)
}

const ROWS: usize = 7;
const COLUMNS: usize = 3;

#[test]
fn the_last_layers_are_those_of_the_whole_table() {
    for layers in 1..=ROWS + 1 {
        let domain = ((0..ROWS).rev(), 0..COLUMNS);
        let whole = tabulate(domain.clone(), |table, key| mixed(layers, key, |key| table.at(key)));
        let last =
            tabulate_rolling(layers, domain, |table, key| mixed(layers, key, |key| table[key]));
        let kept = whole.iter().filter(|((row, _), _)| *row < layers);
        assert_eq!(last.iter().collect_vec(), kept.collect_vec());
    }
}

#[test]
fn a_long_run_keeps_just_its_last_layers_however_many_they_are() {
    const LENGTH: usize = 3000;
    for layers in [1, 2, 3, 4, 9, 600] {
        let table = tabulate_rolling(layers, (0..LENGTH, 0..2), |table, (row, column)| {
            let oldest = row.saturating_sub(layers - 1);
            assert_eq!(table.len(), 2 * (row - oldest) + column);
            assert_eq!(table.get((oldest, 0)), (!table.is_empty()).then_some(2 * oldest));
            assert!(oldest == 0 || table.get((oldest - 1, 1)).is_none());
            2 * row + column
        });
        assert_eq!(table.values(), Vec::from_iter(2 * (LENGTH - layers)..2 * LENGTH));
    }
}

#[test]
fn values_that_own_memory_are_freed_soon_after_they_are_forgotten() {
    let owner = std::rc::Rc::new(());
    for (layers, most) in [(1, 1), (2, 2), (3, 3), (100, 125)] {
        tabulate_rolling(layers, 0..1000, |_, _| {
            assert!(std::rc::Rc::strong_count(&owner) <= most);
            owner.clone()
        });
    }
}

#[test]
fn a_domain_may_be_one_range_or_empty() {
    let fibonacci = tabulate_rolling(3, 0..=90_u64, |terms, n| -> u64 {
        if n < 2 {
            return n;
        }
        terms.at(n - 1) + terms.at(n - 2)
    });
    assert_eq!(fibonacci.at(90), 2_880_067_194_370_816_120);
    assert_eq!(tabulate_rolling(2, (0..0, 0..5), |_, _| 1).iter().count(), 0);
    assert_eq!(tabulate_rolling(2, (0..5, 0..0), |_, _| 1).iter().count(), 0);
}

#[test]
fn a_key_that_is_not_there_is_named_with_the_reason() {
    let looking_at = |wanted: (i32, i32)| {
        panic_of(|| {
            tabulate_rolling(
                2,
                (0..4, 0..3),
                |table, key| if key == (2, 0) { table[wanted] } else { 0 },
            )
        })
    };
    assert!(looking_at((0, 2)).contains("(0, 2) is forgotten"));
    assert!(looking_at((2, 0)).contains("(2, 0) is not computed yet"));
    assert!(looking_at((1, 3)).contains("(1, 3) is outside the domain"));
    assert!(panic_of(|| tabulate_rolling(0, 0..3, |_, _| 1)).contains("at least one layer"));
}
