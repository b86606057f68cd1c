//! Adaptive quadrature by Lobatto's rule of five points. Tested against known antiderivatives.

use std::ops::RangeInclusive;

/// The rule's inner points as shares of the way, with their weights. The outer two are
/// (1 ± sqrt(3/7)) / 2, which is irrational, so no period fits all the points.
const INNER_POINTS: [(f64, f64); 3] = [
    (0.172_673_164_646_011_43, 49.0 / 180.0),
    (0.5, 64.0 / 180.0),
    (0.827_326_835_353_988_6, 49.0 / 180.0),
];
const END_WEIGHT: f64 = 9.0 / 180.0;
/// A piece is cut off centre, so that the errors of two steps on either side do not cancel.
const CUT: f64 = 0.447_213_595_499_958;
const FIRST_PIECES: usize = 32;
const MOST_PIECES: usize = 1 << 18;
const MOST_ROUNDS: usize = 400;
/// A piece's error is taken to be at least this share of the change that its parent saw, in case
/// its own two estimates agree by chance.
const INHERITED: f64 = 1.0 / 8.0;
/// The errors are only estimates, so they must come this many times under the tolerance.
const MARGIN: f64 = 32.0;
/// A piece narrower than this share of its place has too few floats in it to be cut.
const NARROWEST: f64 = 8.0 * f64::EPSILON;
const LEAST_TOLERANCE: f64 = 1e-12;

/// A place and the function's value there.
type Sample = (f64, f64);

/// The rule's estimates between two samples, for the function and for its absolute value.
#[derive(Clone, Copy)]
struct Span {
    ends: [Sample; 2],
    area: f64,
    size: f64,
}

/// A span cut in two, the change that this made to its area, and the error that may remain.
struct Piece {
    parts: [Span; 2],
    change: f64,
    error: f64,
}

/// The integral of a function, to within `tolerance` times the integral of its absolute value.
/// It is `None` if that is not reached in 4 million calls, or floats are too coarse for it: as when
/// the integral diverges, or the function's own error is above the tolerance. A smooth function takes
/// about 800 calls, and each kink or step up to a thousand more.
///
/// The error is estimated from samples, so a bump narrower than 1/300 of the range may be missed:
/// integrate either side of its peak separately. The function may be infinite or NaN at the range's
/// two ends, as `ln` is at 0. A range that runs backward gives the negative.
///
/// # Panics
/// If the tolerance is under 1e-12 or NaN, the range's width or a value strictly within it is not
/// finite, or the integral of the absolute value does not fit a float.
///
/// ```
/// # use common::reals::*;
/// let area = integrate(-1.0..=1.0, 1e-9, |x| 2.0 * (1.0 - x * x).sqrt()).unwrap();
/// assert!((area - std::f64::consts::PI).abs() < 1e-8);
/// assert_eq!(integrate(0.0..=1.0, 1e-9, |x| 1.0 / x), None);
/// ```
#[doc(alias = "simpson")]
#[track_caller]
pub fn integrate(
    range: RangeInclusive<f64>,
    tolerance: f64,
    mut function: impl FnMut(f64) -> f64,
) -> Option<f64> {
    let (from, to) = range.into_inner();
    assert!((to - from).is_finite(), "cannot integrate over {from}..={to}");
    assert!(tolerance >= LEAST_TOLERANCE, "the tolerance must be at least 1e-12");
    let mut sample = |place: f64| match function(place) {
        value if value.is_finite() => (place, value),
        _ if place == from || place == to => (place, 0.0),
        value => panic!("the function is {value} at {place}"),
    };

    // Start from even pieces. They have no parents to vouch for them, so each will be cut.
    let (mut pieces, mut start) = (Vec::new(), sample(from));
    for left in (0..FIRST_PIECES).rev() {
        let end = sample(to - (to - from) * (left as f64 / FIRST_PIECES as f64));
        pieces.push(piece_of(span_of([start, end], &mut sample), f64::INFINITY, &mut sample));
        start = end;
    }

    // Each round cuts the pieces that have more than their share of the error allowed.
    for _ in 0..MOST_ROUNDS {
        let spans = || pieces.iter().flat_map(|piece| piece.parts);
        let size: f64 = spans().map(|span| span.size).sum();
        assert!(size.is_finite(), "the integral of the absolute value does not fit a float");
        let allowed = size * (tolerance.min(1.0) / MARGIN);
        if pieces.iter().map(|piece| piece.error).sum::<f64>() <= allowed {
            return Some(compensated_sum(spans().map(|span| span.area)));
        }
        let share = allowed / pieces.len() as f64;
        for index in 0..pieces.len() {
            let Piece { parts: [left, right], change, error } = pieces[index];
            let (start, end) = (left.ends[0].0, right.ends[1].0);
            let has_room = (end - start).abs() > start.abs() * NARROWEST;
            if error == f64::INFINITY || (error > share && has_room) {
                if pieces.len() == MOST_PIECES {
                    return None;
                }
                pieces[index] = piece_of(left, change, &mut sample);
                pieces.push(piece_of(right, change, &mut sample));
            }
        }
    }
    None
}

fn span_of(ends: [Sample; 2], sample: &mut impl FnMut(f64) -> Sample) -> Span {
    let (start, width) = (ends[0].0, ends[1].0 - ends[0].0);
    let inner = INNER_POINTS.map(|(share, weight)| sample(start + width * share).1 * weight);
    let terms = inner.into_iter().chain(ends.map(|(_, value)| value * END_WEIGHT));
    let area = terms.clone().sum::<f64>() * width;
    Span { ends, area, size: terms.map(f64::abs).sum::<f64>() * width.abs() }
}

fn piece_of(whole: Span, parent_change: f64, sample: &mut impl FnMut(f64) -> Sample) -> Piece {
    let [start, end] = whole.ends;
    let cut = sample(start.0 + (end.0 - start.0) * CUT);
    let parts = [span_of([start, cut], sample), span_of([cut, end], sample)];
    let change = (parts[0].area + parts[1].area - whole.area).abs();
    Piece { parts, change, error: change.max(parent_change * INHERITED) }
}

/// Kahan's sum, whose error does not grow with the number of terms.
fn compensated_sum(terms: impl Iterator<Item = f64>) -> f64 {
    let (mut sum, mut lost) = (0.0, 0.0);
    for term in terms {
        let next = sum + (term + lost);
        (sum, lost) = (next, (term + lost) - (next - sum));
    }
    sum
}
