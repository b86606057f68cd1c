//! A set of small numbers in one machine word.

/// A set of numbers below `usize::BITS`. Every operation is O(1) per member that it takes or gives.
///
/// # Panics
/// On a number that does not fit.
///
/// ```
/// use common::BitSet;
/// let set = BitSet::of(&[4, 1]).with(2);
/// assert!(set.contains(2) && set.includes(BitSet::of(&[1, 4])));
/// assert_eq!(set.minus(BitSet::of(&[2])).iter().collect::<Vec<_>>(), [1, 4]);
/// assert_eq!(set.bits(), 0b10110);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BitSet(usize);

impl BitSet {
    /// The set of these members.
    pub const fn of(members: &[usize]) -> Self {
        match members {
            [] => Self(0),
            [first, rest @ ..] => Self::of(rest).with(*first),
        }
    }

    /// This set and one more member.
    #[must_use]
    pub const fn with(self, member: usize) -> Self {
        assert!(member < usize::BITS as usize, "too large for a BitSet");
        Self(self.0 | 1 << member)
    }

    /// The members that `other` lacks.
    #[must_use]
    pub const fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Whether `member` is in the set.
    pub const fn contains(self, member: usize) -> bool {
        self.includes(Self(0).with(member))
    }

    /// Whether every member of `other` is in the set.
    pub const fn includes(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// The mask, with bit `i` for member `i`: a field for a [`Memo`](crate::Memo) key.
    pub const fn bits(self) -> usize {
        self.0
    }

    /// The members, lowest first.
    pub fn iter(self) -> impl Iterator<Item = usize> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let lowest = rest.trailing_zeros() as usize;
            rest &= rest.checked_sub(1)?;
            Some(lowest)
        })
    }
}
