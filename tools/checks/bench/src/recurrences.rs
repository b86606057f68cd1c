//! Recurrences, against the tables that a contestant would write by hand.

use crate::measure::Target::AtMost;
use crate::measure::{race_to_agree, Report};
use common::chance::Random;
use common::recurrences::tabulate_rolling;
use common::{memoise, memoise_any, tabulate, BitSet, Memo};
use end_to_end::heap;
use std::collections::HashMap;
use std::fmt::Debug;
use std::hint::black_box;

/// Reports the time and the peak heap, each as a ratio with its target.
fn compare<T: PartialEq + Debug>(
    report: &mut Report,
    what: &str,
    [most_time, most_heap]: [f64; 2],
    ours: impl Fn() -> T,
    theirs: impl Fn() -> T,
) {
    report.cost(what, race_to_agree(5, &ours, &theirs), AtMost(most_time));
    let heap = heap::peak(ours).1 as f64 / heap::peak(theirs).1 as f64;
    report.figure(what, heap, "times the heap", AtMost(most_heap));
}

const CITIES: usize = 20;
type Roads = [[i32; CITIES]; CITIES];

/// The shortest way from `city` through all of `left`, given that for each next step.
#[inline]
fn shortest(
    roads: &Roads,
    (left, city): (BitSet, usize),
    mut onward: impl FnMut((BitSet, usize)) -> i32,
) -> i32 {
    left.iter()
        .map(|next| roads[city][next] + onward((left.without(next), next)))
        .min()
        .unwrap_or(0)
}

fn tour_by_vec(table: &mut [i32], roads: &Roads, (left, city): (BitSet, usize)) -> i32 {
    let index = left.bits() * CITIES + city;
    if table[index] < 0 {
        table[index] = shortest(roads, (left, city), |key| tour_by_vec(table, roads, key));
    }
    table[index]
}

pub fn salesman(report: &mut Report) {
    let mut random = Random::with_seed(1);
    let roads: Roads = [[(); CITIES]; CITIES].map(|row| row.map(|()| random.range(1..1000)));
    let starts = || (0..CITIES).map(|start| (BitSet::full(CITIES).without(start), start));
    let domain = || black_box((BitSet::all(CITIES), 0..CITIES));
    let top_down = || {
        let mut tour = memoise(domain(), |tour, key| shortest(&roads, key, |key| tour.at(key)));
        starts().map(|start| tour.at(start)).min()
    };
    let bottom_up = || {
        let tour = tabulate(domain(), |tour, key| shortest(&roads, key, |key| tour.at(key)));
        starts().map(|start| tour.at(start)).min()
    };
    let by_hand = || {
        let mut table = vec![-1; CITIES << CITIES];
        starts().map(|start| tour_by_vec(&mut table, &roads, start)).min()
    };
    compare(report, "memoise, the salesman, against a Vec", [1.8, 1.3], top_down, by_hand);
    compare(report, "tabulate, the salesman, against a Vec", [0.6, 1.3], bottom_up, by_hand);
}

const SIDE: usize = 5001;

fn chance_by_vec(table: &mut [f64], (x, y): (usize, usize)) -> f64 {
    if table[x * SIDE + y] < 0.0 {
        table[x * SIDE + y] = match (x, y) {
            (0, _) => 1.0,
            (_, 0) => 0.25,
            _ => 0.5 * chance_by_vec(table, (x - 1, y)) + 0.5 * chance_by_vec(table, (x, y - 1)),
        };
    }
    table[x * SIDE + y]
}

pub fn dense(report: &mut Report) {
    let last = (SIDE - 1, SIDE - 1);
    let ours = || {
        let mut chance = memoise(black_box((0..SIDE, 0..SIDE)), |chance, (x, y)| -> f64 {
            match (x, y) {
                (0, _) => 1.0,
                (_, 0) => 0.25,
                _ => 0.5 * chance.at((x - 1, y)) + 0.5 * chance.at((x, y - 1)),
            }
        });
        chance.at(last)
    };
    let theirs = || chance_by_vec(&mut vec![-1.0; SIDE * SIDE], black_box(last));
    compare(report, "memoise, 5,001 x 5,001, against a Vec", [2.3, 1.3], ours, theirs);
}

