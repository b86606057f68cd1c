use crate::{for_sizes, numbers, ranges};
use common::ranges::*;
use common::searching::*;
use common::BitSet;
use itertools::Itertools;

#[test]
fn binary_search_reaches_the_ends_of_a_type() {
    let marks = [i8::MIN, -127, -1, 0, 1, 126, i8::MAX];
    for ((start, end), edge) in
        marks.into_iter().cartesian_product(marks).cartesian_product(i8::MIN..=i8::MAX)
    {
        assert_eq!(first_true(start..end, |n| n >= edge), (start..end).find(|&n| n >= edge));
        assert_eq!(last_true(start..end, |n| n <= edge), (start..end).rfind(|&n| n <= edge));
    }
    assert_eq!(first_true(0..u128::MAX, |n| n > u128::MAX - 2), Some(u128::MAX - 1));
    for edge in [-1e300, -0.1, 0.0, 5e-324, 1.0 / 3.0, f64::MAX] {
        assert_eq!(first_true_float(f64::NEG_INFINITY..f64::INFINITY, |x| x >= edge), Some(edge));
        assert_eq!(first_true_float(-f64::MAX..edge, |x| x >= edge), None);
    }
}

#[test]
fn permutations_compression_and_rising_subsequences() {
    for_sizes(0..7, |random, length| {
        let items = numbers(random, length, 0..5);
        let all = items.iter().copied().permutations(length).sorted().dedup().collect_vec();
        let (mut next, place) = (items.clone(), all.binary_search(&items).unwrap() + 1);
        assert_eq!(
            (next_permutation(&mut next), &next),
            (place < all.len(), &all[place % all.len()])
        );

        let compression = Compression::new(items.clone());
        for value in -1..6 {
            let below = items.iter().filter(|&&item| item < value).unique().count();
            assert_eq!(
                (compression.count_below(&value), compression.index(&value)),
                (below, items.contains(&value).then_some(below))
            );
        }

        let rises = |indices: &[usize]| {
            indices.windows(2).all(|pair| pair[0] < pair[1] && items[pair[0]] < items[pair[1]])
        };
        let longest = BitSet::all(length)
            .filter(|set| rises(&set.iter().collect_vec()))
            .map(BitSet::len)
            .max();
        let found = longest_increasing_subsequence(&items);
        assert!(rises(&found) && Some(found.len()) == longest);
        let ending_at = |last| {
            let sets = BitSet::all(last).map(|before| before.with(last));
            sets.filter(|set| rises(&set.iter().collect_vec())).map(BitSet::len).max().unwrap()
        };
        assert_eq!(increasing_lengths(&items), (0..length).map(ending_at).collect_vec());
    });
}

#[test]
fn sums_and_minima_of_every_range() {
    for_sizes(0..10, |random, length| {
        let grid = (0..3).map(|_| numbers(random, length, -50..50)).collect_vec();
        let (sums, minima, boxes) = (
            PrefixSums::new(grid[0].clone()),
            SparseTable::new(grid[0].clone(), i64::min),
            GridSums::new(&grid),
        );
        for (rows, columns) in ranges(3).cartesian_product(ranges(length)) {
            let part = &grid[0][columns.clone()];
            assert_eq!(
                (sums.sum(columns.clone()), minima.fold(columns.clone())),
                (part.iter().sum(), part.iter().copied().min())
            );
            let total = grid[rows.clone()].iter().flat_map(|row| &row[columns.clone()]).sum();
            assert_eq!(boxes.sum(rows, columns), total);
        }
    });
}

#[test]
fn a_sparse_table_folds_across_its_blocks() {
    // Two stretches that overlap or touch make one, and any others are out of order.
    let join = |left: (usize, usize), right: (usize, usize)| {
        assert!(left.0 <= right.0 && right.0 <= left.1);
        (left.0, left.1.max(right.1))
    };
    for length in [15, 16, 17, 31, 32, 33, 64, 150] {
        let table = SparseTable::of((0..length).map(|index| (index, index + 1)), join);
        for range in ranges(length).filter(|range| !range.is_empty()) {
            assert_eq!(table.fold(range.clone()), Some((range.start, range.end)));
        }
    }
}

#[test]
fn inversions_are_the_pairs_out_of_order() {
    for_sizes(0..40, |random, size| {
        let items = numbers(random, size, -4..5);
        let pairs = items.iter().tuple_combinations().filter(|(one, other)| one > other);
        assert_eq!(count_inversions(&items), pairs.count());
    });
    assert_eq!(count_inversions(&Vec::from_iter((0..100_000).rev())), 4_999_950_000);
    assert_eq!(count_inversions(&[1.5, 0.0, -0.0]), 2);
}
