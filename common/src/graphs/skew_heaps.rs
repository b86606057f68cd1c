//! Skew heaps, which merge in O(log n) on average.

use super::double_word::is_finite;
use crate::numbers::Cost;
use std::mem::swap;
use std::ops::Sub;

/// Heaps of numbered weights. A heap goes by the number of its least weight, and is `None` if empty.
pub(super) struct SkewHeaps<W> {
    /// Only the least of a heap is kept as it is. Each other is kept as its excess over its parent, so
    /// that a whole heap changes at once.
    nodes: Vec<(W, [Option<u32>; 2])>,
    /// The least weight, or zero if that is lower. An excess counts from here, so it fits the type.
    base: W,
}

impl<W: Cost + Sub<Output = W>> SkewHeaps<W> {
    /// Each weight in a heap of its own.
    pub fn new(weights: &[W]) -> Self {
        let mut base = W::default();
        for &weight in weights {
            let is_allowed = is_finite(weight) || weight > W::default();
            assert!(is_allowed, "a weight is NaN or minus infinity");
            base = if weight < base { weight } else { base };
        }
        Self { nodes: weights.iter().map(|&weight| (weight, [None; 2])).collect(), base }
    }

    /// `heavy - light + base`, in an order that cannot overflow. Two infinities are equally heavy.
    fn excess(&self, heavy: W, light: W) -> W {
        if heavy == light {
            self.base
        } else if light < W::default() {
            heavy + (self.base - light)
        } else {
            heavy - light + self.base
        }
    }

    /// Goes down the right sides of both, and swaps the children of each node that it passes.
    pub fn merge(&mut self, one: Option<u32>, other: Option<u32>) -> Option<u32> {
        let (Some(mut one), Some(mut other)) = (one, other) else { return one.or(other) };
        let (mut top, mut parent) = (None, None);
        loop {
            if self.nodes[other as usize].0 < self.nodes[one as usize].0 {
                swap(&mut one, &mut other);
            }
            let (least, [left, right]) = self.nodes[one as usize];
            self.nodes[other as usize].0 = self.excess(self.nodes[other as usize].0, least);
            self.nodes[one as usize].1 = [Some(other), left];
            match parent.replace(one as usize) {
                Some(parent) => self.nodes[parent].1[0] = Some(one),
                None => top = Some(one),
            }
            let Some(right) = right else { return top };
            one = right;
        }
    }

    /// The heap without its least weight. Each of the others becomes its excess over that.
    pub fn subtract_least(&mut self, heap: u32) -> Option<u32> {
        let [left, right] = self.nodes[heap as usize].1;
        self.merge(left, right)
    }
}
