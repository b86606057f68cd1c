//! Adaptive quadrature by Lobatto's rule of five points. Tested against known antiderivatives.

use super::bumps::places_to_search;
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
const MORE_PIECES_PER_BREAK: usize = 1 << 9;
const MOST_ROUNDS: usize = 400;
/// A piece's error is taken to be at least this share of the change that its parent saw, in case
/// its own two estimates agree by chance.
const INHERITED: f64 = 1.0 / 8.0;
/// The errors are only estimates, so they must come this many times under the tolerance.
const MARGIN: f64 = 32.0;
/// A piece narrower than this share of its place has too few floats in it to be cut.
const NARROWEST: f64 = 8.0 * f64::EPSILON;
/// A smooth function leaves a span's parabola by less than this many times the most that its samples do.
const MOST_MISFIT: f64 = 2.0;
const LEAST_TOLERANCE: f64 = 1e-12;

/// A place and the function's value there.
type Sample = (f64, f64);

/// The rule's estimates between two samples, for the function and for its absolute value.
#[derive(Clone, Copy)]
struct Span {
    ends: [Sample; 2],
    area: f64,
    size: f64,
    middle: Sample,
    /// How far the rule's points are, at most, from the parabola through the ends and the middle.
    misfit: f64,
}

/// How far a sample is from the parabola through a span's ends and its middle.
fn off_the_parabola([start, end]: [Sample; 2], middle: Sample, (place, value): Sample) -> f64 {
    let share = (place - start.0) / (end.0 - start.0);
    let chord = start.1 * (1.0 - share) + end.1 * share;
    let sag = middle.1 - start.1 / 2.0 - end.1 / 2.0;
    (value - chord - sag * (4.0 * share * (1.0 - share))).abs()
}

/// A span cut in two, the change that this made to its area, and the error that may remain.
struct Piece {
    parts: [Span; 2],
    change: f64,
    error: f64,
}

impl Piece {
    fn ends(&self) -> [f64; 2] {
        [self.parts[0].ends[0].0, self.parts[1].ends[1].0]
    }
}

/// The integral of a function, to within `tolerance` times the integral of its absolute value.
/// It is `None` if that is not reached in 4 million calls, or floats are too coarse for it: as when
/// the integral diverges, or the function's own error is above the tolerance. A smooth function takes
/// about 3,000 calls, and each kink or step up to a thousand more.
///
/// Most of those calls search for bumps: at steps of 1/2,000 of the range, and down to a width of about 1
/// beside 0 and the ends. Where the function looks flat, as in a run of zeros, up to 20,000 calls take
/// steps of 1/16,000. A narrower bump may be missed, as may a faint one on a sharp curve. If you know
/// where the bumps are, use [`integrate_piecewise`].
///
/// The function may be infinite or NaN at the range's two ends, as `ln` is at 0. A range that runs
/// backward gives the negative.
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
    function: impl FnMut(f64) -> f64,
) -> Option<f64> {
    integrate_piecewise(range, [], tolerance, function)
}

/// [`integrate`], given the places where the function has a peak, starts, ends or changes its formula.
/// A bump with a break at its peak, or one at each end, is never missed, and the function is also
/// searched beside each break. The breaks may come in any order, and those outside the range are
/// ignored. The function may be infinite or NaN at a break, and each allows 8,000 more calls.
///
/// # Panics
/// As `integrate` does, or if a break is NaN.
///
/// ```
/// # use common::reals::*;
/// let centres = [250_000.0, -70_000.0];
/// let chord = |offset: f64| 2.0 * (1.0 - offset * offset).max(0.0).sqrt();
/// let chords = |x: f64| centres.iter().map(|centre| chord(x - centre)).sum();
/// let area = integrate_piecewise(-1e6..=1e6, centres, 1e-7, chords).unwrap();
/// assert!((area - std::f64::consts::TAU).abs() < 1e-6);
/// ```
#[track_caller]
pub fn integrate_piecewise(
    range: RangeInclusive<f64>,
    breaks: impl IntoIterator<Item = f64>,
    tolerance: f64,
    mut function: impl FnMut(f64) -> f64,
) -> Option<f64> {
    let (from, to) = range.into_inner();
    assert!((to - from).is_finite(), "cannot integrate over {from}..={to}");
    assert!(tolerance >= LEAST_TOLERANCE, "the tolerance must be at least 1e-12");
    let (low, high) = (from.min(to), from.max(to));
    let mut breaks = Vec::from_iter(breaks.into_iter().chain([low, high]));
    assert!(!breaks.iter().any(|place| place.is_nan()), "a break is NaN");
    breaks.retain(|place| (low..=high).contains(place));
    breaks.sort_by(f64::total_cmp);
    let most_pieces = MOST_PIECES + MORE_PIECES_PER_BREAK * (breaks.len() - 2);
    let mut sample = |place: f64| match function(place) {
        value if value.is_finite() => (place, value),
        _ if breaks.contains(&place) => (place, 0.0),
        value => panic!("the function is {value} at {place}"),
    };

    let even =
        (1..FIRST_PIECES).map(|index| low + (high - low) * (index as f64 / FIRST_PIECES as f64));
    let cuts = breaks.iter().copied().chain(even).collect();
    let mut pieces = pieces_between(cuts, &mut sample);
    let allowed = refine(&mut pieces, tolerance, most_pieces, &mut sample)?;

    // A piece in which a search finds a bump starts afresh, cut at each place that was found.
    let mut searched = Vec::new();
    for piece in pieces {
        let mut cuts = Vec::new();
        for span in piece.parts {
            cuts.extend(bumps_in(span, &breaks, allowed, &mut sample));
        }
        if cuts.is_empty() {
            searched.push(piece);
        } else {
            cuts.extend(piece.ends());
            searched.extend(pieces_between(cuts, &mut sample));
        }
    }
    refine(&mut searched, tolerance, most_pieces, &mut sample)?;
    let area = compensated_sum(searched.iter().flat_map(|piece| piece.parts).map(|span| span.area));
    Some(if from <= to { area } else { -area })
}

