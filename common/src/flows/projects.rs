//! Choices of yes or no, by a minimum cut. Tested against trying every choice.
//!
//! What is taken is the source's side. So an edge from one item to another costs its capacity if the
//! first is taken without the second.

use super::FlowNetwork;

/// More than all the costs together, of which each is under 2^66.
const FORBIDDEN: i128 = i128::MAX;

/// Chooses which of n items to take, so that the costs add up to the least. A gain is a negative cost.
/// Each cost is added to those before it, in O(1) for each item that it names.
///
/// # Panics
/// On an item that it lacks.
///
/// ```
/// let (mine, road) = (0, 1);
/// let mut projects = common::flows::ProjectSelection::new(2);
/// projects.cost_if_taken(mine, -10);
/// projects.cost_if_taken(road, 4);
/// projects.needs(mine, road);
/// assert_eq!(projects.cheapest(), (-6, vec![true, true]));
/// ```
#[doc(alias = "closure_problem", alias = "moyasu_umeru", alias = "BinaryOptimization")]
#[derive(Clone)]
pub struct ProjectSelection {
    items: usize,
    /// The cost that every choice has.
    base: i128,
    /// How much more it costs to take each item than to leave it. After the items come the groups.
    own_costs: Vec<i128>,
    /// Two items, and the penalty for taking the first without the second.
    penalties: Vec<(usize, usize, i128)>,
}

impl ProjectSelection {
    /// A choice among so many items, with no costs yet. O(n).
    #[inline]
    pub fn new(items: usize) -> Self {
        Self { items, base: 0, own_costs: vec![0; items], penalties: Vec::new() }
    }

    /// A cost of any sign, paid if the item is taken.
    #[inline]
    #[track_caller]
    pub fn cost_if_taken(&mut self, item: usize, cost: i64) {
        self.check(item);
        self.own_costs[item] += i128::from(cost);
    }

    /// A cost of any sign, paid if the item is left.
    #[inline]
    #[track_caller]
    pub fn cost_if_left(&mut self, item: usize, cost: i64) {
        self.check(item);
        self.base += i128::from(cost);
        self.own_costs[item] -= i128::from(cost);
    }

    /// The item can be taken only if the other is.
    #[inline]
    #[track_caller]
    pub fn needs(&mut self, item: usize, other: usize) {
        self.check(item.max(other));
        self.penalties.push((item, other, FORBIDDEN));
    }

    /// A cost that is paid if the item is taken and the other is left.
    ///
    /// # Panics
    /// If it is negative, which no cut can express.
    #[inline]
    #[track_caller]
    pub fn cost_if_taken_without(&mut self, item: usize, other: usize, cost: i64) {
        self.cost_of_pair(item, other, [[0, 0], [cost, 0]]);
    }

    /// Two items cost `costs[one][other]`, where 0 stands for left and 1 for taken.
    ///
    /// # Panics
    /// If the two ways to agree cost more together than the two ways to differ, which no cut can express.
    /// If such pairs always join two sides, as on a chessboard, turn round what taking means on one side.
    #[inline]
    #[track_caller]
    pub fn cost_of_pair(&mut self, one: usize, other: usize, costs: [[i64; 2]; 2]) {
        self.check(one.max(other));
        let [[neither, only_other], [only_one, both]] = costs.map(|row| row.map(i128::from));
        let penalty = only_one + only_other - neither - both;
        assert!(penalty >= 0, "no cut can express a pair that costs more to agree than to differ");
        self.base += neither;
        self.own_costs[other] += only_other - neither;
        self.own_costs[one] += both - only_other;
        self.penalties.push((one, other, penalty));
    }

    /// The cost is so much less if all these items are taken.
    ///
    /// # Panics
    /// If the gain is negative, which no cut can express.
    #[inline]
    #[track_caller]
    pub fn gain_if_all_taken(&mut self, items: &[usize], gain: i64) {
        // The group gains if it is taken, and needs each item.
        let group = self.add_group(items, gain);
        self.own_costs[group] -= i128::from(gain);
        self.penalties.extend(items.iter().map(|&item| (group, item, FORBIDDEN)));
    }

    /// The cost is so much less if all these items are left.
    ///
    /// # Panics
    /// If the gain is negative, which no cut can express.
    #[inline]
    #[track_caller]
    pub fn gain_if_all_left(&mut self, items: &[usize], gain: i64) {
        // The group gains if it is left, and each item needs it.
        let group = self.add_group(items, gain);
        self.base -= i128::from(gain);
        self.own_costs[group] += i128::from(gain);
        self.penalties.extend(items.iter().map(|&item| (item, group, FORBIDDEN)));
    }

    /// The least total, and for each item whether it is taken. Of the choices with that total, this takes
    /// the fewest items. It needs one maximum flow, with an edge for each item and each pair.
    ///
    /// # Panics
    /// If the total does not fit an `i64`.
    #[inline]
    pub fn cheapest(&self) -> (i64, Vec<bool>) {
        let (source, sink) = (self.own_costs.len(), self.own_costs.len() + 1);
        let (mut network, mut total) = (FlowNetwork::new(sink + 1), self.base);
        for (item, &cost) in self.own_costs.iter().enumerate() {
            if cost > 0 {
                network.add_edge(item, sink, cost);
            } else {
                // The gain is counted now, and paid back if the item is left.
                total += cost;
                network.add_edge(source, item, -cost);
            }
        }
        for &(item, other, penalty) in &self.penalties {
            network.add_edge(item, other, penalty);
        }
        total += network.max_flow(source, sink);
        let is_taken = network.source_side(source)[..self.items].to_vec();
        (total.try_into().expect("the least total overflows an i64"), is_taken)
    }

    #[inline]
    #[track_caller]
    fn add_group(&mut self, items: &[usize], gain: i64) -> usize {
        assert!(gain >= 0, "no cut can express a negative gain for a group");
        items.iter().for_each(|&item| self.check(item));
        self.own_costs.push(0);
        self.own_costs.len() - 1
    }

    #[inline]
    #[track_caller]
    fn check(&self, item: usize) {
        assert!(item < self.items, "the item {item} is not in 0..{}", self.items);
    }
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use crate::views::view;
    use std::fmt::{self, Debug};

    /// The cost of taking nothing, what taking each item adds, and the penalties, such as `0 needs 1` or
    /// `0 without 1: 5`. Each group with a gain is one more item, after those that were given.
    impl Debug for ProjectSelection {
        #[inline]
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            let penalties = Vec::from_iter(self.penalties.iter().map(|&(item, other, penalty)| {
                view(move |f| match penalty {
                    FORBIDDEN => write!(f, "{item} needs {other}"),
                    _ => write!(f, "{item} without {other}: {penalty}"),
                })
            }));
            f.debug_struct("ProjectSelection")
                .field("items", &self.items)
                .field("base", &self.base)
                .field("if_taken", &self.own_costs)
                .field("penalties", &penalties)
                .finish()
        }
    }
}
