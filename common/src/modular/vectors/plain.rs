//! Lanes for any processor, as arrays.

use super::{Lanes, LazySums, LANES};
use crate::numbers::inverse_of_odd;
use std::array::from_fn;

#[derive(Clone, Copy)]
pub struct Plain {
    pub modulus: u32,
    /// The modulus's inverse, modulo 2^32.
    pub modulus_inverse: u32,
}

impl Plain {
    #[inline]
    pub fn new(modulus: u32) -> Self {
        Self { modulus, modulus_inverse: inverse_of_odd(modulus.into()) as u32 }
    }
}

impl Lanes for Plain {
    type Row = [u32; LANES];
    type Sums = [u64; LANES];

    fn load(self, numbers: &[u32]) -> Self::Row {
        from_fn(|lane| numbers[lane])
    }

    fn store(self, row: Self::Row, numbers: &mut [u32]) {
        numbers[..LANES].copy_from_slice(&row);
    }

    fn splat(self, number: u32) -> Self::Row {
        [number; LANES]
    }

    fn repeat(self, row: Self::Row, period: usize) -> Self::Row {
        from_fn(|lane| row[lane % period])
    }

    fn zip(self, rows: [Self::Row; 2]) -> [Self::Row; 2] {
        from_fn(|half| from_fn(|lane| rows[lane % 2][(half * LANES + lane) / 2]))
    }

    fn unzip(self, rows: [Self::Row; 2]) -> [Self::Row; 2] {
        from_fn(|turn| from_fn(|lane| rows[2 * lane / LANES][2 * lane % LANES + turn]))
    }

    fn add(self, one: Self::Row, other: Self::Row) -> Self::Row {
        self.subtract(one, other.map(|number| self.modulus - number))
    }

    fn subtract(self, one: Self::Row, other: Self::Row) -> Self::Row {
        let wrapped: Self::Row = from_fn(|lane| one[lane].wrapping_sub(other[lane]));
        wrapped.map(|difference| difference.min(difference.wrapping_add(self.modulus)))
    }

    fn zero_sums(self) -> Self::Sums {
        [0; LANES]
    }

    fn add_product(self, sums: Self::Sums, one: Self::Row, other: Self::Row) -> Self::Sums {
        from_fn(|lane| sums[lane] + u64::from(one[lane]) * u64::from(other[lane]))
    }

    /// Subtracts from each sum the multiple of the modulus that has the same low half.
    fn reduce(self, sums: Self::Sums) -> Self::Row {
        let multiple = |sum: u64| {
            u64::from((sum as u32).wrapping_mul(self.modulus_inverse)) * u64::from(self.modulus)
        };
        let high = |number: u64| (number >> 32) as u32;
        self.subtract(sums.map(high), sums.map(|sum| high(multiple(sum))))
    }
}

impl LazySums for Plain {
    fn shrink(self, sums: Self::Sums) -> Self::Sums {
        sums.map(|sum| sum.min(sum.wrapping_sub(u64::from(self.modulus) << 32)))
    }
}
