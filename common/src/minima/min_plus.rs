//! The (min, +) convolution, which is fast with a convex sequence. Tested against the double loop in `i128`.

use super::rows::find_minima;

const OVERFLOW: &str = "a least sum overflows i64";

/// Entry `k` is the least `one[i] + other[j]` over `i + j == k`. It is empty if either is. It takes
/// O((n + m) log(n + m)) if one of the two is convex, which means that its differences never fall,
/// O(n + m) if both are, and **O(n m) if neither is**. For the greatest sums, negate both.
///
/// The items may be any `i64`, and only the least sums have to fit one.
///
/// # Panics
/// If a least sum does not fit an `i64`.
#[inline]
#[track_caller]
pub fn min_plus_convolution(one: &[i64], other: &[i64]) -> Vec<i64> {
    if one.is_empty() || other.is_empty() {
        return Vec::new();
    }
    match (is_convex(one), is_convex(other)) {
        (true, true) => merge_convex(one, other),
        (true, false) => slide_convex(one, other),
        (false, true) => slide_convex(other, one),
        (false, false) => try_every_pair(one, other),
    }
}

#[inline]
fn wide_sum(one: i64, other: i64) -> i128 {
    i128::from(one) + i128::from(other)
}

#[inline]
fn least_sum(one: i64, other: i64) -> i64 {
    one.checked_add(other).expect(OVERFLOW)
}

#[inline]
fn is_convex(items: &[i64]) -> bool {
    items.windows(3).all(|three| wide_sum(three[0], three[2]) >= wide_sum(three[1], three[1]))
}

#[inline]
fn try_every_pair(one: &[i64], other: &[i64]) -> Vec<i64> {
    let mut sums = vec![i128::MAX; one.len() + other.len() - 1];
    for (index, &item) in one.iter().enumerate() {
        for (sum, &partner) in sums[index..].iter_mut().zip(other) {
            *sum = wide_sum(item, partner).min(*sum);
        }
    }
    sums.into_iter().map(|sum| sum.try_into().expect(OVERFLOW)).collect()
}

/// Each entry takes one step from the last, in the sequence where that costs less.
#[inline]
fn merge_convex(mut one: &[i64], mut other: &[i64]) -> Vec<i64> {
    let mut sums = Vec::with_capacity(one.len() + other.len() - 1);
    loop {
        sums.push(least_sum(one[0], other[0]));
        let steps_in_one = match (one.get(1), other.get(1)) {
            (None, None) => return sums,
            (Some(&next), Some(&rival)) => wide_sum(next, other[0]) <= wide_sum(one[0], rival),
            (next, _) => next.is_some(),
        };
        if steps_in_one {
            one = &one[1..];
        } else {
            other = &other[1..];
        }
    }
}

/// As the entry's index grows, that of its best item of `any` never falls.
#[inline]
fn slide_convex(convex: &[i64], any: &[i64]) -> Vec<i64> {
    let best = find_minima(convex.len() + any.len() - 1, any.len(), false, |entry, index| {
        convex.get(entry.wrapping_sub(index)).map_or(i128::MAX, |&item| wide_sum(item, any[index]))
    });
    let sum = |(entry, index): (usize, usize)| least_sum(convex[entry - index], any[index]);
    best.into_iter().enumerate().map(sum).collect()
}
