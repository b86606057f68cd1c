//! Where to look for a bump that an integral's samples have missed.

/// Even steps of these shares of the range are searched, where the function looks flat and elsewhere.
const FLAT_STEP: f64 = 1.0 / 16_384.0;
const SLOPE_STEP: f64 = 1.0 / 2_048.0;
/// Each place on the way to a break or to 0 is this share as far from it as the one before.
const APPROACH: f64 = 0.8;
/// The nearest that the search comes to a break. A formula that cancels there gives noise or NaN
/// much nearer to it.
const NEAREST: f64 = 1e-3;

/// Places strictly within a span: evenly spaced, and ever closer to 0 and to the breaks, beside which a
/// function often has all its weight when the range stands for an infinite one. The breaks are sorted,
/// with the range's ends among them, and none lies within the span.
#[inline]
pub(super) fn places_to_search([start, end]: [f64; 2], breaks: &[f64], is_flat: bool) -> Vec<f64> {
    let width = end - start;
    let step = if is_flat { FLAT_STEP } else { SLOPE_STEP };
    let steps = (width / (breaks[breaks.len() - 1] - breaks[0]) / step).ceil() as usize;
    let mut places =
        Vec::from_iter((1..steps).map(|step| start + width * (step as f64 / steps as f64)));
    let is_break = |place: &f64| breaks.get(breaks.partition_point(|it| it < place)) == Some(place);
    let zero = (start..=end).contains(&0.0).then_some(0.0);
    for landmark in [start, end].into_iter().filter(is_break).chain(zero) {
        let mut distance = width;
        while distance > NEAREST {
            places.extend([landmark - distance, landmark + distance]);
            distance *= APPROACH;
        }
    }
    places.retain(|&place| start < place && place < end);
    places
}
