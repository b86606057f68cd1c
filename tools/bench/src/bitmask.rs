//! The memo and the wide bit set, against what a contestant would use in their place.

use crate::measure::Target::AtMost;
use crate::measure::{race_to_agree, Report};
use common::bitmask::{subset_convolution, WideBitSet};
use common::chance::Random;
use common::{BitSet, Memo};
use fixedbitset::FixedBitSet;
use scratch::heap;
use std::collections::HashMap;
use std::hint::black_box;

const CITIES: usize = 20;
type Roads = [[i32; CITIES]; CITIES];

/// The shortest way from `city` through all of `left`, given that for each next step.
#[inline]
fn shortest(
    roads: &Roads,
    left: BitSet,
    city: usize,
    mut onward: impl FnMut(BitSet, usize) -> i32,
) -> i32 {
    left.iter().map(|next| roads[city][next] + onward(left.without(next), next)).min().unwrap_or(0)
}

fn tour_by_memo(memo: &mut Memo<i32, 2>, roads: &Roads, left: BitSet, city: usize) -> i32 {
    *memo.at((left, city), |memo| {
        shortest(roads, left, city, |left, city| tour_by_memo(memo, roads, left, city))
    })
}

fn tour_by_vec(table: &mut [i32], roads: &Roads, left: BitSet, city: usize) -> i32 {
    let index = left.bits() * CITIES + city;
    if table[index] < 0 {
        table[index] =
            shortest(roads, left, city, |left, city| tour_by_vec(table, roads, left, city));
    }
    table[index]
}

pub fn salesman(report: &mut Report) {
    let mut random = Random::with_seed(1);
    let roads: Roads = [[(); CITIES]; CITIES].map(|row| row.map(|()| random.range(1..1000)));
    let all = BitSet::full(CITIES);
    let ours = || {
        let mut memo = Memo::with_sizes(black_box([1 << CITIES, CITIES]));
        (0..CITIES).map(|start| tour_by_memo(&mut memo, &roads, all.without(start), start)).min()
    };
    let theirs = || {
        let mut table = vec![-1; CITIES << CITIES];
        (0..CITIES).map(|start| tour_by_vec(&mut table, &roads, all.without(start), start)).min()
    };
    let what = "the salesman on 2^20 x 20 against a Vec with a sentinel";
    report.cost(what, race_to_agree(5, ours, theirs), AtMost(1.3));
    report.figure(
        what,
        heap::peak(ours).1 as f64 / heap::peak(theirs).1 as f64,
        "times the heap",
        AtMost(1.3),
    );
}

/// Players take turns to claim one of these, or to hand it to their rival.
const CARDS: usize = 12;

#[inline]
fn best_claim([mine, theirs]: [BitSet; 2], mut value: impl FnMut([BitSet; 2]) -> f64) -> f64 {
    let mut best = (mine.bits() % 7) as f64;
    for card in BitSet::full(CARDS) - mine - theirs {
        best = best
            .max(1.0 - value([theirs, mine.with(card)]) / 2.0)
            .max(value([theirs.with(card), mine]) / 3.0);
    }
    best
}

fn game_by_memo(memo: &mut Memo<f64, 2>, hands: [BitSet; 2]) -> f64 {
    *memo.at(hands, |memo| best_claim(hands, |hands| game_by_memo(memo, hands)))
}

fn game_by_map(map: &mut HashMap<[BitSet; 2], f64>, hands: [BitSet; 2]) -> f64 {
    if let Some(&known) = map.get(&hands) {
        return known;
    }
    let value = best_claim(hands, |hands| game_by_map(map, hands));
    map.insert(hands, value);
    value
}

pub fn sparse_game(report: &mut Report) {
    let start = [BitSet::EMPTY; 2];
    let ours = || game_by_memo(&mut Memo::with_sizes(black_box([1 << CARDS; 2])), start);
    let times = race_to_agree(7, ours, || game_by_map(&mut HashMap::new(), start));
    report.cost("a game on two disjoint 12-bit sets against HashMap", times, AtMost(0.6));
}

pub fn subset_convolution_memory(report: &mut Report) {
    let (_, peak) = heap::peak(|| subset_convolution(&vec![1_i64; 1 << 20], &vec![1; 1 << 20]));
    report.figure("subset convolution of i64 at n = 20", (peak >> 20) as f64, "MB", AtMost(256.0));
}

/// The same work on either type of set, which name some things differently.
macro_rules! workout {
    ($members:expr, $new:expr, $count:expr, $iter:ident) => {{
        let (mut one, mut other) = ($new, $new);
        for pair in $members.chunks(2) {
            one.insert(pair[0]);
            other.insert(pair[1]);
        }
        let mut total = $members.iter().filter(|&&member| one.contains(member ^ 1)).count();
        for _ in 0..50 {
            one ^= black_box(&other);
            total += $count(&one);
            one |= black_box(&other);
            other &= black_box(&one);
        }
        total + one.$iter().sum::<usize>()
    }};
}

pub fn wide_bit_set(report: &mut Report) {
    const BITS: usize = 1 << 20;
    let mut random = Random::with_seed(1);
    let members: Vec<usize> = (0..BITS / 4).map(|_| random.range(0..BITS)).collect();
    let ours = || workout!(members, WideBitSet::new(black_box(BITS)), WideBitSet::len, iter);
    let theirs = || {
        workout!(
            members,
            FixedBitSet::with_capacity(black_box(BITS)),
            |set: &FixedBitSet| set.count_ones(..),
            ones
        )
    };
    report.cost(
        "the wide bit set against fixedbitset",
        race_to_agree(201, ours, theirs),
        AtMost(1.0),
    );
}
