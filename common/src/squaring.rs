//! Powers by repeated squaring, under any product.

/// `base^exponent`, in O(log exponent) products. `one` is their identity. It multiplies at every bit,
/// as a random exponent would make a branch hard to predict.
#[inline]
pub fn by_squaring<T: Copy>(one: T, base: T, mut exponent: u64, times: impl Fn(T, T) -> T) -> T {
    let (mut power, mut square) = (one, base);
    while exponent > 0 {
        power = times(power, if exponent % 2 == 1 { square } else { one });
        square = times(square, square);
        exponent /= 2;
    }
    power
}
