//! Ranges and collections with extreme items.

mod clamping;
mod costs;
mod lines;
mod narrow;
mod refusals;

use common::chance::Random;
use std::ops::Range;

/// A range within `0..length`, which may be empty.
fn any_range(random: &mut Random, length: usize) -> Range<usize> {
    let (one, other) = (random.range(0..=length), random.range(0..=length));
    one.min(other)..one.max(other)
}

/// A number near zero, near a limit or half of one, or anywhere.
fn extreme(random: &mut Random) -> i64 {
    let anywhere = random.bits() as i64;
    let near = random.pick(&[0, i64::MIN, i64::MAX, i64::MIN / 2, i64::MAX / 2, anywhere]);
    near.saturating_add(random.range(-2..=2))
}
