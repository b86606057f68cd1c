//! The small steps, against counting and trying.

use crate::{for_sizes, numbers, panic_of};
use common::prelude::*;
use itertools::{iproduct, Itertools};

#[test]
fn only_a_strictly_better_candidate_is_taken() {
    for (start, candidate) in iproduct!([1.0, 2.0], [0.5, 1.0, 2.0, f64::NAN]) {
        let mut kept = vec![start; 4];
        let changed = [
            kept[0].chmin(candidate),
            chmin!(kept[1], candidate),
            kept[2].chmax(candidate),
            chmax!(kept[3], candidate),
        ];
        let (least, greatest) = (f64::min(start, candidate), f64::max(start, candidate));
        assert_eq!(kept, [least, least, greatest, greatest]);
        assert_eq!(changed.to_vec(), kept.iter().map(|&value| value != start).collect_vec());
    }
}

#[test]
fn macros_evaluate_their_arguments_once_from_left_to_right() {
    let mut input = Scanner::new("2 3  7 0 2 1  1 2 -5  1 0 8  4 6  4 7  9".as_bytes());
    let mut best = table![0; input.read(), input.read()];
    assert_eq!(best, [[0; 3]; 2]);
    assert!(table![input.read::<u8>(); input.read(), input.read(), input.read()].is_empty());
    assert!(chmin!(best[input.read::<usize>()][input.read::<usize>()], input.read()));
    let nested = (&mut best, 0);
    assert!(chmax!(nested.0[input.read::<usize>()][input.read::<usize>()], input.read(),));
    assert_eq!(best, [[0, 0, 0], [8, 0, -5]]);
    let mut map = BTreeMap::<u8, u8>::new();
    chmax!(*map.entry(input.read()).or_default(), input.read());
    chmax!(*map.get_mut(&input.read::<u8>()).unwrap(), input.read());
    assert_eq!((map, input.read::<u8>()), (BTreeMap::from([(4, 7)]), 9));
}

#[test]
fn a_key_of_any_form_is_read_before_the_candidate() {
    let mut input = Scanner::new("1 2 30  4 50  6 7 80  1 0  1 0 5  9".as_bytes());
    let mut pairs = BTreeMap::<(u8, u8), u8>::new();
    chmax!(*pairs.entry((input.read(), input.read())).or_default(), input.read());
    assert_eq!(pairs, BTreeMap::from([((1, 2), 30)]));
    let mut map = BTreeMap::<u8, (u8, u8)>::new();
    chmax!(map.entry(input.read::<u8>() - 1).or_default().0, input.read());
    let mut next = || input.read::<u8>();
    chmax!((*map.entry(next()).or_insert((next(), 0))).1, next());
    assert_eq!(map, BTreeMap::from([(3, (50, 0)), (6, (7, 80))]));
    let mut grid = vec![vec![9; 2]; 2];
    let first_row = &mut grid[0];
    chmin!((*first_row)[input.read::<usize>()], input.read());
    chmin!(*cell(&mut grid, input.read(), input.read()), input.read::<u8>() + grid[0][1]);
    assert_eq!((grid, input.read::<u8>()), (vec![vec![9, 0], vec![5, 9]], 9));
}

#[test]
fn keys_in_parentheses_are_read_before_the_candidate() {
    let (mut input, mut map) = (Scanner::new("1 2 3 40".as_bytes()), BTreeMap::new());
    let mut next = || input.read::<u8>();
    chmax!(*(map.entry(((next(), next()), next())).or_insert(0)), next());
    assert_eq!(map, BTreeMap::from([(((1, 2), 3), 40)]));
}

#[test]
fn a_candidate_may_change_what_its_key_came_from() {
    let (mut keys, mut map) = (vec![1], BTreeMap::from([(1, 0)]));
    let grow = |keys: &mut Vec<usize>| {
        keys.push(9);
        keys.len()
    };
    chmax!(*map.get_mut(&keys[0]).unwrap(), grow(&mut keys));
    chmax!(*map.entry(7).or_insert_with(|| keys[0]), grow(&mut keys));
    let shared = std::cell::RefCell::new(keys);
    chmax!(*map.entry(shared.borrow()[1]).or_insert(0), grow(&mut shared.borrow_mut()));
    let least = 9;
    chmin!(*map.values_mut().find(move |it| it.pow(2) > least).unwrap(), 0);
    assert_eq!(map, BTreeMap::from([(1, 2), (7, 3), (9, 0)]));
}

fn cell(grid: &mut [Vec<u8>], row: usize, column: usize) -> &mut u8 {
    &mut grid[row][column]
}

