//! The structures over ranges, and the searches for minima, against loops over a vector.

use super::{for_sizes, numbers, ranges};
use common::chance::Random;
use common::minima::*;
use common::ordered::Sequence;
use common::ranges::*;
use std::ops::Range;

fn any_range(random: &mut Random, length: usize) -> Range<usize> {
    let (one, other) = (random.range(0..=length), random.range(0..=length));
    one.min(other)..one.max(other)
}

#[test]
fn trees_of_points_keep_their_order_and_search_from_either_end() {
    for_sizes(0..20, |random, size| {
        let mut items = numbers(random, size, 0..9);
        let mut sums = Fenwick::from_iter(items.clone());
        let joined = |one: Vec<i64>, other: Vec<i64>| [one, other].concat();
        let mut tree = SegmentTree::new(items.iter().map(|&item| vec![item]), Vec::new(), joined);
        for index in random.permutation(0..size) {
            sums.add(index, 3);
            sums.subtract(index, 1);
            items[index] += 2;
            tree.set(index, vec![items[index]]);
            let (range, limit) = (any_range(random, size), random.range(0..40));
            assert_eq!(tree.fold(range.clone()), items[range.clone()]);
            assert_eq!(sums.sum(range.clone()), items[range].iter().sum::<i64>());
            let fits = |part: &[i64]| part.iter().sum::<i64>() <= limit;
            let end = |start: usize| (start..=size).rfind(|&end| fits(&items[start..end]));
            assert_eq!(Some(sums.longest_prefix(|&sum| sum <= limit)), end(0));
            assert_eq!(Some(tree.furthest_end(index, |part| fits(part))), end(index));
            let start = (0..=index).find(|&start| fits(&items[start..index]));
            assert_eq!(Some(tree.furthest_start(index, |part| fits(part))), start);
        }
        assert_eq!((tree.fold(..), sums.sum(..)), (items.clone(), items.iter().sum()));
    });
}

#[test]
fn ready_made_trees_add_and_assign() {
    for_sizes((0..20).chain([31, 32, 33, 48, 64, 100, 128, 257]), |random, size| {
        let mut items = numbers(random, size, 0..9);
        let (mut sums, mut least, mut most) =
            (SumTree::new(items.clone()), MinTree::new(items.clone()), MaxTree::new(items.clone()));
        for _ in 0..20 {
            let (range, amount) = (any_range(random, size), random.range(0..9));
            if random.bool() {
                items[range.clone()].fill(amount);
                sums.assign(range.clone(), amount);
                least.assign(range.clone(), amount);
                most.assign(range, amount);
            } else {
                items[range.clone()].iter_mut().for_each(|item| *item += amount);
                sums.add(range.clone(), amount);
                least.add(range.clone(), amount);
                most.add(range, amount);
            }
            let (range, at) = (any_range(random, size), random.range(0..=size));
            let part = items[range.clone()].iter().copied();
            assert_eq!(sums.fold(range.clone()), part.clone().sum::<i64>());
            assert_eq!(
                (least.fold(range.clone()), most.fold(range)),
                (part.clone().min(), part.max())
            );
            let limit = random.range(1..10 * size as i64 + 2);
            let fits = |part: &[i64]| part.iter().sum::<i64>() < limit;
            assert_eq!(
                Some(sums.furthest_end(at, |sum| sum < limit)),
                (at..=size).rfind(|&end| fits(&items[at..end]))
            );
            assert_eq!(
                Some(sums.furthest_start(at, |sum| sum < limit)),
                (0..=at).find(|&start| fits(&items[start..at]))
            );
        }
    });
}

#[test]
fn beats_clamp() {
    for_sizes(0..20, |random, size| {
        let mut items = numbers(random, size, -9..9);
        let mut tree = ClampTree::new(items.clone());
        for step in 0..30 {
            let (range, number) = (any_range(random, size), random.range(-9..9));
            for item in &mut items[range.clone()] {
                *item = [number.min(*item), number.max(*item), *item + number][step % 3];
            }
            match step % 3 {
                0 => tree.lower_to(range, number),
                1 => tree.raise_to(range, number),
                _ => tree.add(range, number),
            }
            let range = any_range(random, size);
            let part = items[range.clone()].iter().copied();
            assert_eq!(tree.sum(range.clone()), part.clone().sum::<i64>());
            assert_eq!(
                (tree.minimum(range.clone()), tree.maximum(range)),
                (part.clone().min(), part.max())
            );
        }
    });
}

