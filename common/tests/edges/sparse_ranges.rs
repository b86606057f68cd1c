//! The structures over huge ranges at their very ends, and the arborescence at the ends of its weights.

use super::support::{for_sizes, panic_of};
use common::prelude::*;

#[test]
fn a_dynamic_tree_may_be_as_long_as_can_be() {
    let mut sums = DynamicSegmentTree::new(usize::MAX, 0, |left, right| left + right);
    sums.set(usize::MAX - 1, 1);
    sums.set(1, 10);
    assert_eq!((sums.fold(..), sums.fold(2..), sums.get(usize::MAX - 1)), (11, 1, 1));
    assert_eq!(sums.furthest_end(0, |&sum| sum <= 10), usize::MAX - 1);
    assert_eq!(sums.furthest_start(usize::MAX, |&sum| sum <= 1), 2);
    assert!(panic_of(|| sums.set(usize::MAX, 0)).contains("past the length"));

    // The sum of all only just fits, so no longer run may be folded on the way.
    let add = |one: usize, other: usize| one + other;
    let mut ones = DynamicLazyTree::new(
        usize::MAX,
        1,
        0,
        add,
        |item, _, length| item * length,
        |_, later| later,
    );
    assert_eq!(ones.fold(..), usize::MAX);
    ones.update(5..usize::MAX - 5, 0);
    assert_eq!((ones.fold(..), ones.furthest_end(0, |&sum| sum <= 7)), (10, usize::MAX - 3));
}

#[test]
fn intervals_reach_the_ends_of_their_type() {
    let mut intervals = IntervalMap::<i8, _>::new();
    intervals.assign(.., 'a');
    assert_eq!(intervals.remove(-127..=125), [(-127..126, 'a')]);
    assert!(intervals.iter().eq([(-128..-127, &'a'), (126..127, &'a')]));
    let (high, low) = (127, -128);
    assert_eq!((intervals.assign(high..low, 'b'), intervals.range(high..low).count()), (vec![], 0));
    assert!(panic_of(|| intervals.assign(0..=127, 'b')).contains("greatest"));
}

#[test]
fn an_arborescences_total_need_not_fit() {
    for_sizes(2..9, |random, size| {
        let any_edge = |_| (random.range(0..size), random.range(0..size), random.range(0..=255_u8));
        let edges = Vec::from_iter((0..4 * size).map(any_edge));
        let wide =
            Vec::from_iter(edges.iter().map(|edge| (edge.0, edge.1, f64::from(edge.2) - 100.0)));
        let weight = |chosen: Vec<usize>| chosen.iter().map(|&edge| wide[edge].2).sum::<f64>();
        let narrow = cheapest_arborescence(&Graph::directed(size, &edges), 0);
        assert_eq!(
            narrow.map(weight),
            cheapest_arborescence(&Graph::directed(size, &wide), 0).map(weight)
        );
    });
}

#[test]
fn a_dynamic_tree_takes_a_test_that_its_identity_fails() {
    let mut divisors = DynamicSegmentTree::new(1000, 0, gcd::<i64>);
    for (index, item) in [(500, 6), (501, 4), (502, 9)] {
        divisors.set(index, item);
    }
    let is_shared = |&divisor: &i64| divisor > 1;
    assert_eq!(
        [10, 500, 1000].map(|start| divisors.furthest_end(start, is_shared)),
        [10, 502, 1000]
    );
    assert_eq!([0, 503, 900].map(|end| divisors.furthest_start(end, is_shared)), [0, 502, 900]);
}
