//! Tangents to circles. Tested against counting them in integers, and by measuring what they give.

use super::rounding::{least_slack, size_of_point, slack_of};
use super::shapes::{chord, overshoot};
use super::{Circle, RealPoint};

impl Circle {
    /// Where the tangents from a point touch it: first to the right as the point sees it, then to
    /// the left. A point inside has none, and one on it is its own. A circle of no radius has one.
    /// O(1). See [`Circle`] for the limits.
    #[inline]
    #[track_caller]
    pub fn tangents_from(self, point: RealPoint) -> Vec<RealPoint> {
        let slack = slack_of(&[self.centre, point], &[self.radius]);
        if self.radius.abs() <= slack && self.centre.distance(point) <= slack {
            return vec![point];
        }
        let tangents = Self { centre: point, radius: 0.0 }.common_tangents(self);
        tangents.into_iter().map(|(_, touch)| touch).collect()
    }

    /// The lines that touch both circles, each as its point on this one and its point on the other.
    /// There are up to four: first those that have both circles on one side, then those that pass
    /// between them. Of each two, the first touches the other circle on the right as this one sees it.
    /// O(1). See [`Circle`] for the limits.
    ///
    /// Where the circles touch, a tangent's two points are the same, and it runs square to the line
    /// of their centres. Circles with one centre give none, even if they are the same.
    ///
    /// ```
    /// # use common::geometry::*;
    /// let [one, other] = [0.0, 2.0].map(|x| Circle { centre: RealPoint::new(x, 0.0), radius: 1.0 });
    /// let tangents = one.common_tangents(other);
    /// assert_eq!((tangents.len(), tangents[0].1), (3, RealPoint::new(2.0, -1.0)));
    /// ```
    #[inline]
    #[track_caller]
    pub fn common_tangents(self, other: Self) -> Vec<(RealPoint, RealPoint)> {
        let slack = slack_of(&[self.centre, other.centre], &[self.radius, other.radius]);
        let offset = other.centre - self.centre;
        let (apart, smaller) = (offset.length(), self.radius.min(other.radius));
        // A small circle is no point, however far away the other is.
        let furthest = size_of_point(self.centre).max(size_of_point(other.centre));
        let no_radius = slack.min(least_slack(furthest));
        if apart <= slack || smaller < -no_radius {
            return Vec::new();
        }
        if self.radius.max(other.radius) <= no_radius {
            return vec![(self.centre, other.centre)];
        }
        // A tangent between the circles touches this one opposite to where it touches the other.
        // If one is a point, those tangents are the same as the outer ones.
        let kinds = if smaller <= no_radius { 1 } else { 2 };
        let (toward, mut tangents) = (offset / apart, Vec::new());
        for &own_radius in &[self.radius, -self.radius][..kinds] {
            // Along the tangent's normal, the centres are as far apart as the radii differ.
            let reach = own_radius - other.radius;
            let room = -overshoot(reach.abs(), offset, slack);
            if room == 0.0 {
                // They touch. Measuring from the smaller circle loses the fewest digits.
                let normal = toward * reach.signum();
                let touch = if self.radius < other.radius {
                    self.centre + normal * own_radius
                } else {
                    other.centre + normal * other.radius
                };
                tangents.push((touch, touch));
            } else if room > 0.0 {
                let (middle, cosine) = (toward * (reach / apart), reach.abs() / apart);
                for normal in chord(middle, toward.perpendicular(), room / apart, 1.0 + cosine) {
                    let own = self.centre + normal * own_radius;
                    tangents.push((own, other.centre + normal * other.radius));
                }
            }
        }
        tangents
    }
}
