//! The ordered collections, against a vector.

use super::{for_sizes, numbers};
use common::chance::Random;
use common::ordered::*;
use std::collections::{BTreeSet, VecDeque};

#[test]
fn a_multiset_grows_and_shrinks_like_a_sorted_vector() {
    for (size, values) in [(0, 5), (1, 5), (40, 9), (3000, 4), (3000, 5000)] {
        let random = &mut Random::with_seed(size as u64);
        let mut items = numbers(random, size, 0..values);
        let mut set = Multiset::from_iter(items.clone());
        items.sort();
        for step in 0..5 * size + 20 {
            let item = random.range(-1..=values);
            let (below, most) =
                (items.partition_point(|&it| it < item), items.partition_point(|&it| it <= item));
            assert_eq!((set.count_below(&item), set.count_at_most(&item)), (below, most));
            assert_eq!(
                (set.at_least(&item), set.at_most(&item)),
                (items.get(below), items[..most].last())
            );
            assert_eq!(
                (set.kth(most), set.first(), set.last()),
                (items.get(most), items.first(), items.last())
            );
            match random.range(0..4) * usize::from(step > size) {
                0 => {
                    set.insert(item);
                    items.insert(below, item);
                }
                1 => assert_eq!(
                    set.remove(&item),
                    (below < most).then(|| items.remove(below)).is_some()
                ),
                2 => assert_eq!(set.pop_last(), items.pop()),
                _ => assert_eq!(set.pop_first(), (!items.is_empty()).then(|| items.remove(0))),
            }
        }
        assert!(set.iter().eq(&items) && set.len() == items.len());
    }
}

#[test]
fn an_integer_set_finds_neighbours() {
    for capacity in [0, 1, 63, 64, 65, 4096, 4097, 300_000] {
        let (random, mut model) = (&mut Random::with_seed(1), BTreeSet::new());
        let mut set = IntegerSet::new(capacity);
        for _ in 0..200 {
            let bound = random.range(0..capacity + 2);
            assert_eq!(set.at_least(bound), model.range(bound..).next().copied());
            assert_eq!(set.at_most(bound), model.range(..=bound).next_back().copied());
            if let Some(member) = set.at_least(bound).filter(|_| random.bool()) {
                set.remove(member);
                model.remove(&member);
            } else if bound < capacity {
                set.insert(bound);
                model.insert(bound);
            }
        }
    }
}

#[test]
fn a_queue_folds_in_order() {
    for_sizes(0..20, |random, size| {
        let (mut queue, mut model) =
            (FoldQueue::new(|one: String, other: String| one + &other), VecDeque::new());
        for step in 0..size {
            queue.push(step.to_string());
            model.push_back(step.to_string());
            while random.bool() {
                assert_eq!(queue.pop(), model.pop_front());
            }
            assert_eq!(queue.fold(), model.iter().cloned().reduce(|one, other| one + &other));
        }
    });
}

#[test]
fn xors_are_least_and_greatest() {
    for_sizes(0..9, |random, size| {
        let key = |random: &mut Random| random.below(16).rotate_right(2);
        let mut keys = Vec::from_iter((0..size).map(|_| key(random)));
        let (mut trie, basis, mut span) =
            (BinaryTrie::new(), XorBasis::from_iter(keys.clone()), BTreeSet::from([0]));
        for &key in &keys {
            trie.insert(key);
            span.extend(span.clone().iter().map(|number| number ^ key));
        }
        assert_eq!(1 << basis.rank(), span.len());
        for _ in 0..20 {
            let (other, bound) = (key(random), key(random));
            let (xors, reached) =
                (keys.iter().map(|key| key ^ other), span.iter().map(|key| key ^ other));
            assert_eq!(
                (trie.least_xor(other), trie.greatest_xor(other)),
                (xors.clone().min(), xors.clone().max())
            );
            assert_eq!(trie.count_xor_below(other, bound), xors.filter(|&xor| xor < bound).count());
            assert_eq!(
                reached.clone().min().zip(reached.max()),
                Some((basis.least_xor(other), basis.greatest_xor(other)))
            );
            assert_eq!(basis.contains(other), span.contains(&other));
            let place = keys.iter().position(|&key| key == other);
            assert_eq!(trie.remove(other), place.map(|place| keys.remove(place)).is_some());
        }
    });
}
