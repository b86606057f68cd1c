//! Numbers and macros of a user's own, beside the library's.

use common::numbers::Number;
use common::prelude::*;
use std::ops::{Add, Div, Mul, Sub};
use std::rc::Rc;

/// A number of a user's own.
#[derive(Clone, Debug, PartialEq)]
struct Own(i64);

macro_rules! operators {
    ($($Operator:ident $operate:ident),*) => {$(
        impl $Operator for Own {
            type Output = Self;
            fn $operate(self, other: Self) -> Self {
                Self(self.0.$operate(other.0))
            }
        }
    )*};
}
operators!(Add add, Sub sub, Mul mul);

impl Number for Own {
    fn from_small(small: u8) -> Self {
        Self(small.into())
    }
}

#[test]
fn a_matrix_takes_any_number() {
    fn fibonacci<T: Number>() -> T {
        Matrix::from([[1, 1], [1, 0]].map(|row| row.map(T::from_small))).pow(10)[0][1].clone()
    }
    assert_eq!((fibonacci(), fibonacci()), (Own(55), Mod::<7>::new(55)));
    assert_eq!((fibonacci(), fibonacci()), (BigInt::from(55), Fraction::whole(55)));
}

/// An integer of a user's own, which holds more than its size suggests.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Shared(Rc<BigInt>);

macro_rules! shared_operators {
    ($($Operator:ident $operate:ident),*) => {$(
        impl $Operator for Shared {
            type Output = Self;
            fn $operate(self, other: Self) -> Self {
                Self(Rc::new((&*self.0).$operate(&*other.0)))
            }
        }
    )*};
}
shared_operators!(Add add, Sub sub, Mul mul, Div div);

impl Number for Shared {
    fn from_small(small: u8) -> Self {
        Self(Rc::new(small.into()))
    }
}

#[test]
fn an_integer_of_a_users_own_is_not_taken_for_a_built_in_one() {
    const LARGE: i128 = 10_000_000_000;
    let shared = |number: i128| Shared(Rc::new(number.into()));
    let matrix = |rows: [[i128; 2]; 2]| Matrix::from(rows.map(|row| row.map(shared)));
    assert_eq!(matrix([[LARGE, 1], [1, LARGE]]).determinant(), shared(LARGE * LARGE - 1));
    let solution = matrix([[1, -LARGE], [0, 1]]).solve(&[0, LARGE].map(shared));
    assert_eq!(solution, Some(vec![shared(LARGE * LARGE), shared(LARGE)]));
    assert_eq!(Factorials::<Shared>::new(30).factorial(30), shared((1..=30).product()));
}

mod own_macros {
    use common::*;

    #[macro_use]
    mod macros {
        macro_rules! chmin {
            () => {
                "3"
            };
        }
    }

    #[test]
    fn are_not_ambiguous_beside_the_crates_glob() {
        assert_eq!(Scanner::from(chmin!()).read::<u8>(), 3);
    }
}

#[test]
fn a_recurrence_may_be_a_function_of_its_own() {
    use common::recurrences::{AnyKey, Recursion};
    fn halvings(known: &Recursion<AnyKey<u64>, u32>, number: u64) -> u32 {
        if number == 1 {
            0
        } else {
            known.at(number / 2) + 1
        }
    }
    assert_eq!(memoise_any(halvings).at(1 << 40), 40);
}
