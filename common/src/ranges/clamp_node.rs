//! What a `ClampTree` keeps of a span of items.
//!
//! A lazy change keeps distinct items distinct and in order, and moves all but the least and the
//! greatest by one amount. So a node's halves can be brought up to date from its own extremes and
//! that amount. Only true items are ever compared, and so the amount may wrap.

/// The summary of a range. It fills one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Node {
    pub least: i64,
    pub greatest: i64,
    /// `i64::MAX` if all items are equal.
    pub second_least: i64,
    /// `i64::MIN` if all items are equal.
    pub second_greatest: i64,
    least_count: u32,
    greatest_count: u32,
    /// The sum of the items that lie strictly between the least and the greatest.
    inner_sum: i128,
    /// What those items have gained that its halves have not, modulo 2^64.
    waiting: i64,
}

impl Node {
    /// The node of a run of equal items.
    pub fn level(item: i64, length: usize) -> Self {
        Self {
            least: item,
            greatest: item,
            second_least: i64::MAX,
            second_greatest: i64::MIN,
            least_count: length as u32,
            greatest_count: length as u32,
            inner_sum: 0,
            waiting: 0,
        }
    }

    /// The node of one item or more.
    #[inline]
    pub fn of_items(items: &[i64]) -> Self {
        let mut node = Self::level(0, 0);
        (node.least, node.greatest) = extremes_of(items);
        for &item in items {
            let (is_least, is_greatest) = (item == node.least, item == node.greatest);
            node.least_count += u32::from(is_least);
            node.greatest_count += u32::from(is_greatest);
            node.second_least = node.second_least.min(if is_least { i64::MAX } else { item });
            node.second_greatest =
                node.second_greatest.max(if is_greatest { i64::MIN } else { item });
            node.inner_sum += i128::from(if is_least | is_greatest { 0 } else { item });
        }
        node
    }

    #[inline]
    pub fn is_level(&self) -> bool {
        self.least == self.greatest
    }

    #[inline]
    fn has_inner_items(&self) -> bool {
        self.second_least < self.greatest
    }

    #[inline]
    pub fn sum(&self) -> i128 {
        let mut sum = self.inner_sum + self.least as i128 * self.least_count as i128;
        if !self.is_level() {
            sum += self.greatest as i128 * self.greatest_count as i128;
        }
        sum
    }

    #[inline(always)]
    pub fn joined(left: &Self, right: &Self) -> Self {
        let mut node = Self::level(0, 0);
        node.least = left.least.min(right.least);
        node.greatest = left.greatest.max(right.greatest);
        for half in [left, right] {
            let has_least = half.least == node.least;
            let above = if has_least { half.second_least } else { half.least };
            node.second_least = node.second_least.min(above);
            node.least_count += u32::from(has_least) * half.least_count;

            let has_greatest = half.greatest == node.greatest;
            let below = if has_greatest { half.second_greatest } else { half.greatest };
            node.second_greatest = node.second_greatest.max(below);
            node.greatest_count += u32::from(has_greatest) * half.greatest_count;
        }
        if node.has_inner_items() {
            node.inner_sum = left.sum() + right.sum() - node.sum();
        }
        node
    }

    /// Makes a lazy change: each extreme becomes `moved(extreme)`, and the inner items gain `amount`.
    #[inline(always)]
    pub fn change(&mut self, length: usize, amount: i64, moved: impl Fn(i64) -> i64) {
        let has_inner_items = self.has_inner_items();
        (self.least, self.greatest) = (moved(self.least), moved(self.greatest));
        if has_inner_items && amount != 0 {
            let count = length as u32 - self.least_count - self.greatest_count;
            let old = self.second_least;
            self.second_least = self.second_least.wrapping_add(amount);
            self.second_greatest = self.second_greatest.wrapping_add(amount);
            self.waiting = self.waiting.wrapping_add(amount);
            // The amount may have wrapped, but the gain of a true item has not.
            self.inner_sum += (self.second_least as i128 - old as i128) * count as i128;
        } else if !has_inner_items && !self.is_level() {
            (self.second_least, self.second_greatest) = (self.greatest, self.least);
        }
    }

    /// Gives its two halves the changes that they have not had.
    #[inline(always)]
    pub fn push_down(&mut self, halves: &mut [Self], lengths: [usize; 2]) {
        let old =
            (halves[0].least.min(halves[1].least), halves[0].greatest.max(halves[1].greatest));
        if self.waiting != 0 || (self.least, self.greatest) != old {
            halves[0].change(lengths[0], self.waiting, |item| self.moved(item, old));
            halves[1].change(lengths[1], self.waiting, |item| self.moved(item, old));
            self.waiting = 0;
        }
    }

    /// Gives the items of a leaf the changes that they have not had.
    #[inline]
    pub fn push_down_to_items(&mut self, items: &mut [i64]) {
        let old = extremes_of(items);
        items.iter_mut().for_each(|item| *item = self.moved(*item, old));
        self.waiting = 0;
    }

    /// What an item has become, since the time when these were the extremes.
    #[inline(always)]
    fn moved(&self, item: i64, (old_least, old_greatest): (i64, i64)) -> i64 {
        if item == old_least {
            self.least
        } else if item == old_greatest {
            self.greatest
        } else {
            item.wrapping_add(self.waiting)
        }
    }
}

#[inline]
fn extremes_of(items: &[i64]) -> (i64, i64) {
    let widen = |(least, greatest): (i64, i64), &item: &i64| (least.min(item), greatest.max(item));
    items.iter().fold((i64::MAX, i64::MIN), widen)
}