#[test]
fn a_sequence_is_edited_like_a_vector() {
    for size in [0, 1, 2, 30, 300] {
        let random = &mut Random::with_seed(size as u64);
        let mut items = numbers(random, size, 0..9);
        let mut sequence = Sequence::new(
            items.iter().map(|&item| vec![item]),
            Vec::new(),
            |one, other| [one, other].concat(),
            |amount: i64, part: Vec<i64>, _| part.iter().map(|item| item + amount).collect(),
            |first, second| first + second,
        );
        for _ in 0..2000 {
            let (range, number) = (any_range(random, items.len()), random.range(0..9));
            match random.range(0..4) {
                0 if !range.is_empty() => {
                    assert_eq!(sequence.remove(range.start), [items.remove(range.start)])
                }
                0 | 1 => {
                    items.insert(range.end, number);
                    sequence.insert(range.end, vec![number]);
                }
                2 => {
                    items[range.clone()].reverse();
                    sequence.reverse(range);
                }
                _ => {
                    items[range.clone()].iter_mut().for_each(|item| *item += number);
                    sequence.update(range, number);
                }
            }
            let range = any_range(random, items.len());
            assert_eq!(sequence.fold(range.clone()), items[range]);
        }
        assert_eq!(sequence.to_vec().concat(), items);
    }
}

#[test]
fn fixed_ranges_give_ranks_and_counts() {
    for_sizes(0..12, |random, size| {
        let (items, all) = (numbers(random, size, -4..5), Vec::from_iter(ranges(size)));
        let matrix = WaveletMatrix::new(&items);
        let points = Vec::from_iter((0..size).map(|x| (x as i64 / 2, items[x], x as i64)));
        let rectangles = RectangleSums::new(&points);
        for range in &all {
            let mut part = items[range.clone()].to_vec();
            part.sort();
            assert!((0..=part.len()).all(|k| matrix.kth(range.clone(), k) == part.get(k)));
            let (xs, ys) =
                (range.start as i64..range.end as i64, random.range(-5..1)..=random.range(0..6));
            assert_eq!(
                matrix.count(range.clone(), ys.clone()),
                part.iter().filter(|y| ys.contains(y)).count()
            );
            let inside = points.iter().filter(|(x, y, _)| xs.contains(x) && ys.contains(y));
            assert_eq!(inside.map(|point| point.2).sum::<i64>(), rectangles.sum(xs, ys));
        }
        let (mut window, mut answered) = (std::collections::VecDeque::new(), 0);
        mo_steps(&all, |step| match step {
            Step::AddFirst(index) => window.push_front(index),
            Step::AddLast(index) => window.push_back(index),
            Step::RemoveFirst(index) => assert_eq!(window.pop_front(), Some(index)),
            Step::RemoveLast(index) => assert_eq!(window.pop_back(), Some(index)),
            Step::Answer(query) => {
                answered += usize::from(window.iter().copied().eq(all[query].clone()))
            }
        });
        assert_eq!(answered, all.len());
    });
}

#[test]
fn minima_are_found() {
    for_sizes(0..14, |random, size| {
        let items = numbers(random, size, -6..7);
        let (mut parents, mut parts) = (vec![None; size], vec![(0..size, None)]);
        while let Some((part, parent)) = parts.pop() {
            if let Some(least) = part.clone().min_by_key(|&index| items[index]) {
                parents[least] = parent;
                parts
                    .extend([(part.start..least, Some(least)), (least + 1..part.end, Some(least))]);
            }
        }
        assert_eq!(cartesian_tree(&items), parents);
        let width = random.range(1..5);
        assert_eq!(
            window_minima(&items, width),
            Vec::from_iter(items.windows(width).map(|it| *it.iter().min().unwrap()))
        );
        assert_eq!(
            window_maxima(&items, width),
            Vec::from_iter(items.windows(width).map(|it| *it.iter().max().unwrap()))
        );
        let cost = |row: usize, column: usize| (row as i64 - column as i64).pow(2) + items[column];
        let rows = (0..size).map(|row| (0..size).min_by_key(|&column| cost(row, column)).unwrap());
        assert_eq!(row_minima(size, size, cost), Vec::from_iter(rows));

        let (mut tree, mut lines) = (LiChaoTree::new(items.clone()), Vec::new());
        for _ in 0..9 {
            for &x in &items {
                let over =
                    lines.iter().filter(|(xs, _, _): &&(Range<i64>, i64, i64)| xs.contains(&x));
                assert_eq!(
                    tree.minimum_at(x),
                    over.map(|(_, slope, intercept)| slope * x + intercept).min()
                );
            }
            let (mut xs, slope, intercept) =
                (random.range(-7..1)..random.range(0..8), random.range(-5..6), random.range(-9..9));
            if random.bool() {
                tree.add_segment(xs.clone(), slope, intercept);
            } else {
                tree.add_line(slope, intercept);
                xs = -9..9;
            }
            lines.push((xs, slope, intercept));
        }
    });
}
