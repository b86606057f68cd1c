//! An earlier bound on a matrix's entries, for the programs that name it. Any `Number` will do now.
//! A matrix calls `Number`'s two methods that are named below, so override those to make it faster.

use super::{Number, Ring};

pub trait Entry: Number {
    fn add_products(sums: &mut [Vec<Self>], left: &[Vec<Self>], right: &[Vec<Self>]) {
        Self::accumulate_products(sums, left, right);
    }

    fn forms_a_field() -> bool {
        Self::divides_exactly()
    }
}

impl<T: Ring> Entry for T {}