#[test]
fn a_candidate_may_read_its_place_in_any_form() {
    let (mut best, index, word) = (vec![9, 4], 0, "word".to_string());
    chmin!(best[index], best[index + 1] + index + 3);
    chmin!((*best)[index], best[0] - 1);
    chmax!(*best.get_mut::<usize>(1).unwrap(), best[0] - 1);
    assert_eq!(best, [6, 5]);
    chmin!(*best.iter_mut().find(|it| it.pow(2) < 30).unwrap(), best[0] - 5);
    chmin!(*if (index + 2) % 2 == 0 { &mut best[0] } else { &mut best[1] }, best[1] + 1);
    assert_eq!(best, [2, 1]);
    let mut lengths = BTreeMap::new();
    chmax!(*lengths.entry((word, 1)).or_insert(0), word.len() + lengths.len());
    assert_eq!(lengths[&("word".to_string(), 1)], 4);
}

#[test]
fn a_set_indexes_vectors_slices_and_arrays() {
    let (mut ways, mut array, set) = (table![0; 8, 2], [0; 8], BitSet::of(&[0, 2]));
    ways[set][1] += 3;
    array[set] = ways[..][set][1] + ways[set][0];
    assert_eq!((ways[5][1], array), (3, [0, 0, 0, 0, 0, 3, 0, 0]));
}

#[test]
fn questions_about_a_slice_agree_with_counting() {
    for_sizes(0..9, |random, size| {
        let items = numbers(random, size, 0..4);
        assert_eq!(counts(&items), BTreeMap::from_iter(items.iter().copied().counts()));
        let expected = items.iter().dedup_with_count().map(|(length, &item)| (item, length));
        assert_eq!(runs(&items), expected.collect_vec());
        assert_eq!(argsort(&items), (0..size).sorted_by_key(|&at| (items[at], at)).collect_vec());
        let (sorted, places) =
            (items.iter().copied().sorted().collect_vec(), Compression::new(items));
        for value in -1..5 {
            let below = |bound| sorted.iter().filter(|&&item| item < bound).count();
            assert_eq!(lower_bound(&sorted, value), below(value));
            assert_eq!(upper_bound(&sorted, value), below(value + 1));
            if sorted.contains(&value) {
                assert_eq!(places[places.index_of(value)], value);
            } else {
                assert!(panic_of(|| places.index_of(value)).contains("not among"));
            }
        }
    });
    assert!(panic_of(|| argsort(&[1.0, f64::NAN])).contains("NaN"));
}

#[test]
fn a_turned_grid_has_each_cell_where_it_should() {
    for (rows, columns) in iproduct!(1..4, 1..4) {
        let grid =
            (0..rows).map(|row| (0..columns).map(|it| (row, it)).collect_vec()).collect_vec();
        for (row, column) in iproduct!(0..rows, 0..columns) {
            assert_eq!(transpose(&grid)[column][row], (row, column));
            assert_eq!(rotate_clockwise(&grid)[column][rows - 1 - row], (row, column));
            assert_eq!(rotate_counterclockwise(&grid)[columns - 1 - column][row], (row, column));
        }
    }
    assert!(transpose::<u8>(&[]).is_empty());
    assert!(panic_of(|| transpose(&[vec![1], vec![2, 3]])).contains("differ in length"));
}

#[test]
fn ternary_search_finds_the_first_lowest_point() {
    for_sizes(1..12, |random, size| {
        let slopes = numbers(random, size, -3..4).into_iter().sorted().collect_vec();
        let heights = (0..size).map(|x| slopes[..x].iter().sum::<i64>()).collect_vec();
        assert_eq!(Some(ternary_search(0..size, |x| heights[x])), heights.iter().position_min());
        let bottom = random.float_in(-20.0..20.0);
        let found = ternary_search_float(-9.0..=9.0, |x| (x - bottom).abs());
        assert!((found - bottom.clamp(-9.0, 9.0)).abs() < 1e-12, "{found} for {bottom}");
    });
    assert_eq!(ternary_search(0_i64.., |x| Reverse(x * (1000 - x))), 500);
    assert!(panic_of(|| ternary_search(3..3, |x| x)).contains("empty"));
    assert!(panic_of(|| ternary_search(0..3, |_| f64::NAN)).contains("NaN"));
}

#[test]
fn a_float_key_is_ordered_as_its_float_and_refuses_nan() {
    let floats = [f64::NEG_INFINITY, -1.5, -0.0, 0.0, 1e-300, f64::INFINITY];
    for (one, other) in iproduct!(floats, floats) {
        assert_eq!(Some(FloatKey(one).cmp(&FloatKey(other))), one.partial_cmp(&other));
    }
    assert_eq!(HashSet::from(floats.map(FloatKey)).len(), 5);
    assert!(panic_of(|| FloatKey(f64::NAN).max(FloatKey(1.0))).contains("NaN"));
}
