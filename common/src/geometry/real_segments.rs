//! Where segments meet, in floats. Tested against integer arithmetic.

use super::rounding::slack_of;
use super::{Line, RealPoint};

impl Line {
    /// What two segments have in common, in this one's direction: no point, one, or the two ends of the
    /// part where they overlap. A segment's ends may be the same. See [`Line`] for the limits.
    #[doc(alias = "segment_intersection")]
    #[inline]
    #[track_caller]
    pub fn meet_segment(self, other: Self) -> Vec<RealPoint> {
        let mut shared = Vec::new();
        for (end, segment) in [(self.0, other), (self.1, other), (other.0, self), (other.1, self)] {
            if segment.has_between_its_ends(end)
                && !shared.iter().any(|&known| coincide(known, end))
            {
                shared.push(end);
            }
        }
        if shared.is_empty() {
            return Vec::from_iter(self.crossing(other));
        }
        let along = |point: &RealPoint| (*point - self.0).dot(self.1 - self.0);
        shared.sort_by(|one, other| along(one).total_cmp(&along(other)));
        // Rounding may let both ends of one segment touch the other, with a third end between them.
        if shared.len() > 2 {
            shared.drain(1..shared.len() - 1);
        }
        shared
    }

    #[inline]
    #[track_caller]
    fn has_between_its_ends(self, point: RealPoint) -> bool {
        if coincide(point, self.0) || coincide(point, self.1) {
            return true;
        }
        self.0 != self.1
            && self.leftward_distance(point) == 0.0
            && self.direction().dot(point - self.0) > 0.0
            && self.direction().dot(point - self.1) < 0.0
    }

    /// Where two segments pass through each other, if no end of either lies on the other.
    #[inline]
    #[track_caller]
    fn crossing(self, other: Self) -> Option<RealPoint> {
        let parts = |line: Self, Line(start, end)| {
            let [one, other] = [start, end].map(|point| line.leftward_distance(point));
            one.min(other) < 0.0 && one.max(other) > 0.0
        };
        if self.0 == self.1 || other.0 == other.1 || !parts(self, other) || !parts(other, self) {
            return None;
        }
        // Lines at a very small angle count as parallel, but these are known to cross.
        let [before, after] = [other.0, other.1].map(|end| self.height(end));
        self.meet_line(other).or(Some(other.0 + (other.1 - other.0) * (before / (before - after))))
    }
}

/// Whether rounding accounts for the gap between two points.
#[inline]
#[track_caller]
fn coincide(one: RealPoint, other: RealPoint) -> bool {
    one.distance(other) <= slack_of(&[one, other], &[])
}
