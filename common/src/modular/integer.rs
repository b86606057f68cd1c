//! The modular integer. Tested against `i128`, at moduli from 1 to 2^32 - 1.

use super::{chosen, vectors, Chosen, Fixed, Modulus, Reducible};
use crate::numbers::{add_term_by_term, Number};
use crate::{Print, Scan, Scanner};
use common_runtime::Buffer;
use std::fmt::{self, Debug, Display};
use std::marker::PhantomData;

/// An integer modulo `P`, from 1 to 2^32 - 1. It reads, prints and sums. Any integer may stand to the right of `+`, `-`,
/// `*` and `/`, and a literal or an `i64` to the left. Dividing takes O(log P), and the rest O(1).
///
/// # Panics
/// On dividing by a number that shares a factor with the modulus, such as zero.
#[doc(alias = "StaticModInt", alias = "modint")]
pub type Mod<const P: u32> = Modular<Fixed<P>>;
/// An integer modulo 998244353, the usual modulus of problems that need a convolution.
#[doc(alias = "ModInt998244353")]
pub type Mod998244353 = Mod<998_244_353>;
/// An integer modulo 10^9 + 7.
#[doc(alias = "ModInt1000000007")]
pub type Mod1000000007 = Mod<1_000_000_007>;
/// An integer under a modulus that the input gives. Call `RuntimeMod::set_modulus` first.
#[doc(alias = "ModInt", alias = "DynamicModInt")]
pub type RuntimeMod = Modular<Chosen>;

/// The type behind [`Mod`] and [`RuntimeMod`]. They are ordered by their values.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(transparent)]
pub struct Modular<M>(u32, PhantomData<M>);

impl<M: Modulus> Modular<M> {
    /// The remainder of any integer, negative too.
    #[inline]
    pub fn new(number: impl Reducible<M>) -> Self {
        number.reduced()
    }

    /// For a value that is below the modulus already.
    #[inline]
    pub(crate) fn raw(value: u32) -> Self {
        Self(value, PhantomData)
    }

    /// Its value, from 0 up to the modulus.
    #[inline]
    pub fn val(self) -> u32 {
        self.0
    }

    /// The modulus.
    pub fn modulus() -> u32 {
        M::get()
    }

    /// The number to a power. O(log exponent).
    pub fn pow(self, exponent: u64) -> Self {
        crate::squaring::by_squaring(Self::new(1), self, exponent, |one, other| one * other)
    }

    /// The multiplicative inverse, under any modulus. O(log modulus).
    ///
    /// # Panics
    /// If it shares a factor with the modulus.
    #[doc(alias = "inv")]
    #[track_caller]
    pub fn inverse(self) -> Self {
        self.reciprocal()
    }

    /// The inverse by Euclid's algorithm, in which each remainder is its factor times `self`. `/` calls
    /// this, as in a submission any `.inverse()` also brings that of `Matrix`, which is long.
    #[track_caller]
    pub(crate) fn reciprocal(self) -> Self {
        let (mut last, mut next) = ((M::get(), 0_i64), (self.0, 1));
        while next.0 > 0 {
            (last, next) = (next, (last.0 % next.0, last.1 - i64::from(last.0 / next.0) * next.1));
        }
        assert!(last.0 == 1, "cannot divide by {self}, which has no inverse modulo {}", M::get());
        Self::new(last.1)
    }

    #[track_caller]
    pub(crate) fn require_prime_modulus() {
        assert!(M::is_prime(), "the modulus must be prime, and {} is not", M::get());
    }
}

impl<const P: u32> Modular<Fixed<P>> {
    /// Zero.
    pub const ZERO: Self = Self(0, PhantomData);
    /// One, which under the modulus 1 is zero too.
    pub const ONE: Self = Self(1 % P, PhantomData);
}

impl Modular<Chosen> {
    /// Sets the modulus of every `RuntimeMod`. Those made before then mean nothing.
    ///
    /// # Panics
    /// On 0.
    pub fn set_modulus(modulus: u32) {
        chosen::choose(modulus);
    }
}

/// A modular integer is not `From<u8>`, as the blanket `impl` of `Number` would rule out this one.
impl<M: Modulus> Number for Modular<M> {
    #[inline]
    fn from_small(small: u8) -> Self {
        Self::new(small)
    }

    #[cfg(not(feature = "small"))]
    fn accumulate_products(sums: &mut [Vec<Self>], left: &[Vec<Self>], right: &[Vec<Self>]) {
        let is_wide = right.first().is_some_and(|row| row.len() >= vectors::LANES);
        if is_wide && vectors::supports(M::get()) {
            vectors::accumulate_products(sums, left, right);
        } else {
            add_term_by_term(sums, left, right);
        }
    }

    fn divides_exactly() -> bool {
        Self::require_prime_modulus();
        true
    }
}

impl<M: Modulus> std::str::FromStr for Modular<M> {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        i128::from_str(text).map(Self::new)
    }
}

impl<M: Modulus> Scan for Modular<M> {
    #[inline]
    fn scan(input: &mut Scanner) -> Self {
        let number: i128 = input.read();
        match u32::try_from(number) {
            Ok(value) if value < M::get() => Self::raw(value),
            _ => Self::new(number),
        }
    }
}

impl<M> Print for Modular<M> {
    fn each_word(&self, add: &mut dyn FnMut(&dyn Display)) {
        add(self);
    }

    fn add_words(&self, line: &mut Buffer) {
        self.0.add_words(line);
    }
}

impl<M> Display for Modular<M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(&self.0, f)
    }
}

impl<M> Debug for Modular<M> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(&self.0, f)
    }
}