/// Cuts the pieces that have more than their share of the error allowed, until their errors together
/// are within it. It gives that allowance, or `None` if it cannot be reached.
fn refine(
    pieces: &mut Vec<Piece>,
    tolerance: f64,
    most_pieces: usize,
    sample: &mut impl FnMut(f64) -> Sample,
) -> Option<f64> {
    for _ in 0..MOST_ROUNDS {
        let size: f64 = pieces.iter().flat_map(|piece| piece.parts).map(|span| span.size).sum();
        assert!(size.is_finite(), "the integral of the absolute value does not fit a float");
        let allowed = size * (tolerance.min(1.0) / MARGIN);
        if pieces.iter().map(|piece| piece.error).sum::<f64>() <= allowed {
            return Some(allowed);
        }
        let share = allowed / pieces.len() as f64;
        for index in 0..pieces.len() {
            let Piece { parts: [left, right], change, error } = pieces[index];
            let [start, end] = pieces[index].ends();
            let has_room = end - start > start.abs() * NARROWEST;
            if error == f64::INFINITY || (error > share && has_room) {
                if pieces.len() >= most_pieces {
                    return None;
                }
                pieces[index] = piece_of(left, change, sample);
                pieces.push(piece_of(right, change, sample));
            }
        }
    }
    None
}

/// The places in a span where the function is further from the parabola than its samples explain. A
/// span is searched more closely if it is flat: if its samples differ too little to matter to the error.
fn bumps_in(
    span: Span,
    breaks: &[f64],
    allowed: f64,
    sample: &mut impl FnMut(f64) -> Sample,
) -> Vec<f64> {
    let [start, end] = span.ends;
    let noise = allowed / (breaks[breaks.len() - 1] - breaks[0]);
    let spread = (end.1 - start.1).abs() + (span.middle.1 - start.1).abs() + span.misfit;
    let is_flat = spread * (end.0 - start.0) <= allowed;
    let mut places = places_to_search([start.0, end.0], breaks, is_flat);
    let explained = MOST_MISFIT * span.misfit + noise;
    places.retain(|&place| off_the_parabola(span.ends, span.middle, sample(place)) > explained);
    places
}

/// The pieces from each cut to the next. They have no parents to vouch for them, so each will be cut.
fn pieces_between(mut cuts: Vec<f64>, sample: &mut impl FnMut(f64) -> Sample) -> Vec<Piece> {
    cuts.sort_by(f64::total_cmp);
    cuts.dedup();
    let samples = Vec::from_iter(cuts.into_iter().map(&mut *sample));
    let piece =
        |ends: &[Sample]| piece_of(span_of([ends[0], ends[1]], sample), f64::INFINITY, sample);
    samples.windows(2).map(piece).collect()
}

fn span_of(ends: [Sample; 2], sample: &mut impl FnMut(f64) -> Sample) -> Span {
    let (start, width) = (ends[0].0, ends[1].0 - ends[0].0);
    let inner = INNER_POINTS.map(|(share, weight)| (sample(start + width * share), weight));
    let (mut area, mut size) = (0.0, 0.0);
    for ((_, value), weight) in inner.into_iter().chain(ends.map(|end| (end, END_WEIGHT))) {
        area += value * weight;
        size += value.abs() * weight;
    }
    let (middle, _) = inner[1];
    let misfits = inner.map(|(point, _)| off_the_parabola(ends, middle, point));
    let misfit = misfits.into_iter().fold(0.0, f64::max);
    Span { ends, area: area * width, size: size * width, middle, misfit }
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
