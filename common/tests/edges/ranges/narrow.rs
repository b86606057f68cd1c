//! Generic code on narrow types, against `i64`.

use super::any_range;
use crate::support::{for_sizes, numbers, ranges, CHECKS_OVERFLOW};
use common::disjoint::PotentialSets;
use common::ordered::Sequence;
use common::ranges::*;
use common::ranges::{Fenwick, MaxTree, MinTree, RectangleSums, SumTree};
use common::searching::{first_true, last_true};

/// Both less and more than the blocks in which a ready-made tree keeps its items.
const TREE_SIZES: [usize; 12] = [1, 2, 3, 5, 8, 11, 16, 17, 32, 50, 64, 130];

#[test]
fn sums_that_fit_are_right() {
    for_sizes(1..12, |random, size| {
        let most = i64::from(i16::MAX) / if CHECKS_OVERFLOW { size as i64 } else { 1 };
        let mut wide = numbers(random, size, -most..most + 1);
        let mut fenwick = Fenwick::from_iter(wide.iter().map(|&item| item as i16));
        let (index, item) = (random.range(0..size), random.range(-most..=most));
        wide[index] = item;
        fenwick.set(index, item as i16);

        let items = Vec::from_iter(wide.iter().map(|&item| item as i16));
        let prefixes = PrefixSums::new(items.clone());
        let grid = GridSums::new(&Vec::from_iter(items.iter().map(|&item| vec![0, item])));
        let points = Vec::from_iter((0..size).map(|y| (y % 3, y, items[y])));
        let rectangles = RectangleSums::new(&points);
        for range in ranges(size) {
            if let Ok(sum) = i16::try_from(wide[range.clone()].iter().sum::<i64>()) {
                assert_eq!(fenwick.sum(range.clone()), sum);
                assert_eq!(prefixes.sum(range.clone()), sum);
                assert_eq!(grid.sum(range.clone(), 1..), sum);
                assert_eq!(rectangles.sum(.., range), sum);
            }
        }
    });
}

#[test]
fn the_longest_prefix_is_right_if_the_prefixes_fit() {
    // The last two items together do not fit, but the tree never adds just those.
    let sums = Fenwick::<i16>::from_iter([-30_000, 0, 30_000, 30_000]);
    assert_eq!([-1, 0, 30_000].map(|most| sums.longest_prefix(|&sum| sum <= most)), [2, 3, 4]);
    let counts = Fenwick::<u8>::from_iter([1; 255]);
    for most in 0..=u8::MAX {
        assert_eq!(counts.longest_prefix(|&sum| sum <= most), usize::from(most));
    }
}

#[test]
fn a_sum_tree_may_be_longer_than_its_type_can_count() {
    let mut sums = SumTree::new(vec![0_u8; 70_000]);
    sums.add(.., 0);
    sums.assign(.., 0);
    sums.add(128..383, 1);
    assert_eq!((sums.fold(..), sums.furthest_end(0, |sum| sum <= 2)), (255, 130));
    let mut sums = SumTree::new(vec![0_i16; 1 << 15]);
    sums.assign(.., -1);
    assert_eq!((sums.fold(..), sums.fold(1..)), (i16::MIN, -i16::MAX));
}

#[test]
fn an_unsigned_sum_tree_needs_only_its_total_to_fit() {
    let mut sums = SumTree::<u8>::new([0, 0, 0, 0, 0, 250, 0, 0]);
    sums.assign(1..6, 40);
    assert_eq!(sums.fold(..), 200);
    for_sizes(TREE_SIZES, |random, size| {
        let (mut wide, mut sums) = (vec![0_i64; size], SumTree::new(vec![0_u8; size]));
        for _ in 0..60 {
            let (range, adds) = (any_range(random, size), random.bool());
            let number = random.range(0..=255 / range.len().max(1)) as u8;
            let mut next = wide.clone();
            for item in &mut next[range.clone()] {
                *item = i64::from(number) + if adds { *item } else { 0 };
            }
            if next.iter().sum::<i64>() > u8::MAX.into() {
                continue;
            }
            wide = next;
            if adds {
                sums.add(range, number);
            } else {
                sums.assign(range, number);
            }
            let range = any_range(random, size);
            assert_eq!(i64::from(sums.fold(range.clone())), wide[range].iter().sum());
        }
    });
}

