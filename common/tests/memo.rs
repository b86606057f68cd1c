use common::{BitSet, Memo};

#[test]
fn every_key_has_its_own_cell_and_is_computed_once() {
    let mut memo = Memo::new([2, 0, 3]);
    let keys = || (0..4).flat_map(|a| (0..8).map(move |c| [a, 0, c]));
    keys().for_each(|key| assert_eq!(*memo.solve(key, |_| key), key));
    keys().for_each(|key| assert_eq!(*memo.solve(key, |_| panic!("computed twice")), key));
}

#[test]
fn no_value_is_a_sentinel() {
    for value in [None, Some(0), Some(-1), Some(i64::MIN), Some(i64::MAX)] {
        let mut memo = Memo::new([1]);
        memo.solve([0], |_| value);
        assert_eq!(*memo.solve([0], |_| Some(7)), value);
    }
}

#[test]
#[should_panic(expected = "memo field 1 is 8, over 3 bits")]
fn a_field_out_of_range_panics() {
    Memo::new([4, 3]).solve([0, 8], |_| ());
}

#[test]
#[should_panic(expected = "a memo key of 40 bits is over the limit of 30")]
fn a_key_too_wide_panics() {
    Memo::<u8, 2>::new([20, 20]);
}

#[test]
#[should_panic(expected = "too large for a BitSet")]
fn a_member_out_of_range_panics() {
    BitSet::default().contains(64);
}
