use crate::{for_sizes, numbers, ranges};
use common::chance::Random;
use common::minima::*;
use itertools::{iproduct, Itertools};
use std::collections::HashMap;
use std::ops::Bound::{Excluded, Included, Unbounded};
use std::ops::{Range, RangeBounds};

#[test]
fn an_envelope_gives_the_least_of_its_lines() {
    for_sizes(0..16, |random, count| {
        let (mut envelope, mut lines) = (LowerEnvelope::new(), Vec::new());
        assert_eq!(envelope.minimum_at(0), None);
        // Lines near the tangents of a parabola are mostly kept.
        let (curve, noise) = (random.range(0..3), random.pick(&[1, 4, 30]));
        for slope in numbers(random, count, -6..7) {
            let intercept = curve * slope * slope + random.range(-noise..=noise);
            envelope.add_line(slope, intercept);
            lines.push((slope, intercept));
            for x in -30..=30 {
                let least = lines.iter().map(|(slope, intercept)| slope * x + intercept).min();
                assert_eq!(envelope.minimum_at(x), least, "{lines:?} at {x}");
            }
        }
    });
}

fn convex(random: &mut Random, length: usize) -> Vec<i64> {
    let mut item = random.range(-9..9);
    let steps = numbers(random, length, -6..7).into_iter().sorted();
    let advanced = |step| {
        item += step;
        item
    };
    steps.map(advanced).collect()
}

#[test]
fn a_min_plus_convolution_takes_a_convex_sequence_on_either_side() {
    for_sizes(0..14, |random, length| {
        let size = random.range(0..14);
        let one = convex(random, length);
        for other in
            [convex(random, size), numbers(random, size, -2..2), numbers(random, size, 0..50)]
        {
            let sums = iproduct!(0..length, 0..size).map(|(i, j)| (i + j, one[i] + other[j]));
            let least = sums.sorted().dedup_by(|one, other| one.0 == other.0);
            let expected = least.map(|(_, sum)| sum).collect_vec();
            assert_eq!(min_plus_convolution(&one, &other), expected);
            assert_eq!(min_plus_convolution(&other, &one), expected);
        }
    });
}

/// No corner gets this far from 0.
const REACH: i64 = 25;
/// The tables go further, as each move spoils a few values at their ends.
const XS: Range<i64> = -2 * REACH..2 * REACH;

/// A function, and its values at `XS`.
fn any_function(random: &mut Random, changes: usize) -> (SlopeTrick, Vec<i64>) {
    let (mut function, mut values) = (SlopeTrick::new(), XS.map(|_| 0).collect_vec());
    for done in 0..changes {
        let point = random.range(-5..=5);
        let mut add = |term: &dyn Fn(i64) -> i64| {
            values.iter_mut().zip(XS).for_each(|(value, x)| *value += term(x));
        };
        match random.range(0..6) {
            0 => {
                function.add_constant(point);
                add(&|_| point);
            }
            1 => {
                function.add_rising(point);
                add(&|x| (x - point).max(0));
            }
            2 => {
                function.add_falling(point);
                add(&|x| (point - x).max(0));
            }
            3 => {
                function.add_distance(point);
                add(&|x| (x - point).abs());
            }
            4 => {
                let (other, terms) = any_function(random, done);
                function.add_function(other);
                add(&|x| terms[(x - XS.start) as usize]);
            }
            _ => {
                let first = random.range(-2..=1);
                let last = random.range(first..=2);
                let steps = (
                    random.pick(&[Included(first), Excluded(first - 1), Unbounded]),
                    random.pick(&[Included(last), Excluded(last + 1), Unbounded]),
                );
                function.allow_move(steps);
                let least = |x: i64| {
                    let sources = XS.zip(&values).filter(|(from, _)| steps.contains(&(x - from)));
                    sources.map(|(_, &value)| value).min().unwrap_or(i32::MAX.into())
                };
                values = XS.map(least).collect();
            }
        }
    }
    (function, values)
}

#[test]
fn a_slope_trick_follows_a_table_of_its_values() {
    for_sizes(0..10, |random, changes| {
        let (function, values) = any_function(random, changes);
        let table = XS.zip(values).filter(|(x, _)| x.abs() <= REACH).collect_vec();
        for &(x, value) in &table {
            assert_eq!(function.value_at(x), value);
        }
        let lowest = table.iter().min_set_by_key(|(_, value)| value);
        assert_eq!(function.minimum(), lowest[0].1);
        let bounded = |x: i64| (x.abs() < REACH).then_some(x);
        let ends = (bounded(lowest[0].0), bounded(lowest[lowest.len() - 1].0));
        assert_eq!(function.lowest_points(), ends);
    });
}

#[test]
fn the_cheapest_splits_are_those_of_trying_every_cut() {
    for_sizes(0..13, |random, length| {
        let most = random.pick(&[2, 30]);
        let weights = numbers(random, length, 0..most);
        let (exponent, fee) = (random.range(1..=2), random.range(-20..20));
        // Knuth's conditions hold, or fail nearly everywhere, or fail at one range.
        let (sign, bump) = random.pick(&[(1, 0), (1, 0), (-1, 0), (1, 40), (1, -40)]);
        let bumped = random.range(0..=length)..random.range(0..=length);
        let cost = |range: Range<usize>| {
            let extra = if range == bumped { bump } else { 0 };
            sign * weights[range].iter().sum::<i64>().pow(exponent) + fee + extra
        };
        let floats = cheapest_splits(length, |range| cost(range) as f64);
        let mut asked = Vec::new();
        let splits = cheapest_splits(length, |range| {
            asked.push(range.clone());
            cost(range)
        });
        assert!(asked.iter().all_unique() && asked.iter().all(|range| range.len() >= 2));
        let mut totals = HashMap::new();
        for range in ranges(length).sorted_by_key(Range::len) {
            let parts = |cut| totals[&(range.start..cut)] + totals[&(cut..range.end)];
            let cut = (range.start + 1..range.end).min_by_key(|&cut| parts(cut));
            let total: i64 = cut.map_or(0, |cut| cost(range.clone()) + parts(cut));
            assert_eq!((splits.total(range.clone()), splits.cut(range.clone())), (total, cut));
            assert_eq!(floats.total(range.clone()), total as f64);
            totals.insert(range, total);
        }
    });
}

#[test]
fn negated_sums_give_the_dearest_splits() {
    // Taking off a 1 each time costs 5 + 4 + 3.
    let weights = [2, 1, 1, 1];
    assert_eq!(cheapest_splits(4, |range| -weights[range].iter().sum::<i64>()).total(..), -12);
}
