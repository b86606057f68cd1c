use common::bitmask::*;
use common::recurrences::*;

#[test]
fn bit_set() {
    assert_eq!(BitSet::EMPTY.bits(), 0);
    assert_eq!(BitSet::of(&[4, 1]).bits(), 0b10010);
    assert_eq!(BitSet::full(3), BitSet::of(&[0, 1, 2]));
    assert_eq!(BitSet::from_bits(0b101), BitSet::of(&[0, 2]));
    assert_eq!(BitSet::full(3).bits(), 7);
    assert_eq!(BitSet::EMPTY.with(2), BitSet::of(&[2]));
    assert_eq!(BitSet::full(2).without(0), BitSet::of(&[1]));
    assert_eq!(BitSet::full(3).minus(BitSet::full(2)), BitSet::of(&[2]));
    assert!(BitSet::full(3).contains(2) && !BitSet::full(3).contains(3));
    assert!(BitSet::full(3).is_superset(BitSet::of(&[0, 2])));
    assert_eq!(BitSet::of(&[1, 9]).len(), 2);
    assert!(BitSet::full(0).is_empty());
    assert_eq!((BitSet::of(&[5, 3]).lowest(), BitSet::EMPTY.lowest()), (Some(3), None));
    assert_eq!(BitSet::of(&[5, 3]).highest(), Some(5));
    assert_eq!(BitSet::of(&[4, 1]).iter().sum::<usize>(), 5);
    assert_eq!(BitSet::of(&[4, 1]).iter().next(), Some(1));
}

#[test]
fn convolutions() {
    assert_eq!(and_convolution(&[1, 2], &[10, 100]), [130, 200]);
    assert_eq!(xor_convolution(&[1, 2], &[10, 100]), [210, 120]);
    assert_eq!(subset_convolution(&[1, 2], &[10, 100]), [10, 120]);
}

#[test]
fn key() {
    let mut memo = Memo::with_sizes([4, 8, 2]);
    memo.at((BitSet::full(2), 7, true), |_| 'x');
    assert_eq!(memo.get([3, 7, 1]), Some(&'x'));
}

#[test]
fn memo() {
    {
        let cities = 20;
        assert!(Memo::<i32, 2>::with_sizes([1 << cities, cities]).is_empty());
    }
    assert_eq!(*Memo::with_sizes([1 << 32; 2]).at((u32::MAX, 7), |_| 'x'), 'x');
    {
        let (mut memo, key) = (Memo::with_sizes([1 << 4, 4]), (BitSet::of(&[0, 3]), 3));
        assert_eq!(*memo.at(key, |_| 10), 10);
        assert_eq!(*memo.at(key, |_| 20), 10);
    }
    {
        let mut memo = Memo::with_sizes([9]);
        memo.at([4], |_| "four");
        assert_eq!((memo.get([4]), memo.get([5])), (Some(&"four"), None));
    }
    {
        let mut memo = Memo::with_sizes([9]);
        memo.at([4], |memo| *memo.at([3], |_| 0));
        assert_eq!(memo.len(), 2);
    }
    assert!(Memo::<u8, 1>::with_sizes([8]).is_empty());
    {
        let mut memo = Memo::with_sizes([1 << 40]);
        memo.at([4], |_| 1);
        memo.clear();
        assert_eq!(memo.get([4]), None);
    }
}

#[test]
fn subsets() {
    assert_eq!(Vec::from_iter(BitSet::from_bits(0b101).subsets().map(BitSet::bits)), [0, 1, 4, 5]);
    assert_eq!(Vec::from_iter(BitSet::from_bits(0b101).supersets(3).map(BitSet::bits)), [5, 7]);
    assert_eq!(Vec::from_iter(BitSet::all_of_size(3, 2).map(BitSet::bits)), [3, 5, 6]);
}

#[test]
fn sums() {
    {
        let mut table = [1, 11, 101, 1111];
        undo_sum_over_subsets(&mut table);
        assert_eq!(table, [1, 10, 100, 1000]);
    }
    {
        let mut table = [1, 10, 100, 1000];
        sum_over_supersets(&mut table);
        assert_eq!(table, [1111, 1010, 1100, 1000]);
    }
    {
        let mut table = [1111, 1010, 1100, 1000];
        undo_sum_over_supersets(&mut table);
        assert_eq!(table, [1, 10, 100, 1000]);
    }
}

#[test]
fn wide_bit_set() {
    assert!(WideBitSet::new(1000).is_empty());
    assert_eq!(WideBitSet::from_fn(100, |number| number % 10 == 0).len(), 10);
    {
        let mut set = WideBitSet::new(100);
        set.insert(99);
        assert!(set.contains(99));
    }
    {
        let mut set = WideBitSet::from_fn(3, |_| true);
        set.remove(0);
        assert_eq!(set.lowest(), Some(1));
    }
    assert!(!WideBitSet::from_fn(3, |_| true).contains(3));
    assert_eq!(WideBitSet::from_fn(70, |_| true).len(), 70);
    assert!(WideBitSet::new(0).is_empty());
    assert_eq!(WideBitSet::from_fn(200, |number| number > 150).lowest(), Some(151));
    assert!(WideBitSet::from_fn(3, |_| true).iter().eq(0..3));
    {
        let mut set = WideBitSet::from_fn(9, |number| number < 2);
        set.add_shifted(5);
        assert!(set.iter().eq([0, 1, 5, 6]));
    }
}
