//! Stated costs on awkward inputs. Steps are counted where they can be; the other inputs are so large
//! that a quadratic cost would not end.

use common::chance::Random;
use common::ordered::{BinaryTrie, Multiset, Sequence};
use common::ranges::{mo_order, mo_steps, ClampTree};
use common::strings::{AhoCorasick, SuffixAutomaton};
use std::cell::Cell;

#[test]
fn a_multiset_takes_alternating_changes_at_every_size_of_block() {
    const LENGTH: usize = 1 << 20;
    let mut items = Multiset::from_iter(0..LENGTH);
    for last in LENGTH..LENGTH + 300 {
        for _ in 0..1000 {
            items.insert(last);
            assert_eq!(items.pop_last(), Some(last));
        }
        items.insert(last);
    }
    for first in 0..300 {
        for _ in 0..1000 {
            assert_eq!(items.pop_first(), Some(first));
            items.insert(first);
        }
        items.remove(&first);
    }
    assert_eq!((items.len(), items.kth(0), items.kth(usize::MAX)), (LENGTH, Some(&300), None));
}

#[test]
fn a_trie_passes_over_what_was_removed() {
    const COUNT: u64 = 200_000;
    let mut trie = BinaryTrie::from_iter((0..COUNT).chain([u64::MAX]));
    assert!((0..COUNT).all(|key| trie.remove(key)));
    for other in 0..COUNT {
        assert_eq!((trie.least_xor(other), trie.greatest_xor(other)), (Some(!other), Some(!other)));
        assert_eq!(trie.count_xor_below(other, u64::MAX), usize::from(other > 0));
    }
}

#[test]
fn a_window_moves_as_little_as_is_stated() {
    let random = &mut Random::with_seed(1);
    for (length, count) in [(10_000, 1), (10_000, 100), (2_500, 2_500), (10, 10_000)] {
        let scattered = Vec::from_iter((0..count).map(|_| super::any_range(random, length)));
        let nested = Vec::from_iter(scattered.iter().map(|it| it.start / 2..length - it.start / 2));
        let swinging = Vec::from_iter(scattered.iter().map(|it| match it.end % 2 {
            0 => it.start..it.start,
            _ => it.start..length,
        }));
        for ranges in [scattered, nested, swinging] {
            let mut steps = 0;
            mo_steps(&ranges, |_| steps += 1);
            assert!(steps <= 4 * length * (count as f64).sqrt() as usize + count);
        }
    }
}

#[test]
fn ranges_of_any_size_can_be_ordered() {
    assert_eq!(mo_order(&[..usize::MAX]), [0]);
}

#[test]
fn a_sequence_stays_balanced_under_lopsided_edits() {
    const LEVELS: usize = 14;
    const LENGTH: usize = 1 << LEVELS;
    const COMBINATIONS_A_LEVEL: usize = 40;
    let combinations = Cell::new(0);
    let add = |one: usize, other| {
        combinations.set(combinations.get() + 1);
        one + other
    };
    let mut items = Sequence::new([], 0, add, |(), sum, _| sum, |(), ()| ());
    let check = || assert!(combinations.take() <= COMBINATIONS_A_LEVEL * LEVELS);
    for length in 0..LENGTH {
        items.insert([0, length / 2, length][3 * length / LENGTH], 1);
        check();
    }
    for index in 0..LENGTH {
        items.reverse(if index % 2 == 0 { 1..index + 1 } else { index..LENGTH });
        check();
    }
    for length in (1..=LENGTH).rev() {
        assert_eq!(items.fold(1..), length - 1);
        items.remove(0);
        check();
    }
}

#[test]
fn clamping_pays_for_what_it_merges() {
    const LENGTH: i64 = 200_000;
    let mut tree = ClampTree::new((0..LENGTH).map(|index| [i64::MIN, index][index as usize % 2]));
    for bound in (0..LENGTH).rev() {
        tree.lower_to(.., bound);
        tree.raise_to(.., i64::MIN);
    }
    assert_eq!((tree.minimum(..), tree.maximum(..)), (Some(i64::MIN), Some(0)));
}

#[test]
fn automata_take_long_runs_of_one_letter() {
    const LENGTH: usize = 300_000;
    let run = "a".repeat(LENGTH);
    let patterns = AhoCorasick::new([run.clone() + "b", run.clone(), "a".into(), "".into()]);
    let text = format!("{run}b{run}c");
    assert_eq!(patterns.counts(&text), [1, 2, 2 * LENGTH, text.len() + 1]);
    assert_eq!(patterns.table(b"ac")[patterns.ends()[1]], [patterns.ends()[1], 0]);
    assert!((0..patterns.state_count()).all(|state| patterns.next(state, b'c') == 0));

    // A substring is a run, or a `b` with a run of any length on each side.
    let substrings = SuffixAutomaton::new(format!("{run}b{run}")).distinct_substrings();
    assert_eq!(substrings, LENGTH as u64 + (LENGTH as u64 + 1).pow(2));
}
