//! `ClampTree` against a slice of `i128`.

use super::{any_range, extreme};
use crate::support::{for_sizes, panic_of};
use common::ranges::ClampTree;

#[test]
fn any_items_bounds_and_amounts_match_a_wide_slice() {
    for_sizes(1..14, |random, root| {
        // The larger sizes have several levels of nodes above their leaves.
        let size = (root * root).div_ceil(2);
        let mut items = Vec::from_iter((0..size).map(|_| i128::from(extreme(random))));
        let mut tree = ClampTree::new(items.iter().map(|&item| item as i64));
        for _ in 0..200 {
            // A change to the whole leaves the nodes below it out of date.
            let range = if random.bool() { 0..size } else { any_range(random, size) };
            let (part, number) = (&mut items[range.clone()], extreme(random));
            match random.below(6) {
                0 => {
                    tree.lower_to(range, number);
                    part.iter_mut().for_each(|item| *item = (*item).min(number.into()));
                }
                1 => {
                    tree.raise_to(range, number);
                    part.iter_mut().for_each(|item| *item = (*item).max(number.into()));
                }
                2 | 3 => {
                    let mut amount = i128::from(number);
                    for item in part.iter() {
                        amount = amount.clamp(i64::MIN as i128 - item, i64::MAX as i128 - item);
                    }
                    tree.add(range, amount as i64);
                    part.iter_mut().for_each(|item| *item += amount);
                }
                4 => {
                    let index = random.range(0..size);
                    tree.lower_to(index..=index, number);
                    tree.raise_to(index..=index, number);
                    items[index] = number.into();
                }
                _ => {
                    let narrow = part.iter().map(|&item| i64::try_from(item).unwrap());
                    assert_eq!(tree.minimum(range.clone()), narrow.clone().min());
                    assert_eq!(tree.maximum(range.clone()), narrow.max());
                    if let Ok(sum) = i64::try_from(part.iter().sum::<i128>()) {
                        assert_eq!(tree.sum(range), sum);
                    }
                }
            }
        }
        assert_eq!(Vec::from_iter((0..size).map(|index| i128::from(tree.get(index)))), items);
    });
}

#[test]
fn additions_that_are_clamped_away_may_total_anything() {
    for amount in [1_000_000_000, i64::MAX] {
        let mut tree = ClampTree::new(vec![0; 200_000]);
        for _ in 0..100_000 {
            tree.add(.., amount);
            tree.lower_to(.., 0);
        }
        assert_eq!((tree.sum(..), tree.sum(5..77_777), tree.get(123)), (0, 0, 0));
    }
}

#[test]
fn a_waiting_addition_may_span_the_whole_type() {
    let mut tree = ClampTree::new((0..8).map(|offset| i64::MIN + offset));
    tree.add(.., i64::MAX);
    tree.add(.., i64::MAX - 6);
    assert_eq!([0, 3, 7].map(|index| i64::MAX - tree.get(index)), [7, 4, 0]);
}

#[test]
fn the_limits_of_the_type_are_bounds_like_any_other() {
    let mut tree = ClampTree::new([3, i64::MIN, i64::MAX, -4]);
    tree.raise_to(.., i64::MIN);
    tree.lower_to(.., i64::MAX);
    assert_eq!((tree.sum(..), tree.get(1)), (-2, i64::MIN));
    tree.lower_to(.., i64::MIN);
    assert_eq!(tree.maximum(..), Some(i64::MIN));
    tree.raise_to(.., i64::MAX);
    assert_eq!(tree.minimum(..), Some(i64::MAX));
}

#[test]
fn an_item_or_a_sum_that_does_not_fit_is_refused() {
    let tree = || ClampTree::new([i64::MIN, -1, 0, 1, i64::MAX]);
    assert!(panic_of(|| tree().add(.., 1)).starts_with("an item overflows i64"));
    assert!(panic_of(|| tree().add(.., -1)).starts_with("an item overflows i64"));
    assert!(panic_of(|| tree().sum(..2)).starts_with("the sum overflows i64"));
    assert!(panic_of(|| tree().sum(3..)).starts_with("the sum overflows i64"));
}

#[test]
fn a_tree_may_have_any_length() {
    for length in 0..300 {
        assert_eq!(ClampTree::new(1..=length).sum(..), length * (length + 1) / 2);
    }
}
