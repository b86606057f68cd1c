//! The memo against a `HashMap`, in both of its forms and across the change between them.

use common::chance::Random;
use common::{BitSet, Memo};
use std::collections::HashMap;
use std::panic::{catch_unwind, resume_unwind, AssertUnwindSafe};
use std::rc::Rc;

#[test]
fn agrees_with_a_hash_map_and_drops_each_value_once() {
    // Paged almost from the start, partly paged, and hashed throughout.
    for sizes in [[7, 1, 9], [300, 1, 211], [1 << 31, 2, 1 << 32]] {
        // Each value holds a share of this, so its count is the number of values alive.
        let alive = Rc::new(());
        let (mut memo, mut model) = (Memo::<(i32, Rc<()>), 3>::with_sizes(sizes), HashMap::new());
        let mut random = Random::with_seed(172);
        for step in 0..12_000 {
            let key = sizes.map(|size| size - 1 - random.range(0..size.min(400)));
            if step % 7 == 0 {
                let failing = || memo.at(key, |_| resume_unwind(Box::new(()))).0;
                assert_eq!(catch_unwind(AssertUnwindSafe(failing)).ok().as_ref(), model.get(&key));
            } else if step == 3000 {
                memo.clear();
                model.clear();
            } else {
                assert_eq!(memo.get(key).map(|value| &value.0), model.get(&key));
                assert_eq!(
                    memo.at(key, |_| (step, alive.clone())).0,
                    *model.entry(key).or_insert(step)
                );
            }
            assert_eq!((memo.len(), Rc::strong_count(&alive) - 1), (model.len(), model.len()));
        }
        assert!(model
            .iter()
            .all(|(&key, &step)| memo.get(key).is_some_and(|value| value.0 == step)));
        drop(memo);
        assert_eq!(Rc::strong_count(&alive), 1);
    }
}

#[test]
fn the_form_may_change_in_the_middle_of_a_recursion() {
    fn orders(memo: &mut Memo<u64, 1>, set: BitSet) -> u64 {
        *memo.at([set], |memo| {
            set.iter().map(|last| orders(memo, set.without(last))).sum::<u64>().max(1)
        })
    }
    assert_eq!(orders(&mut Memo::with_sizes([1 << 14]), BitSet::full(14)), (1..=14).product());
}

#[test]
fn every_key_has_its_own_cell_and_is_computed_once() {
    let mut memo = Memo::with_sizes([4, 1, 8]);
    let keys = || (0..4).flat_map(|a| (0..8).map(move |c| [a, 0, c]));
    for key in keys() {
        assert_eq!(*memo.at(key, |_| key), key);
    }
    for key in keys() {
        assert_eq!(*memo.at(key, |_| panic!("computed twice")), key);
    }
}

#[test]
fn no_value_and_no_key_is_a_sentinel() {
    for value in [None, Some(0), Some(-1), Some(i64::MIN), Some(i64::MAX)] {
        let mut memo = Memo::with_sizes([1 << 32; 2]);
        for key in [0, u32::MAX] {
            memo.at([key, key], |_| value);
            assert_eq!(*memo.at([key, key], |_| Some(7)), value);
        }
    }
}

#[cfg(debug_assertions)]
#[test]
#[should_panic(expected = "the recurrence reaches its own key [10, 1]")]
fn a_cycle_is_named_by_the_key_at_which_it_closes() {
    fn round(memo: &mut Memo<u8, 2>, at: usize) -> u8 {
        *memo.at((at, true), |memo| round(memo, if at == 30 { 10 } else { at + 1 }))
    }
    round(&mut Memo::with_sizes([99, 2]), 0);
}

#[test]
#[should_panic(expected = "memo field 1 is 8, outside 0..=7")]
fn a_field_at_its_size_panics() {
    Memo::with_sizes([16, 8]).at([0, 8], |_| ());
}

#[test]
#[should_panic(expected = "memo field 0 is -1, outside 0..=4")]
fn a_field_outside_its_size_panics() {
    Memo::<(), 1>::with_sizes([5]).get([-1]);
}

#[test]
#[should_panic(expected = "over the limit of 64 bits")]
fn a_key_too_wide_panics() {
    Memo::<u8, 2>::with_sizes([1 << 32, 1 << 33]);
}
