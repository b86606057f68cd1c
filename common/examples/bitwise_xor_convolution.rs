//! Library Checker: the convolution by bitwise xor.

use ac_library::ModInt998244353 as Mint;
use common::bitmask::xor_convolution;

fn main() {
    common::run_stdio(|input, out| {
        let sets = 1 << input.read::<usize>();
        let mut table = || Vec::from_iter(input.vec(sets).into_iter().map(Mint::raw));
        let (left, right) = (table(), table());
        out.list(xor_convolution(&left, &right).into_iter().map(Mint::val));
    });
}
