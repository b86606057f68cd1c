//! Intervals, sums in two dimensions, and the dynamic and persistent trees, against plain arrays.

use super::{for_sizes, numbers};
use common::chance::Random;
use common::ranges::*;
use itertools::{iproduct, Itertools};
use std::ops::Range;

fn any_range(random: &mut Random, length: usize) -> Range<usize> {
    let (one, other) = (random.range(0..=length), random.range(0..=length));
    one.min(other)..one.max(other)
}

/// The fold is the list of the items, so that its order shows. An update is a linear map, mod 101.
type List = Vec<i64>;
type Map = (i64, i64);

fn joined(left: List, right: List) -> List {
    [left, right].concat()
}

fn mapped((scale, shift): Map, items: List, length: usize) -> List {
    assert_eq!(items.len(), length);
    items.iter().map(|item| (scale * item + shift) % 101).collect()
}

fn composed(first: Map, second: Map) -> Map {
    (second.0 * first.0 % 101, (second.0 * first.1 + second.1) % 101)
}

fn map_range(items: &mut [i64], range: Range<usize>, map: Map) {
    let changed = mapped(map, items[range.clone()].to_vec(), range.len());
    items[range].copy_from_slice(&changed);
}

#[test]
fn intervals_are_the_runs_of_equal_values() {
    for_sizes(0..12, |random, size| {
        let (mut intervals, mut values) = (IntervalMap::new(), vec![None; size]);
        let runs = |values: &[Option<u8>], keys: Range<usize>| {
            let groups = keys.chunk_by(|&key| values[key]);
            let run = |(value, keys): (Option<u8>, Vec<usize>)| {
                Some((keys[0]..keys[0] + keys.len(), value?))
            };
            Vec::from_iter(
                groups.into_iter().map(|(value, keys)| (value, keys.collect())).filter_map(run),
            )
        };
        let owned = |(keys, &value): (Range<usize>, &u8)| (keys, value);
        for _ in 0..20 {
            let (keys, value) =
                (any_range(random, size), random.pick(&[None, Some(0), Some(1), Some(2)]));
            let replaced = runs(&values, keys.clone());
            assert_eq!(Vec::from_iter(intervals.range(keys.clone()).map(owned)), replaced);
            match value {
                Some(value) => assert_eq!(intervals.assign(keys.clone(), value), replaced),
                None => assert_eq!(intervals.remove(keys.clone()), replaced),
            }
            values[keys].fill(value);
            let all = runs(&values, 0..size);
            assert_eq!(
                (intervals.len(), Vec::from_iter(intervals.iter().map(owned))),
                (all.len(), all.clone())
            );
            for key in 0..size {
                let run = all.iter().find(|run| run.0.contains(&key)).cloned();
                assert_eq!(
                    (intervals.get(key).copied(), intervals.interval_at(key).map(owned)),
                    (values[key], run)
                );
            }
        }
    });
}

#[test]
fn rectangles_are_summed_while_points_change() {
    for_sizes(1..9, |random, rows| {
        let columns = random.range(1..9);
        let any_point = |_| (random.range(0..rows), random.range(0..columns), random.range(-9..9));
        let points = Vec::from_iter((0..2 * rows).map(any_point));
        let (mut dense, mut sparse) =
            (Fenwick2D::new(rows, columns), SparseFenwick2D::new(&points));
        let mut grid = vec![vec![0; columns]; rows];
        for &(row, column, weight) in &points {
            dense.add(row, column, weight);
            grid[row][column] += weight;
        }
        for _ in 0..20 {
            let ((row, column, _), weight) = (random.pick(&points), random.range(-9..9_i64));
            dense.set(row, column, weight);
            sparse.add(row, column, weight - grid[row][column]);
            grid[row][column] = weight;
            let (down, across) = (any_range(random, rows), any_range(random, columns));
            let sum = iproduct!(down.clone(), across.clone())
                .map(|(row, column)| grid[row][column])
                .sum();
            assert_eq!(
                (dense.sum(down.clone(), across.clone()), sparse.sum(down, across)),
                (sum, sum)
            );
        }
    });
}

