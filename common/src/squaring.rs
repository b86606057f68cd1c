//! Powers by repeated squaring, under any product.

/// `base^exponent`, in O(log exponent) products. `one` is their identity.
#[inline]
pub fn by_squaring<T: Copy>(one: T, base: T, mut exponent: u64, times: impl Fn(T, T) -> T) -> T {
    let (mut power, mut square) = (one, base);
    while exponent > 0 {
        // A choice of factor needs no branch, which a random exponent would make hard to predict.
        power = times(power, if exponent % 2 == 1 { square } else { one });
        square = times(square, square);
        exponent /= 2;
    }
    power
}