#[test]
fn lazy_sums_that_fit_are_right() {
    for_sizes(TREE_SIZES, |random, size| {
        let most = i64::from(i16::MAX) / if CHECKS_OVERFLOW { 2 * size as i64 } else { 1 };
        let (mut wide, mut tree) = (vec![0; size], SumTree::new(vec![0_i16; size]));
        let add = |one: i16, other| one + other;
        let raise = |amount, sum, length| sum + amount * length as i16;
        let mut sequence = Sequence::new(vec![0; size], 0, add, raise, add);
        for _ in 0..40 {
            let (range, amount) = (any_range(random, size), random.range(-most..=most));
            if wide[range.clone()].iter().all(|item: &i64| (item + amount).abs() <= most) {
                wide[range.clone()].iter_mut().for_each(|item| *item += amount);
                tree.add(range.clone(), amount as i16);
                sequence.update(range, amount as i16);
            }
            let range = any_range(random, size);
            if let Ok(sum) = i16::try_from(wide[range.clone()].iter().sum::<i64>()) {
                assert_eq!((tree.fold(range.clone()), sequence.fold(range)), (sum, sum));
            }
        }
    });
}

#[test]
fn extremes_are_right_though_waiting_additions_wrap() {
    let allowed = if CHECKS_OVERFLOW { -63..64 } else { -128..128 };
    for_sizes(TREE_SIZES, |random, size| {
        let mut wide = vec![allowed.start; size];
        let items = vec![allowed.start as i8; size];
        let (mut minima, mut maxima) = (MinTree::new(items.clone()), MaxTree::new(items));
        for _ in 0..200 {
            let range = if random.bool() { 0..size } else { any_range(random, size) };
            let (part, number) = (&mut wide[range.clone()], random.range(allowed.clone()));
            if random.below(8) == 0 {
                part.fill(number);
                minima.assign(range.clone(), number as i8);
                maxima.assign(range, number as i8);
            } else if part.iter().all(|item: &i64| allowed.contains(&(item + number))) {
                part.iter_mut().for_each(|item| *item += number);
                minima.add(range.clone(), number as i8);
                maxima.add(range, number as i8);
            } else {
                let items = part.iter().map(|&item| item as i8);
                assert_eq!(minima.fold(range.clone()), items.clone().min());
                assert_eq!(maxima.fold(range.clone()), items.max());
                let passing = wide[range.start..].iter().take_while(|&&item| item >= number);
                let is_high = |least: Option<i8>| least.unwrap_or(i8::MAX) >= number as i8;
                let end = minima.furthest_end(range.start, is_high);
                assert_eq!(end, range.start + passing.count());
            }
        }
    });
}

#[test]
fn potentials_are_right_if_their_differences_fit() {
    for_sizes(2..10, |random, size| {
        let values = random.vec(size..=size, |random| random.pick(&[0, 1, 20_000, i16::MAX]));
        let (mut sets, mut labels) = (PotentialSets::new(size), Vec::from_iter(0..size));
        for _ in 0..30 {
            let (one, other) = (random.range(0..size), random.range(0..size));
            let (truth, claim) = (values[one] - values[other], random.bits() as i16);
            let is_known = labels[one] == labels[other];
            assert_eq!(sets.difference(one, other), is_known.then_some(truth));
            if is_known {
                assert_eq!(sets.record(one, other, claim), claim == truth);
            }
            assert!(sets.record(one, other, truth));
            let (old, new) = (labels[one], labels[other]);
            labels.iter_mut().filter(|label| **label == old).for_each(|label| *label = new);
        }
    });
}

#[test]
fn a_search_with_no_end_stays_near_its_answer() {
    for start in i8::MIN..=i8::MAX {
        for edge in i16::from(start)..=i16::from(i8::MAX) + 1 {
            let holds = |number: i8| {
                assert!(i16::from(number) <= (2 * edge).max(1));
                i16::from(number) >= edge
            };
            assert_eq!(first_true(start.., holds), i8::try_from(edge).ok());
            let before = (edge > start.into()).then(|| (edge - 1) as i8);
            assert_eq!(last_true(start.., |number| !holds(number)), before);
        }
    }
}

#[test]
fn a_fold_reads_only_the_nodes_that_make_up_its_range() {
    let add = |one: i64, other: i64| one + other;
    let items = [0, i64::MAX, i64::MAX, i64::MAX];
    let mut minima = common::ranges::LazyTree::new(
        items,
        i64::MAX,
        i64::min,
        |more, least, _| add(more, least),
        add,
    );
    minima.update(.., 1);
    assert_eq!(minima.fold(..), 1);
    assert_eq!(
        common::ranges::SumTree::new([1e18, -1e18, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0]).fold(..),
        6.0
    );
}