#[test]
fn a_dynamic_tree_folds_as_a_full_one() {
    for_sizes(1..20, |random, size| {
        let mut dynamic = DynamicSegmentTree::new(size, List::new(), joined);
        let mut items = vec![List::new(); size];
        for item in 0..12 {
            let (index, range, most) =
                (random.range(0..size), any_range(random, size), random.range(0..4));
            assert_eq!(dynamic.get(index), items[index]);
            dynamic.set(index, vec![item]);
            items[index] = vec![item];
            let fold = |range: Range<usize>| items[range].concat();
            assert_eq!(dynamic.fold(range.clone()), fold(range));
            let end = (index..=size).rfind(|&end| fold(index..end).len() <= most).unwrap();
            assert_eq!(
                dynamic.furthest_end(index, |seen| seen.len() <= most
                    && fold(index..size).starts_with(seen)),
                end
            );
            let start = (0..=index).find(|&start| fold(start..index).len() <= most).unwrap();
            assert_eq!(
                dynamic.furthest_start(index, |seen| seen.len() <= most
                    && fold(0..index).ends_with(seen)),
                start
            );
        }
    });
}

#[test]
fn a_dynamic_lazy_tree_changes_as_a_slice() {
    for_sizes(0..10, |random, root| {
        let size = root * root / 2;
        let mut tree = DynamicLazyTree::new(size, vec![7], List::new(), joined, mapped, composed);
        let mut items = vec![7; size];
        for item in 0..20 {
            let (range, map) =
                (any_range(random, size), (random.range(0..101), random.range(0..101)));
            tree.update(range.clone(), map);
            map_range(&mut items, range, map);
            let range = any_range(random, size);
            if range.end < size && random.bool() {
                assert_eq!(tree.get(range.end), [items[range.end]]);
                tree.set(range.end, vec![item]);
                items[range.end] = item;
            }
            let wanted = &items[range.clone()];
            assert_eq!(tree.furthest_end(range.start, |seen| wanted.starts_with(seen)), range.end);
            assert_eq!(tree.furthest_start(range.end, |seen| wanted.ends_with(seen)), range.start);
            assert_eq!(tree.fold(range), wanted);
        }
    });
}

#[test]
fn every_version_keeps_its_items() {
    for_sizes(0..12, |random, size| {
        let items = numbers(random, size, 0..101);
        let singles = items.iter().map(|&item| vec![item]);
        let mut tree = PersistentTree::with_updates(singles, List::new(), joined, mapped, composed);
        let mut versions = vec![(tree.first_version(), items)];
        for item in 0..20 {
            let ((version, mut items), (source, theirs)) =
                (random.pick(&versions), random.pick(&versions));
            let (range, map) =
                (any_range(random, size), (random.range(0..101), random.range(0..101)));
            assert_eq!(tree.fold(version, range.clone()), items[range.clone()]);
            let holds = |[one, other]: [List; 2]| {
                items[..range.end].starts_with(&one) && theirs.starts_with(&other)
            };
            assert_eq!(tree.longest_prefix([version, source], holds), range.end);
            let next = match random.range(0..3) {
                0 if range.start < size => {
                    assert_eq!(tree.get(version, range.start), [items[range.start]]);
                    items[range.start] = item;
                    tree.set(version, range.start, vec![item])
                }
                1 => {
                    items[range.clone()].copy_from_slice(&theirs[range.clone()]);
                    tree.copy_range(version, range, source)
                }
                _ => {
                    map_range(&mut items, range.clone(), map);
                    tree.update(version, range, map)
                }
            };
            versions.push((next, items));
        }
        assert!(versions.iter().all(|(version, items)| tree.fold(*version, ..) == *items));
    });
}
