//! Where a modular integer's modulus comes from.

/// A modulus from 1 to 2^32 - 1, as a type.
pub trait Modulus: Copy + Eq + 'static {
    /// The modulus.
    fn get() -> u32;

    /// A number's remainder.
    #[inline]
    fn reduce(number: u64) -> u32 {
        (number % u64::from(Self::get())) as u32
    }
}

/// A modulus that is known when the program is compiled.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fixed<const P: u32>;

impl<const P: u32> Modulus for Fixed<P> {
    #[inline]
    fn get() -> u32 {
        P
    }
}
