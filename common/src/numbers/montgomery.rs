//! Multiplication under an odd modulus of up to 64 bits, with no division.
//!
//! The Montgomery form of `x` is `x * 2^64`, so that a product needs dividing only by 2^64.

/// The inverse modulo 2^64, and so modulo any lower power of two. An odd number is its own inverse to
/// three bits, and each of Newton's steps doubles those.
#[inline]
pub const fn inverse_of_odd(number: u64) -> u64 {
    let mut inverse = number;
    while number.wrapping_mul(inverse) != 1 {
        inverse = inverse.wrapping_mul(2_u64.wrapping_sub(number.wrapping_mul(inverse)));
    }
    inverse
}

#[derive(Clone, Copy)]
pub struct Montgomery {
    pub modulus: u64,
    /// The modulus's inverse, modulo 2^64.
    inverse: u64,
    /// 1, in Montgomery form.
    pub one: u64,
}

impl Montgomery {
    pub const fn new(modulus: u64) -> Self {
        Self { modulus, inverse: inverse_of_odd(modulus), one: modulus.wrapping_neg() % modulus }
    }

    /// A number in Montgomery form.
    pub fn encode(self, number: u64) -> u64 {
        ((u128::from(number) << 64) % u128::from(self.modulus)) as u64
    }

    #[inline]
    pub fn multiply(self, one: u64, other: u64) -> u64 {
        let product = u128::from(one) * u128::from(other);
        // This multiple of the modulus has the same low half as the product.
        let multiple =
            u128::from((product as u64).wrapping_mul(self.inverse)) * u128::from(self.modulus);
        self.subtract((product >> 64) as u64, (multiple >> 64) as u64)
    }

    /// The power of a base in Montgomery form. Named `pow`, it would bring the powers of matrices and
    /// big integers into a submission.
    pub fn mod_pow(self, base: u64, exponent: u64) -> u64 {
        let multiply = |one, other| self.multiply(one, other);
        crate::squaring::by_squaring(self.one, base, exponent, multiply)
    }

    #[inline]
    pub fn subtract(self, one: u64, other: u64) -> u64 {
        let (difference, is_negative) = one.overflowing_sub(other);
        difference.wrapping_add(if is_negative { self.modulus } else { 0 })
    }
}
