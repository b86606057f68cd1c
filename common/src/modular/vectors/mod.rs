//! Modular arithmetic on eight numbers at once, for the inner loops of matrices and polynomials.
//!
//! A loop is written once, against [`Lanes`], and [`fastest`] picks AVX2 for it where the processor
//! has that. Such a loop must be `#[inline(always)]`, or it is compiled without AVX2 and is slow.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod plain;
mod products;
mod transform;

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;
pub use plain::Plain;
pub use products::accumulate_products;
pub use transform::Transform;

pub const LANES: usize = 8;

/// Arithmetic under an odd modulus below 2^31. Every number is below the modulus.
pub trait Lanes: Copy {
    /// Eight numbers.
    type Row: Copy;
    /// Eight sums of products, not yet reduced.
    type Sums: Copy;

    fn load(self, numbers: &[u32]) -> Self::Row;
    fn store(self, row: Self::Row, numbers: &mut [u32]);
    fn splat(self, number: u32) -> Self::Row;
    /// The first `period` lanes, over and over. The period is a power of two.
    fn repeat(self, row: Self::Row, period: usize) -> Self::Row;
    /// The lanes of two rows, taken by turns.
    fn zip(self, rows: [Self::Row; 2]) -> [Self::Row; 2];
    fn unzip(self, rows: [Self::Row; 2]) -> [Self::Row; 2];
    fn add(self, one: Self::Row, other: Self::Row) -> Self::Row;
    fn subtract(self, one: Self::Row, other: Self::Row) -> Self::Row;

    fn zero_sums(self) -> Self::Sums;
    fn add_product(self, sums: Self::Sums, one: Self::Row, other: Self::Row) -> Self::Sums;
    /// Divides sums below `modulus << 32` by 2^32, which is Montgomery's reduction.
    fn reduce(self, sums: Self::Sums) -> Self::Row;

    /// The product, divided by 2^32. So one factor is kept in Montgomery form.
    #[inline(always)]
    fn multiply(self, one: Self::Row, other: Self::Row) -> Self::Row {
        self.reduce(self.add_product(self.zero_sums(), one, other))
    }
}

/// What long sums of products need. A convolution does not, so its submission leaves this out.
pub trait LazySums: Lanes {
    /// Brings sums from below `2 * (modulus << 32)` to below half of that.
    fn shrink(self, sums: Self::Sums) -> Self::Sums;
}

/// Whether [`Lanes`] can work under a modulus.
pub fn supports(modulus: u32) -> bool {
    modulus % 2 == 1 && modulus < 1 << 31
}

/// A number in Montgomery form, which is times 2^32.
#[inline]
fn to_montgomery(number: u32, modulus: u32) -> u32 {
    ((u64::from(number) << 32) % u64::from(modulus)) as u32
}

/// Calls a function with the best lanes for a modulus as its first argument.
macro_rules! fastest {
    ($modulus:expr, $function:ident($($argument:expr),*)) => {{
        let plain = $crate::modular::vectors::Plain::new($modulus);
        #[cfg(target_arch = "x86_64")]
        match $crate::modular::vectors::Avx2::detect(plain) {
            Some(lanes) => lanes.run(#[inline(always)] move || $function(lanes, $($argument),*)),
            None => $function(plain, $($argument),*),
        }
        #[cfg(not(target_arch = "x86_64"))]
        $function(plain, $($argument),*)
    }};
}
pub(crate) use fastest;
