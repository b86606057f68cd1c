//! NaN, and ranges that run backward.

use crate::support::panic_of;
use common::disjoint::PotentialSets;
use common::minima::{row_minima, window_minima};
use common::ordered::Multiset;
use common::ranges::*;
use common::searching::first_true;
use std::ops::Range;

const BACKWARD: Range<usize> = Range { start: 2, end: 1 };

#[test]
fn nan_is_refused_wherever_it_stands() {
    for place in 0..3 {
        let mut items = [1.0, 2.0, 3.0];
        items[place] = f64::NAN;
        assert_eq!(panic_of(|| window_minima(&items, 2)), "an item is NaN");
        assert_eq!(panic_of(|| cartesian_tree(&items)), "an item is NaN");
        assert_eq!(panic_of(|| MinTree::new(items)), "an item is NaN");
        assert_eq!(panic_of(|| MaxTree::new(items)), "an item is NaN");
        assert_eq!(panic_of(|| row_minima(1, 3, |_, column| items[column])), "an entry is NaN");
    }
    assert_eq!(panic_of(|| PotentialSets::new(2).record(0, 1, f64::NAN)), "the difference is NaN");
}

#[test]
fn a_change_that_makes_nan_is_refused() {
    let tree = || MaxTree::new([1.0, f64::INFINITY]);
    assert_eq!(tree().fold(..), Some(f64::INFINITY));
    assert_eq!(panic_of(|| tree().set(0, f64::NAN)), "an item is NaN");
    assert_eq!(panic_of(|| tree().add(.., f64::NAN)), "an item is NaN");
    assert_eq!(panic_of(|| tree().assign(.., f64::NAN)), "an item is NaN");
    assert_eq!(panic_of(|| tree().add(.., f64::NEG_INFINITY)), "an item is NaN");
}

#[test]
fn positions_that_run_backward_are_refused() {
    let items = [1_i64, 2, 3];
    for message in [
        panic_of(|| ClampTree::new(items).add(BACKWARD, 1)),
        panic_of(|| Fenwick::from_iter(items).sum(BACKWARD)),
        panic_of(|| PrefixSums::new(items).sum(BACKWARD)),
        panic_of(|| SumTree::new(items).fold(BACKWARD)),
        panic_of(|| SegmentTree::new(items, 0, i64::max).fold(BACKWARD)),
        panic_of(|| WaveletMatrix::new(&items).count(BACKWARD, ..)),
        panic_of(|| mo_steps(&[BACKWARD], |_| {})),
    ] {
        assert_eq!(message, "the range runs backward: 2..1");
    }
    assert_eq!(SparseTable::new(items.to_vec(), i64::min).fold(BACKWARD), None);
}

#[test]
fn values_that_run_backward_are_none() {
    let items = [0, 1, 2, 3];
    assert_eq!(WaveletMatrix::new(&items).count(.., BACKWARD), 0);
    assert_eq!(Multiset::from(items).range(BACKWARD).count(), 0);
    assert_eq!(first_true(BACKWARD, |_| true), None);
    let points = RectangleSums::new(&items.map(|item| (item, item, 1)));
    assert_eq!((points.sum(BACKWARD, ..), points.sum(.., BACKWARD)), (0, 0));
}
