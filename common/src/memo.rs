//! The memo of a bitmask DP.

/// A flat table keyed by `N` bit fields packed into one index. It can store any value.
///
/// It takes `size_of::<Option<V>>() << widths.sum()` bytes, so box a large `V`. A look-up is O(N).
///
/// ```
/// use common::Memo;
/// fn paths(memo: &mut Memo<u64, 2>, x: usize, y: usize) -> u64 {
///     *memo.solve([x, y], |memo| match (x, y) {
///         (0, _) | (_, 0) => 1,
///         _ => paths(memo, x - 1, y) + paths(memo, x, y - 1),
///     })
/// }
/// assert_eq!(paths(&mut Memo::new([5, 5]), 16, 16), 601_080_390);
/// ```
pub struct Memo<V, const N: usize> {
    widths: [u32; N],
    table: Vec<Option<V>>,
}

impl<V, const N: usize> Memo<V, N> {
    /// An empty table whose key has fields of these widths, in bits.
    ///
    /// # Panics
    /// If they add up to more than 30.
    #[track_caller]
    pub fn new(widths: [u32; N]) -> Self {
        let bits: u64 = widths.map(u64::from).iter().sum();
        assert!(bits <= 30, "a memo key of {bits} bits is over the limit of 30");
        let table = (0..1 << bits).map(|_| None).collect();
        Self { widths, table }
    }

    /// The value at `key`. The first call computes it, lending the memo back for recursion.
    ///
    /// # Panics
    /// If a field does not fit its width.
    #[track_caller]
    pub fn solve(&mut self, key: [usize; N], compute: impl FnOnce(&mut Self) -> V) -> &V {
        let mut index = 0;
        for field in 0..N {
            let (value, width) = (key[field], self.widths[field]);
            assert!(value >> width == 0, "memo field {field} is {value}, over {width} bits");
            index = index << width | value;
        }
        if self.table[index].is_none() {
            self.table[index] = Some(compute(self));
        }
        self.table[index].as_ref().unwrap()
    }
}
