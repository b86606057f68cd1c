//! Where to look for a bump that an integral's samples have missed.

/// Even steps of this share of the range are searched.
const STEP: f64 = 1.0 / 16_384.0;
/// Each place on the way to a landmark is this share as far from it as the one before.
const APPROACH: f64 = 0.8;
/// So many of those come within 1e-19 of the span's width.
const APPROACH_STEPS: usize = 200;

/// Places strictly within a span of the range: evenly spaced, and ever closer to 0 and to the range's
/// ends, beside which a function often has all its weight when the range stands for an infinite one.
#[inline]
pub(super) fn places_to_search([start, end]: [f64; 2], [low, high]: [f64; 2]) -> Vec<f64> {
    let width = end - start;
    let steps = (width / (high - low) / STEP).ceil() as usize;
    let mut places =
        Vec::from_iter((1..steps).map(|step| start + width * (step as f64 / steps as f64)));
    for landmark in [low, 0.0, high] {
        if (start..=end).contains(&landmark) {
            let mut distance = width;
            for _ in 0..APPROACH_STEPS {
                distance *= APPROACH;
                places.extend([landmark - distance, landmark + distance]);
            }
        }
    }
    places.retain(|&place| start < place && place < end);
    places
}
