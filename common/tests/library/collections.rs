//! The library's collections have the usual methods of std's, and agree with those.

use crate::{for_sizes, numbers, panic_of};
use common::bitmask::WideBitSet;
use common::graphs::{dijkstra, Graph};
use common::ordered::*;
use common::ranges::*;
use common::searching::Compression;
use common::{tabulate, BitSet};
use itertools::{assert_equal, iproduct, Itertools};
use std::collections::{BTreeSet, VecDeque};
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::RangeBounds;

#[test]
fn sets_of_bits_are_gone_through_from_either_end() {
    for_sizes(0..7, |random, size| {
        let set = BitSet::from_iter((0..size).map(|_| random.range(0..64)));
        let mut model = VecDeque::from_iter(set.subsets());
        assert_eq!((model.len(), set.iter().len()), (1 << set.len(), set.len()));
        let mut subsets = set.subsets();
        for _ in 0..model.len() + 3 {
            if random.bool() {
                assert_eq!(subsets.next(), model.pop_front());
            } else {
                assert_eq!(subsets.next_back(), model.pop_back());
            }
        }
    });
    let mut set = BitSet::from([0, 3]);
    assert_equal([set].iter().flatten(), [0, 3]);
    assert_equal(set.supersets(3).rev().map(BitSet::bits), [15, 13, 11, 9]);
    assert_equal(BitSet::all(2).skip(1).rev().map(BitSet::bits), [3, 2, 1]);
    assert_eq!((format!("{set:05b}"), set.is_superset(BitSet::new())), ("01001".into(), true));
    set.clear();
    assert!(set.is_empty());
}

#[test]
fn wide_sets_compare_as_btree_sets_do() {
    for capacity in [0, 3, 64, 65] {
        for_sizes(0..4, |random, size| {
            let [one, other] = [(); 2].map(|()| {
                let members = (0..size).map(|_| random.range(0..=capacity));
                BTreeSet::from_iter(members.filter(|&member| member < capacity))
            });
            let wide = |set: &BTreeSet<usize>| WideBitSet::from_fn(capacity, |n| set.contains(&n));
            assert_eq!(wide(&one).is_subset(&wide(&other)), one.is_subset(&other));
            assert_eq!(wide(&one).is_superset(&wide(&other)), one.is_superset(&other));
            assert_eq!(wide(&one).is_disjoint(&wide(&other)), one.is_disjoint(&other));
            assert_equal(&!&wide(&one), (0..capacity).filter(|number| !one.contains(number)));
        });
    }
}

#[test]
fn a_multiset_gives_any_range_of_values() {
    for size in [0, 1, 9, 128, 700] {
        let items = numbers(&mut common::chance::Random::with_seed(1), size, 0..6);
        let (mut multiset, model) = (Multiset::new(), items.iter().sorted().collect_vec());
        multiset.extend(items.clone());
        let ends = (-1..=6).flat_map(|end| [Included(end), Excluded(end)]).chain([Unbounded]);
        for range in iproduct!(ends.clone(), ends) {
            let inside = model.iter().copied().filter(|item| range.contains(*item));
            assert_equal(multiset.range(range), inside.clone());
            assert_equal(multiset.range(range).rev(), inside.rev());
        }
        assert_eq!(multiset.count(&2), items.iter().filter(|&&item| item == 2).count());
        assert_eq!(multiset, items.iter().copied().collect());
        assert_equal(multiset, model.into_iter().copied());
    }
    let mut multiset = Multiset::from([2, 1, 2]);
    assert_eq!(format!("{multiset:?}"), "{1, 2, 2}");
    assert_ne!(multiset, Multiset::from([1, 2]));
    multiset.clear();
    assert!(multiset.is_empty());
}

#[test]
fn ordered_collections_extend_and_show_their_ends() {
    let mut set = IntegerSet::new(5000);
    assert!(set.is_empty());
    set.extend([4999, 0, 64]);
    assert_eq!(
        [set.insert(64), set.insert(7), set.remove(0), set.remove(0)],
        [false, true, true, false]
    );
    assert_eq!((set.first(), set.last()), (Some(7), Some(4999)));
    assert_equal(set.iter(), [7, 64, 4999]);
    let (mut trie, mut basis) = (BinaryTrie::from_iter([1]), XorBasis::from_iter([1]));
    trie.extend([6]);
    basis.extend([6]);
    assert_eq!((trie.greatest_xor(0), basis.greatest_xor(0)), (Some(6), 7));
    let mut queue = FoldQueue::new(i32::min);
    queue.extend([3, 5]);
    assert_eq!((queue.front().copied(), queue.pop(), queue.front()), (Some(3), Some(3), Some(&5)));
    queue.push(1);
    queue.clear();
    assert_eq!((queue.front(), queue.fold()), (None, None));
    assert_equal(&Compression::new([9, 4, 9]), &[4, 9]);
}

#[test]
fn every_tree_gets_and_sets_an_item() {
    let items = [5_u32, 1, 7];
    let (mut sums, mut minima) = (SumTree::from_iter(items), MinTree::from_iter(items));
    let mut fenwick = Fenwick::from_iter(items);
    sums.add(.., 10);
    sums.set(0, 2);
    minima.assign(1.., 3);
    minima.set(2, 0);
    fenwick.set(0, 2);
    assert_eq!((sums.len(), sums.get(1), sums.clone().fold(..)), (3, 11, 30));
    assert_eq!((minima.get(1), minima.fold(..)), (3, Some(0)));
    assert_eq!((fenwick.get(1), fenwick.sum(..)), (1, 10));
    let mut clamped = ClampTree::new([5, 1, 7]);
    clamped.lower_to(.., 6);
    assert_eq!((clamped.len(), clamped.get(2)), (3, 6));
    assert_eq!(SegmentTree::new(items, 0, u32::max).to_vec(), items);
}

#[test]
fn offline_queries_take_ranges_of_any_form() {
    let mut steps = Vec::new();
    mo_steps(&[..=1, ..=1], |step| steps.push(step));
    assert_eq!(steps, [Step::AddLast(0), Step::AddLast(1), Step::Answer(0), Step::Answer(1)]);
    assert_eq!(panic_of(|| mo_order(&[1.., 2..])), "each range needs an end");
}

#[test]
fn graphs_and_tables_can_be_listed() {
    let graph = Graph::directed(4, &[(0, 1, 2), (0, 2, 5)]);
    assert_equal(graph.neighbours(0).rev(), [2, 1]);
    assert_eq!(dijkstra(&graph, [0]).distances(), [Some(0), Some(2), Some(5), None]);
    let squares = tabulate((-1..=2).rev(), |_, key| key * key);
    assert_eq!(format!("{squares:?}"), "{2: 4, 1: 1, 0: 0, -1: 1}");
}
