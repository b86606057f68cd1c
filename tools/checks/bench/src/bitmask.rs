//! The memo and the wide bit set, against what a contestant would use in their place.

use crate::measure::Target::AtMost;
use crate::measure::{race_to_agree, Report};
use common::bitmask::{subset_convolution, WideBitSet};
use common::chance::Random;
use common::{memoise, BitSet};
use end_to_end::heap;
use fixedbitset::FixedBitSet;
use std::collections::HashMap;
use std::hint::black_box;

/// Players take turns to claim a card, or to hand it to their rival.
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
    let ours = || {
        let domain = black_box((BitSet::all(CARDS), BitSet::all(CARDS)));
        memoise(domain, |game, hands| best_claim(hands.into(), |hands| game.at(hands.into())))
            .at(start.into())
    };
    let times = race_to_agree(7, ours, || game_by_map(&mut HashMap::new(), start));
    report.cost("a game on two disjoint 12-bit sets against HashMap", times, AtMost(0.6));
}

pub fn subset_convolution_memory(report: &mut Report) {
    let (_, peak) = heap::peak(|| subset_convolution(&vec![1_i64; 1 << 20], &vec![1; 1 << 20]));
    report.figure("subset convolution of i64 at n = 20", (peak >> 20) as f64, "MB", AtMost(256.0));
}

/// One workload for both types of set, which name some things differently.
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
        AtMost(1.2),
    );
}
