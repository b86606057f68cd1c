//! Coordinate compression. Tested against counting the smaller values.

/// Numbers the distinct values of a collection from 0, in their order. `places[number]` gives a
/// value back.
#[doc(alias = "CoordinateCompression", alias = "compress")]
#[derive(Clone, Debug)]
pub struct Compression<T> {
    values: Vec<T>,
}

impl<T: Ord> Compression<T> {
    /// Numbers these values. O(n log n).
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let mut values = Vec::from_iter(values);
        values.sort_unstable();
        values.dedup();
        Self { values }
    }

    /// The distinct values, each at its number. O(1).
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// The distinct values, least first. A `for` loop takes a reference to the whole.
    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.values.iter()
    }

    /// How many distinct values there are. O(1).
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// Whether there are none. O(1).
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// A value's number. The value may be borrowed or not. O(log n).
    ///
    /// # Panics
    /// If it is not one of them.
    #[track_caller]
    pub fn index_of(&self, value: impl std::borrow::Borrow<T>) -> usize {
        self.index(value.borrow()).expect("the value is not among those that were compressed")
    }

    /// A value's number, if it is one of them. O(log n).
    pub fn index(&self, value: &T) -> Option<usize> {
        self.values.binary_search(value).ok()
    }

    /// How many are smaller than any value, which turns a range of values into one of numbers. O(log n).
    pub fn count_below(&self, value: &T) -> usize {
        self.values.partition_point(|other| other < value)
    }
}

impl<T> std::ops::Index<usize> for Compression<T> {
    type Output = T;

    fn index(&self, number: usize) -> &T {
        &self.values[number]
    }
}

impl<T: Ord> FromIterator<T> for Compression<T> {
    fn from_iter<I: IntoIterator<Item = T>>(values: I) -> Self {
        Self::new(values)
    }
}

impl<'a, T> IntoIterator for &'a Compression<T> {
    type Item = &'a T;
    type IntoIter = std::slice::Iter<'a, T>;

    fn into_iter(self) -> Self::IntoIter {
        self.values.iter()
    }
}
