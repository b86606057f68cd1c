//! A spanning tree by taxi distance: a sweep for each eighth of the plane, then Kruskal's method.
//! Tested against the spanning tree of the complete graph.

use super::Point;
use crate::disjoint::DisjointSets;
use crate::ranges::SegmentTree;

/// The least rank among no points.
const NO_RANK: u32 = u32::MAX;

/// The points in order of a key, and each one's place in that order.
struct Ranking {
    order: Vec<u32>,
    ranks: Vec<u32>,
}

impl Ranking {
    /// Ties go by index, as if point i were moved by a tiny multiple of (i, 2i). Then none lies on
    /// the edge of another's eighth, and a shortest tree of the moved points is one of these.
    #[inline]
    fn by(points: &[Point], key: fn(&Point) -> i64) -> Self {
        let mut keyed = Vec::from_iter(points.iter().map(key).zip(0_u32..));
        keyed.sort_by_key(|&(key, _)| key);
        let order = Vec::from_iter(keyed.into_iter().map(|(_, index)| index));
        let mut ranks = vec![0; order.len()];
        for (rank, &index) in order.iter().enumerate() {
            ranks[index as usize] = rank as u32;
        }
        Self { order, ranks }
    }

    #[inline]
    fn backward(&self) -> Self {
        let ranks = self.ranks.iter().map(|rank| self.ranks.len() as u32 - 1 - rank).collect();
        Self { order: self.order.iter().rev().copied().collect(), ranks }
    }
}

/// The edges of a shortest tree that joins the points, where a distance is `|dx| + |dy|`. Each is the
/// indices of its ends, and the shortest come first. Points may be repeated. O(n log n).
///
/// # Panics
/// If the sum or the difference of a point's coordinates does not fit an `i64`, or there are 2^32
/// points or more. Within ±4e18 both fit.
#[doc(alias = "manhattan_mst")]
#[inline]
pub fn manhattan_spanning_tree(points: &[Point]) -> Vec<(usize, usize)> {
    // If these fit, every distance fits a `u64`.
    let fits = |it: &Point| it.y.checked_add(it.x).and(it.y.checked_sub(it.x)).is_some();
    assert!(points.iter().all(fits), "a point's y + x or y - x does not fit an i64");
    assert!(u32::try_from(points.len()).is_ok(), "there are 2^32 points or more");
    let (x, y) = (Ranking::by(points, |it| it.x), Ranking::by(points, |it| it.y));
    let sum = Ranking::by(points, |it| it.y + it.x);
    let difference = Ranking::by(points, |it| it.y - it.x);

    // A point needs an edge only to the nearest in each eighth of the plane above it. An eighth
    // is the points that come later by two keys, and there the distance goes by a third.
    let mut edges = Vec::new();
    for (swept, filed, nearness) in [
        (&y, &difference.backward(), &sum),
        (&x, &difference, &sum),
        (&x.backward(), &sum, &difference),
        (&y, &sum.backward(), &difference),
    ] {
        let mut least = SegmentTree::new(vec![NO_RANK; points.len()], NO_RANK, u32::min);
        for &index in swept.order.iter().rev() {
            let place = filed.ranks[index as usize] as usize;
            if let Some(&nearest) = nearness.order.get(least.fold(place..) as usize) {
                let (one, other) = (points[index as usize], points[nearest as usize]);
                edges.push((one.x.abs_diff(other.x) + one.y.abs_diff(other.y), index, nearest));
            }
            least.set(place, nearness.ranks[index as usize]);
        }
    }

    edges.sort_unstable_by_key(|&(distance, _, _)| distance);
    let mut joined = DisjointSets::new(points.len());
    let ends =
        edges.iter().map(|&(_, one, other)| (one.min(other) as usize, one.max(other) as usize));
    ends.filter(|&(one, other)| joined.union(one, other)).collect()
}
