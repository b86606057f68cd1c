//! A function applied many times, by a table of its powers of two. Tested against single steps.

use std::fmt::Display;

/// Where a function from `0..n` to `0..n` leads in any number of steps, up to a limit. For a limit
/// of k, making one takes O(n log k) time and 4 n log k bytes.
#[doc(alias = "BinaryLifting")]
#[derive(Clone)]
pub struct Doubling {
    /// Level `i` takes 2^i steps.
    levels: Vec<Vec<u32>>,
    limit: u64,
}

impl Doubling {
    /// The jump tables of the function that takes `i` to `next[i]`. A number of steps may have any integer type.
    ///
    /// # Panics
    /// If a step leaves `0..n`, n is 2^32 or more, or the limit does not fit a `u64`.
    #[track_caller]
    pub fn new(next: &[usize], most_steps: impl TryInto<u64> + Copy + Display) -> Self {
        let (count, limit) = (next.len(), as_steps(most_steps));
        assert!(u32::try_from(count).is_ok(), "the function is too large");
        assert!(next.iter().all(|&to| to < count), "a step leaves 0..{count}");
        let mut levels = vec![Vec::from_iter(next.iter().map(|&to| to as u32))];
        for _ in 0..limit.max(1).ilog2() {
            let half = &levels[levels.len() - 1];
            levels.push(half.iter().map(|&middle| half[middle as usize]).collect());
        }
        Self { levels, limit }
    }

    /// Where so many steps lead from `start`. O(log steps).
    ///
    /// # Panics
    /// If the start is not below n, or the steps are negative or over the limit.
    #[track_caller]
    pub fn jump(&self, start: usize, steps: impl TryInto<u64> + Copy + Display) -> usize {
        let (steps, limit, count) = (as_steps(steps), self.limit, self.levels[0].len());
        assert!(steps <= limit, "{steps} steps are over the limit that was given, {limit}");
        assert!(start < count, "the start, {start}, is not in 0..{count}");
        let mut place = start;
        for (bit, level) in self.levels.iter().enumerate() {
            if steps >> bit & 1 == 1 {
                place = level[place] as usize;
            }
        }
        place
    }
}

#[track_caller]
fn as_steps(number: impl TryInto<u64> + Copy + Display) -> u64 {
    let Ok(steps) = number.try_into() else { panic!("cannot take {number} steps") };
    steps
}

#[cfg(feature = "views")]
mod view {
    use super::*;
    use std::fmt::{self, Debug};

    /// The function and the most steps: `Doubling { next: [1, 0], limit: 9 }`.
    impl Debug for Doubling {
        #[inline]
        fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
            f.debug_struct("Doubling")
                .field("next", &self.levels[0])
                .field("limit", &self.limit)
                .finish()
        }
    }
}