pub fn rolling(report: &mut Report) {
    let ours = || {
        let chance = tabulate_rolling(2, black_box((0..SIDE, 0..SIDE)), |chance, (x, y)| -> f64 {
            match (x, y) {
                (0, _) => 1.0,
                (_, 0) => 0.25,
                _ => 0.5 * chance.at((x - 1, y)) + 0.5 * chance.at((x, y - 1)),
            }
        });
        chance.at((SIDE - 1, SIDE - 1))
    };
    let theirs = || {
        let side = black_box(SIDE);
        let (mut above, mut row) = (vec![1.0; side], vec![0.25; side]);
        for _ in 1..side {
            row[0] = 0.25;
            for y in 1..side {
                row[y] = 0.5 * above[y] + 0.5 * row[y - 1];
            }
            std::mem::swap(&mut above, &mut row);
        }
        above[side - 1]
    };
    compare(report, "tabulate_rolling, 5,001 x 5,001, against two rows", [3.2, 1.1], ours, theirs);
}

pub fn knapsack(report: &mut Report) {
    let (count, room) = black_box((2000_usize, 100_000_usize));
    let mut random = Random::with_seed(1);
    let weights: Vec<usize> = (0..count).map(|_| random.range(1..1000)).collect();
    let values: Vec<i64> = (0..count).map(|_| random.range(1..1_000_000)).collect();
    let ours = || {
        let best = tabulate_rolling(2, (0..=count, 0..=room), |best, (items, left)| -> i64 {
            let Some(item) = items.checked_sub(1) else { return 0 };
            let without = best.at((item, left));
            if left < weights[item] {
                return without;
            }
            without.max(best.at((item, left - weights[item])) + values[item])
        });
        best.at((count, room))
    };
    let theirs = || {
        let (mut above, mut row) = (vec![0; room + 1], vec![0; room + 1]);
        for item in 0..count {
            for left in 0..=room {
                row[left] = above[left];
                if left >= weights[item] {
                    row[left] = row[left].max(above[left - weights[item]] + values[item]);
                }
            }
            std::mem::swap(&mut above, &mut row);
        }
        above[room]
    };
    compare(report, "tabulate_rolling, a knapsack, against two rows", [2.0, 1.1], ours, theirs);
}

const FURTHEST: i64 = 10_000_000_000_000;

/// TopCoder's InfiniteSequence2, on an input that visits millions of scattered keys.
#[inline]
fn term(index: i64, mut at: impl FnMut(i64) -> i64) -> i64 {
    if index <= 0 {
        return 1;
    }
    at(index / 2) + at((index / 2 - 1_100_000).max(0))
}

fn term_by_map(map: &mut HashMap<i64, i64>, index: i64) -> i64 {
    if let Some(&known) = map.get(&index) {
        return known;
    }
    let value = term(index, |index| term_by_map(map, index));
    map.insert(index, value);
    value
}

fn term_by_memo(memo: &mut Memo<i64, 1>, index: i64) -> i64 {
    *memo.at(index, |memo| term(index, |index| term_by_memo(memo, index)))
}

pub fn scattered(report: &mut Report) {
    let by_map = || term_by_map(&mut HashMap::new(), black_box(FURTHEST));
    let any = || memoise_any(|it, index| term(index, |index| it.at(index))).at(black_box(FURTHEST));
    let memo = || term_by_memo(&mut Memo::with_sizes([FURTHEST as usize + 1]), black_box(FURTHEST));
    compare(report, "memoise_any, scattered keys, against HashMap", [0.8, 1.0], any, by_map);
    compare(report, "Memo, scattered keys, against HashMap", [0.8, 1.0], memo, by_map);
}

pub fn neighbours_then_spread(report: &mut Report) {
    let keys = || (0..500_000).chain((0..100_000).map(|step| step * 797));
    let with_a_domain = || {
        let mut memo = memoise(0..80_000_000_u64, |_, key| key);
        keys().map(|key| memo.at(key)).sum::<u64>()
    };
    let with_none = || {
        let mut memo = memoise_any(|_, key: u64| key);
        keys().map(|key| memo.at(key)).sum::<u64>()
    };
    let what = "memoise, neighbouring keys and then spread ones, against memoise_any";
    compare(report, what, [1.2, 1.6], with_a_domain, with_none);
}

pub fn many_small(report: &mut Report) {
    const TESTS: i64 = 100_000;
    let ours = || {
        let one =
            |start| memoise(0..1 << 20, |it, index| term(index, |index| it.at(index))).at(start);
        (0..TESTS).map(one).sum::<i64>()
    };
    let theirs = || (0..TESTS).map(|start| term_by_map(&mut HashMap::new(), start)).sum();
    let times = race_to_agree(5, ours, theirs);
    report.cost("100,000 memos of a few keys out of 2^20, against HashMap", times, AtMost(1.0));
}
