//! Linear algebra on the bits of a word. Tested against listing every xor.

/// The numbers that are an xor of some of those inserted. Each operation takes at most 64 steps.
#[doc(alias = "LinearBasis")]
#[derive(Clone, Debug, Default)]
pub struct XorBasis {
    /// Each lacks the highest bit of every earlier one.
    vectors: Vec<u64>,
}

impl XorBasis {
    /// The basis of just 0.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a number, and tells whether it was not an xor of the others.
    pub fn insert(&mut self, number: u64) -> bool {
        let rest = self.least_xor(number);
        if rest != 0 {
            self.vectors.push(rest);
        }
        rest != 0
    }

    /// Whether some of the numbers have this xor.
    pub fn contains(&self, number: u64) -> bool {
        self.least_xor(number) == 0
    }

    /// The size of the basis. There are 2 to this power distinct xors.
    pub fn rank(&self) -> usize {
        self.vectors.len()
    }

    /// The least xor of `start` with some of the numbers.
    pub fn least_xor(&self, start: u64) -> u64 {
        self.vectors.iter().fold(start, |least, vector| least.min(least ^ vector))
    }

    /// The greatest xor of `start` with some of the numbers.
    pub fn greatest_xor(&self, start: u64) -> u64 {
        !self.least_xor(!start)
    }
}

impl FromIterator<u64> for XorBasis {
    fn from_iter<I: IntoIterator<Item = u64>>(numbers: I) -> Self {
        let mut basis = Self::new();
        basis.extend(numbers);
        basis
    }
}

impl Extend<u64> for XorBasis {
    fn extend<I: IntoIterator<Item = u64>>(&mut self, numbers: I) {
        for number in numbers {
            self.insert(number);
        }
    }
}
