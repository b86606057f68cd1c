//! A tree of bits with 64 branches. Tested against a `BTreeSet`.

const WORD: usize = u64::BITS as usize;

/// A set of numbers below a capacity, n, that finds the next or the previous member quickly. It takes
/// n / 8 bytes, and each operation O(log n / log 64): four steps for ten million.
///
/// # Panics
/// On inserting a number that is not below the capacity.
#[doc(alias = "VanEmdeBoas")]
#[derive(Clone)]
pub struct IntegerSet {
    /// The first level has the members. A bit of each other says that a word below is not zero.
    levels: Vec<Vec<u64>>,
    capacity: usize,
}

impl IntegerSet {
    /// The empty set. O(n / 64).
    pub fn new(capacity: usize) -> Self {
        Self::with_words(vec![0; capacity.div_ceil(WORD)], capacity)
    }

    /// The indices of the items that pass a test. O(n).
    pub fn of_indices<T>(items: &[T], is_member: impl Fn(&T) -> bool) -> Self {
        Self::with_words(packed(items, is_member), items.len())
    }

    fn with_words(words: Vec<u64>, capacity: usize) -> Self {
        let mut levels = vec![words];
        while let Some(below) = levels.last().filter(|words| words.len() > 1) {
            levels.push(packed(below, |&word| word != 0));
        }
        Self { levels, capacity }
    }

    /// Whether a number is a member.
    pub fn contains(&self, number: usize) -> bool {
        self.levels[0].get(number / WORD).is_some_and(|word| word >> (number % WORD) & 1 == 1)
    }

    /// Adds a number, and tells whether it is new.
    #[track_caller]
    pub fn insert(&mut self, mut number: usize) -> bool {
        assert!(number < self.capacity, "{number} is not below the capacity, {}", self.capacity);
        let was_absent = !self.contains(number);
        for level in &mut self.levels {
            level[number / WORD] |= 1 << (number % WORD);
            number /= WORD;
        }
        was_absent
    }

    /// Takes a number out, and tells whether it was a member.
    pub fn remove(&mut self, mut number: usize) -> bool {
        if !self.contains(number) {
            return false;
        }
        for level in &mut self.levels {
            level[number / WORD] &= !(1 << (number % WORD));
            if level[number / WORD] != 0 {
                break;
            }
            number /= WORD;
        }
        true
    }

    /// Whether it has no member.
    pub fn is_empty(&self) -> bool {
        self.first().is_none()
    }

    /// The least member.
    pub fn first(&self) -> Option<usize> {
        self.at_least(0)
    }

    /// The greatest member.
    pub fn last(&self) -> Option<usize> {
        self.at_most(usize::MAX)
    }

    /// The members, least first.
    pub fn iter(&self) -> impl Iterator<Item = usize> + '_ {
        std::iter::successors(self.first(), |member| self.at_least(member + 1))
    }

    /// The least member that is no less than this.
    pub fn at_least(&self, mut bound: usize) -> Option<usize> {
        for (height, level) in self.levels.iter().enumerate() {
            let onward = level.get(bound / WORD)? >> (bound % WORD);
            if onward != 0 {
                return Some(self.descend(
                    height,
                    bound + onward.trailing_zeros() as usize,
                    u64::trailing_zeros,
                ));
            }
            bound = bound / WORD + 1;
        }
        None
    }

    /// The greatest member that is no greater than this.
    pub fn at_most(&self, bound: usize) -> Option<usize> {
        let mut bound = bound.min(self.capacity.checked_sub(1)?);
        for (height, level) in self.levels.iter().enumerate() {
            let backward = level[bound / WORD] << (WORD - 1 - bound % WORD);
            if backward != 0 {
                return Some(self.descend(
                    height,
                    bound - backward.leading_zeros() as usize,
                    u64::ilog2,
                ));
            }
            bound = (bound / WORD).checked_sub(1)?;
        }
        None
    }

    fn descend(&self, height: usize, bit: usize, choose: impl Fn(u64) -> u32) -> usize {
        self.levels[..height]
            .iter()
            .rfold(bit, |word, level| word * WORD + choose(level[word]) as usize)
    }
}

impl Extend<usize> for IntegerSet {
    fn extend<I: IntoIterator<Item = usize>>(&mut self, numbers: I) {
        for number in numbers {
            self.insert(number);
        }
    }
}

fn packed<T>(items: &[T], is_set: impl Fn(&T) -> bool) -> Vec<u64> {
    let word =
        |items: &[T]| items.iter().rfold(0, |word, item| word << 1 | u64::from(is_set(item)));
    items.chunks(WORD).map(word).collect()
}
