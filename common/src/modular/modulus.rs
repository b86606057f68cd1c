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

    /// Whether the modulus is prime. O(log modulus), or O(1) for a fixed one.
    fn is_prime() -> bool {
        is_prime(Self::get() as u64)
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

    fn is_prime() -> bool {
        Self::IS_PRIME
    }
}

impl<const P: u32> Fixed<P> {
    const IS_PRIME: bool = is_prime(P as u64);
}

/// Miller and Rabin's test, with the three bases that no composite below 2^32 passes.
const fn is_prime(number: u64) -> bool {
    number > 1 && passes(number, 2) && passes(number, 7) && passes(number, 61)
}

/// Under a prime, `base^(number - 1)` is 1, and on the way there only 1 and -1 have the square 1.
const fn passes(number: u64, base: u64) -> bool {
    let (mut power, mut bit) = (1, number.ilog2() + 1);
    while bit > 0 {
        bit -= 1;
        let square = power * power % number;
        if square == 1 && power != 1 && power != number - 1 {
            return false;
        }
        power = if (number - 1) >> bit & 1 == 1 { square * base % number } else { square };
    }
    power == 1 || number == base
}
