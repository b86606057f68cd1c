//! Library Checker: sums of ranges under maps `x -> scale * x + shift`, with ac-library's lazy tree.

use ac_library::{LazySegtree, MapMonoid, ModInt998244353 as Mint, Monoid};

const UPDATE: u8 = 0;

/// A range's sum and its length.
struct Sums;

impl Monoid for Sums {
    type S = (Mint, Mint);

    fn identity() -> Self::S {
        (Mint::raw(0), Mint::raw(0))
    }

    fn binary_operation(left: &Self::S, right: &Self::S) -> Self::S {
        (left.0 + right.0, left.1 + right.1)
    }
}

/// A scale and a shift.
struct Affine;

impl MapMonoid for Affine {
    type M = Sums;
    type F = (Mint, Mint);

    fn identity_map() -> Self::F {
        (Mint::raw(1), Mint::raw(0))
    }

    fn mapping(&(scale, shift): &Self::F, &(sum, length): &(Mint, Mint)) -> (Mint, Mint) {
        (scale * sum + shift * length, length)
    }

    fn composition(&(scale, shift): &Self::F, earlier: &Self::F) -> Self::F {
        (scale * earlier.0, scale * earlier.1 + shift)
    }
}

fn main() {
    common::run_stdio(|input, out| {
        let (length, queries): (usize, usize) = input.read();
        let leaves = input.vec(length).into_iter().map(|value| (Mint::raw(value), Mint::raw(1)));
        let mut tree = LazySegtree::<Affine>::from(Vec::from_iter(leaves));
        for _ in 0..queries {
            let (kind, start, end): (u8, usize, usize) = input.read();
            if kind == UPDATE {
                tree.apply_range(start..end, input.read::<[u32; 2]>().map(Mint::raw).into());
            } else {
                writeln!(out, "{}", tree.prod(start..end).0);
            }
        }
    });
}
