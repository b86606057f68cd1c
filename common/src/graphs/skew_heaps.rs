//! Skew heaps, which merge in O(log n) on average.

use crate::numbers::Cost;
use std::mem::swap;
use std::ops::Sub;

/// Heaps of numbered weights. A heap goes by the number of its least weight, and is `None` if empty.
pub(super) struct SkewHeaps<W> {
    /// Only the least of a heap is kept as it is. Each other is kept as its excess over its parent, so
    /// that a whole heap changes at once.
    nodes: Vec<(W, [Option<u32>; 2])>,
}

impl<W: Cost + Sub<Output = W>> SkewHeaps<W> {
    /// Each weight in a heap of its own.
    pub fn new(weights: &[W]) -> Self {
        let lighter = |one: W, other: W| if other < one { other } else { one };
        let lightest = weights.iter().copied().reduce(lighter).unwrap_or_default();
        for &weight in weights {
            // A difference that has wrapped is negative, and one that is infinite is NaN away from itself.
            let excess = weight - lightest;
            let is_finite = excess.sub(excess) == W::default();
            assert!(
                is_finite && excess >= W::default(),
                "the weights differ by too much, or one is NaN"
            );
        }
        Self { nodes: weights.iter().map(|&weight| (weight, [None; 2])).collect() }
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
            self.nodes[other as usize].0 = self.nodes[other as usize].0 - least;
            self.nodes[one as usize].1 = [Some(other), left];
            match parent.replace(one as usize) {
                Some(parent) => self.nodes[parent].1[0] = Some(one),
                None => top = Some(one),
            }
            let Some(right) = right else { return top };
            one = right;
        }
    }

    /// The heap without its least weight, which is taken off each of the others.
    pub fn subtract_least(&mut self, heap: u32) -> Option<u32> {
        let [left, right] = self.nodes[heap as usize].1;
        self.merge(left, right)
    }
}
