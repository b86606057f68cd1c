//! The random source that generators draw from.
//!
//! Every draw is recorded as a number for which smaller means simpler. Shrinking edits that record
//! and replays it through the generator, so it only ever tries inputs that the generator can make.

use std::fmt::Debug;
use std::ops::{Bound, RangeBounds};

/// How many draws a replay may make past its record. Those are all zero, so a generator that draws
/// until it gets something new would never end.
const MAX_EXTRA_DRAWS: usize = 100_000;
/// How many fresh draws one input may make. Five distinct numbers out of three would never come.
const MAX_DRAWS: usize = 20_000_000;

/// A seeded source of random values, each of which shrinks toward its simplest.
///
/// ```
/// let mut random = judge::Random::new(7);
/// let heights = random.vec(1..=5, |random| random.range(-3..=3));
/// assert!((1..=5).contains(&heights.len()) && heights.iter().all(|h: &i32| h.abs() <= 3));
/// ```
pub struct Random {
    source: Source,
    choices: Vec<u64>,
}

enum Source {
    Fresh(fastrand::Rng),
    Replay(Vec<u64>),
}

impl Random {
    pub fn new(seed: u64) -> Self {
        Self { source: Source::Fresh(fastrand::Rng::with_seed(seed)), choices: Vec::new() }
    }

    /// [`Random::new`], under the name that `common`'s generator has for it.
    pub fn with_seed(seed: u64) -> Self {
        Self::new(seed)
    }

    pub(crate) fn replay(choices: Vec<u64>) -> Self {
        Self { source: Source::Replay(choices), choices: Vec::new() }
    }

    pub(crate) fn into_choices(self) -> Vec<u64> {
        self.choices
    }

    /// A number in `0..=max`: the next of the record, or else what `fresh` draws.
    fn choose(&mut self, max: u64, fresh: impl FnOnce(&mut fastrand::Rng) -> u64) -> u64 {
        let made = self.choices.len();
        let (choice, most) = match &mut self.source {
            Source::Fresh(rng) => (fresh(rng), MAX_DRAWS),
            Source::Replay(record) => {
                (record.get(made).map_or(0, |&old| old.min(max)), record.len() + MAX_EXTRA_DRAWS)
            }
        };
        assert!(made < most, "it does not stop drawing ({most} draws so far)");
        self.choices.push(choice);
        choice
    }

    fn up_to(&mut self, max: u64) -> u64 {
        self.choose(max, |rng| rng.u64(..=max))
    }

    /// An integer of up to 64 bits, from `a..b` or `a..=b`. Shrinks toward zero.
    #[track_caller]
    pub fn range<T>(&mut self, range: impl RangeBounds<T> + Debug) -> T
    where
        T: Copy + TryInto<i128> + TryFrom<i128>,
    {
        let end = |bound: Bound<&T>, step: i128| match bound {
            Bound::Included(&end) => end.try_into().ok(),
            Bound::Excluded(&end) => end.try_into().ok().map(|end: i128| end + step),
            Bound::Unbounded => None,
        };
        let ends = end(range.start_bound(), 1).zip(end(range.end_bound(), -1));
        let Some((low, high)) = ends.filter(|(low, high)| u64::try_from(high - low).is_ok()) else {
            panic!("cannot draw from {range:?}: it is empty, open-ended or over 64 bits wide");
        };
        let negative =
            high < 0 || low < 0 && self.choose(1, |rng| (rng.i128(low..=high) < 0).into()) == 1;
        let value = match negative {
            true => high.min(-1) - i128::from(self.up_to((high.min(-1) - low) as u64)),
            false => low.max(0) + i128::from(self.up_to((high - low.max(0)) as u64)),
        };
        T::try_from(value).ok().expect("the value lies between two of its type")
    }

    /// A number from `low` to `high`, in steps of a billionth of the way. Shrinks toward `low`.
    pub fn float(&mut self, low: f64, high: f64) -> f64 {
        (low + (high - low) * (self.up_to(1_000_000_000) as f64 / 1e9)).min(high)
    }

    /// A number from `a..b` or `a..=b`, in steps of a billionth of the way. Shrinks toward `a`.
    #[track_caller]
    pub fn float_in(&mut self, range: impl RangeBounds<f64> + Debug) -> f64 {
        match (range.start_bound(), range.end_bound()) {
            (Bound::Included(&low), Bound::Included(&high)) => self.float(low, high),
            (Bound::Included(&low), Bound::Excluded(&end)) => self.float(low, end.next_down()),
            _ => panic!("cannot draw from {range:?}: it is open-ended"),
        }
    }

    /// 64 random bits. Shrinks toward zero.
    pub fn bits(&mut self) -> u64 {
        self.up_to(u64::MAX)
    }

    /// A number in `0..end`. Shrinks toward zero.
    #[track_caller]
    pub fn below(&mut self, end: u64) -> u64 {
        self.range(0..end)
    }

    /// Shrinks toward `false`.
    pub fn bool(&mut self) -> bool {
        self.up_to(1) == 1
    }

    /// One of `items`. Shrinks toward the first.
    #[track_caller]
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.range(0..items.len())].clone()
    }

    /// A vector with a length in `lengths`; for an exact length, give `n..=n`.
    #[track_caller]
    pub fn vec<T>(
        &mut self,
        lengths: impl RangeBounds<usize> + Debug,
        mut item: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        (0..self.range(lengths)).map(|_| item(self)).collect()
    }

    /// A string over `alphabet`, with a length in `lengths`.
    #[track_caller]
    pub fn string(&mut self, lengths: impl RangeBounds<usize> + Debug, alphabet: &str) -> String {
        let letters: Vec<_> = alphabet.chars().collect();
        self.vec(lengths, |random| random.pick(&letters)).into_iter().collect()
    }

    /// The items in a random order. Shrinks toward the order given.
    pub fn permutation<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<_> = items.into_iter().collect();
        self.shuffle(&mut items);
        items
    }

    /// Puts the items in a random order, in place. Shrinks toward the order given.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for index in 0..items.len() {
            let other = self.range(index..items.len());
            items.swap(index, other);
        }
    }
}
