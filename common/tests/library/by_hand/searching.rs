use common::ranges::*;
use common::searching::*;

#[test]
fn binary() {
    assert_eq!(last_true(0..100, |n| n * n <= 50), Some(7));
    assert_eq!(first_true_float(0.0..1e18, |x| x * x >= 6.25), Some(2.5));
}

#[test]
fn compression() {
    assert_eq!(Compression::new("banana".chars()).values().len(), 3);
    assert_eq!(Compression::new([9, 4, 9]).values(), [4, 9]);
    assert_eq!(Compression::new([9, 4]).index(&5), None);
    assert_eq!(Compression::new([9, 4]).count_below(&5), 1);
}

#[test]
fn prefix_sums() {
    assert_eq!(PrefixSums::new("abba".chars().map(|c| usize::from(c == 'b'))).sum(0..2), 1);
    assert_eq!(PrefixSums::new([5]).sum(1..1), 0);
    assert_eq!(GridSums::new(&[vec![1, 2], vec![30, 40]]).sum(0..2, 1..2), 42);
    assert_eq!(GridSums::<i64>::new(&[]).sum(0..0, 0..0), 0);
    assert_eq!(GridSums::new(&[vec![1, 2], vec![30, 40]]).sum(1..2, 0..2), 70);
}

#[test]
fn sparse_table() {
    assert_eq!(SparseTable::new(vec![12, 18], common::numbers::gcd).fold(0..2), Some(6));
    assert_eq!(SparseTable::new(vec![5], i32::max).fold(1..1), None);
}
