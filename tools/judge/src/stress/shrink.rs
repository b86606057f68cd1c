//! Makes a failing input smaller by editing the random choices that made it.

/// What a generator needs to make one input again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub choices: Vec<u64>,
    pub size: usize,
}

impl Recipe {
    /// Fewer choices first, then smaller ones. Each step lowers this, so shrinking ends.
    fn rank(&self) -> (usize, &[u64], usize) {
        (self.choices.len(), &self.choices, self.size)
    }
}

/// The generator and the solution, as shrinking sees them.
pub(crate) trait Subject {
    /// The choices that the generator really makes from these, if it makes an input at all.
    fn replay(&mut self, recipe: Recipe) -> Option<Recipe>;
    /// Whether the input last replayed fails in the same way as the first.
    fn still_fails(&mut self) -> bool;
    fn is_exhausted(&self) -> bool;
}

/// The simplest failing recipe that can be found from `start`.
pub(crate) fn shrink(start: Recipe, subject: &mut impl Subject) -> Recipe {
    let mut shrinker = Shrinker { best: start, subject };
    loop {
        let before = shrinker.best.clone();
        shrinker.lower(
            |recipe| Some(recipe.size as u64 - 1),
            |recipe, to| recipe.size = to as usize + 1,
        );
        shrinker.blocks();
        shrinker.each_choice();
        if shrinker.best == before {
            shrinker.pairs();
        }
        if shrinker.best == before {
            return before;
        }
    }
}

struct Shrinker<'a, S> {
    best: Recipe,
    subject: &'a mut S,
}

impl<S: Subject> Shrinker<'_, S> {
    fn len(&self) -> usize {
        if self.subject.is_exhausted() {
            0
        } else {
            self.best.choices.len()
        }
    }

    /// Keeps an edit if it gives a simpler recipe that still fails.
    fn attempt(&mut self, edit: impl FnOnce(&mut Recipe)) -> bool {
        let mut edited = self.best.clone();
        edit(&mut edited);
        if edited == self.best || self.subject.is_exhausted() {
            return false;
        }
        let simpler = self.subject.replay(edited).filter(|made| made.rank() < self.best.rank());
        simpler.filter(|_| self.subject.still_fails()).map(|made| self.best = made).is_some()
    }

    /// Lowers one number: to the smallest few values if possible, or else by bisection.
    fn lower(&mut self, get: impl Fn(&Recipe) -> Option<u64>, set: impl Fn(&mut Recipe, u64)) {
        let Some(mut high) = get(&self.best) else { return };
        let mut low = 0;
        while low < high && get(&self.best).is_some() {
            let target = if low < 3 { low } else { low + (high - low) / 2 };
            if self.attempt(|recipe| set(recipe, target)) {
                high = target;
            } else {
                low = target + 1;
            }
        }
    }

    fn each_choice(&mut self) {
        let mut at = 0;
        while at < self.len() {
            self.lower(
                |recipe| recipe.choices.get(at).copied(),
                |recipe, to| recipe.choices[at] = to,
            );
            at += 1;
        }
    }

    /// Deletes or zeroes runs of choices, the longest first.
    fn blocks(&mut self) {
        let halves = std::iter::successors(Some(self.len() / 2), |width| Some(width / 2));
        for width in halves.take_while(|&width| width > 4).chain([4, 3, 2, 1]) {
            let mut at = 0;
            while at + width <= self.len() {
                if !self.delete(at, width) {
                    self.attempt(|recipe| recipe.choices[at..at + width].fill(0));
                    at += if width > 4 { width } else { 1 };
                }
            }
        }
    }

    /// Deleting elements of a vector also means lowering its length, which is some earlier choice:
    /// most likely a recent one or one of the first.
    fn delete(&mut self, at: usize, width: usize) -> bool {
        let lengths = (0..at).rev().filter(|&length| length < 4 || at - length <= 8);
        let drops = if width == 1 { vec![1] } else { vec![1, width as u64] };
        let mut edits = lengths.flat_map(|length| drops.iter().map(move |&by| Some((length, by))));
        let mut attempt = |edit: Option<(usize, u64)>| {
            edit.is_none_or(|(length, by)| self.best.choices[length] >= by)
                && self.attempt(|recipe| {
                    recipe.choices.drain(at..at + width);
                    edit.inspect(|&(length, by)| recipe.choices[length] -= by);
                })
        };
        edits.any(&mut attempt) || attempt(None)
    }

    /// Changes two choices at once, for failures that need a fixed sum or difference.
    fn pairs(&mut self) {
        let mut a = 0;
        while a < self.len() {
            for b in a + 1..a + 9 {
                for moves_over in [false, true] {
                    let get =
                        |recipe: &Recipe| recipe.choices.get(b).and(recipe.choices.get(a)).copied();
                    self.lower(get, |Recipe { choices, .. }, to| {
                        let by = choices[a].saturating_sub(to);
                        choices[a] -= by;
                        choices[b] = match moves_over {
                            true => choices[b].saturating_add(by),
                            false => choices[b].saturating_sub(by),
                        };
                    });
                }
            }
            a += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Random;

    struct Numbers {
        last: Vec<i64>,
        fails: fn(&[i64]) -> bool,
    }

    fn generate(random: &mut Random, size: usize) -> Vec<i64> {
        random.vec(1..=size, |random| random.range(-1000..=1000))
    }

    impl Subject for Numbers {
        fn replay(&mut self, Recipe { choices, size }: Recipe) -> Option<Recipe> {
            let mut random = Random::replay(choices);
            self.last = generate(&mut random, size);
            Some(Recipe { choices: random.into_choices(), size })
        }
        fn still_fails(&mut self) -> bool {
            (self.fails)(&self.last)
        }
        fn is_exhausted(&self) -> bool {
            false
        }
    }

    #[track_caller]
    fn shrinks_to(smallest: &[i64], fails: fn(&[i64]) -> bool) {
        let failing = (0..).filter_map(|seed| {
            let mut random = Random::new(seed);
            fails(&generate(&mut random, 30)).then(|| random.into_choices())
        });
        for choices in failing.take(20) {
            let mut subject = Numbers { last: Vec::new(), fails };
            let best = shrink(Recipe { choices, size: 30 }, &mut subject);
            subject.replay(best);
            assert_eq!(subject.last, smallest);
        }
    }

    #[test]
    fn finds_a_threshold() {
        shrinks_to(&[700], |numbers| numbers.iter().any(|&n| n >= 700));
        shrinks_to(&[-41], |numbers| numbers.iter().any(|&n| n < -40));
    }

    #[test]
    fn finds_a_length() {
        shrinks_to(&[0; 7], |numbers| numbers.len() >= 7);
    }

    #[test]
    fn moves_a_sum_into_few_elements() {
        shrinks_to(&[500, 1000], |numbers| numbers.iter().sum::<i64>() >= 1500);
    }

    #[test]
    fn lowers_equal_elements_together() {
        shrinks_to(&[9, 9], |numbers| numbers.windows(2).any(|w| w[0] == w[1] && w[0] > 8));
    }
}
