//! Programs that were written before items moved, were renamed or were hidden.

use common::big::BigInt;
use common::graphs::maximum_matching;
use common::modular::Mod;
use common::numbers::*;
use common::trees::LinkCutTree;
use common::BitSet;
use std::ops::{Add, Div, Mul, Sub};
use std::rc::Rc;

/// This compiles only while each of these paths leads somewhere.
#[allow(unused_imports)]
mod paths {
    mod big {
        use common::big::{BigInt, BigOperand, NotAnInteger};
    }
    mod bitmask {
        use common::bitmask::{
            and_convolution, or_convolution, partitions_by_count, set_exp, set_log,
            subset_convolution, sum_over_subsets, sum_over_supersets, undo_sum_over_subsets,
            undo_sum_over_supersets, xor_convolution, AllSets, BitSet, Field, Key, Members, Memo,
            WideBitSet, WideMembers,
        };
    }
    mod chance {
        use common::chance::{FastHasher, FastMap, FastNew, FastSet, FastState, Random};
    }
    mod graphs {
        use common::graphs::{
            bellman_ford, biconnected_components, breadth_first, bridges, cheapest_assignment,
            chromatic_number, cut_vertices, dijkstra, eight_neighbours, euler_trail, find_cycle,
            floyd_warshall, four_neighbours, general_matching, maximum_matching,
            minimum_spanning_forest, steiner_tree, topological_order,
            two_edge_connected_components, zero_one_search, Edge, Graph, Link, Paths, Walk, Weight,
        };
    }
    mod modular {
        use common::modular::{
            Chosen, Fixed, Mod, Mod1000000007, Mod998244353, Modular, Modulus, Reducible,
            RuntimeMod,
        };
    }
    mod numbers {
        use common::numbers::{
            count_primes, divisors, extended_gcd, gcd, gcd_convolution, is_prime, lcm, log_mod,
            moebius, prime_factors, primes_below, sqrt_mod, sum_over_divisors, sum_over_multiples,
            totients, undo_sum_over_divisors, undo_sum_over_multiples, Cost, Entry, Factorials,
            Fraction, Integer, Matrix, Number, Ring, Sieve, Whole,
        };
    }
    mod ranges {
        use common::ranges::{
            cartesian_tree, mo_order, mo_steps, range_inversions, ClampTree, Closures, Fenwick,
            LazyTree, MaxTree, MinTree, RangeTree, RectangleSums, Rules, SegmentTree, Step,
            SumTree, WaveletMatrix,
        };
    }
    mod recurrences {
        use common::recurrences::{
            memoise, memoise_any, recurse, tabulate, AnyKey, Axis, Coordinate, Domain, Keys,
            Layout, Memoised, Packed, Recursion, Stored, Tabulated,
        };
    }
    mod searching {
        use common::searching::{
            first_true, first_true_float, last_true, last_true_float,
            longest_increasing_subsequence, next_permutation, Compression, GridSums, PrefixSums,
            SparseTable,
        };
    }
}

#[test]
fn earlier_names_mean_what_they_did() {
    assert!(primes_below(7).eq([2, 3, 5]) && primes_below(0).eq([]));
    assert!(Sieve::new(7).primes().eq([2, 3, 5]) && Sieve::new(8).primes().eq([2, 3, 5, 7]));
    assert_eq!(BigInt::from(2).power(5), BigInt::from(32));
    assert_eq!(Matrix::from([[2]]).power(5)[0], [32]);
    assert!(
        BitSet::full(2).includes(BitSet::full(1)) && !BitSet::full(1).includes(BitSet::full(2))
    );
    assert_eq!(maximum_matching(1, 3, &[(0, 2)]), [(0, 2)]);
    let mut forest = LinkCutTree::new([0; 3], 0, i32::max);
    assert!(forest.link(0, 1) && forest.is_joined(1, 0) && !forest.is_joined(1, 2));
}

/// A number of a user's own. `Own<true>` has the empty `impl` that a matrix once asked for.
#[derive(Clone, Debug, PartialEq)]
struct Own<const IS_AN_ENTRY: bool>(i64);

macro_rules! operators {
    ($($Operator:ident $operate:ident),*) => {$(
        impl<const IS_AN_ENTRY: bool> $Operator for Own<IS_AN_ENTRY> {
            type Output = Self;
            fn $operate(self, other: Self) -> Self {
                Self(self.0.$operate(other.0))
            }
        }
    )*};
}
operators!(Add add, Sub sub, Mul mul);

impl<const IS_AN_ENTRY: bool> Number for Own<IS_AN_ENTRY> {
    fn from_small(small: u8) -> Self {
        Self(small.into())
    }
}

impl Entry for Own<true> {}

#[test]
fn a_matrix_takes_any_number_with_or_without_entry() {
    fn fibonacci<T: Number>() -> T {
        Matrix::from([[1, 1], [1, 0]].map(|row| row.map(T::from_small))).pow(10)[0][1].clone()
    }
    fn of_an_entry<T: Entry>() -> T {
        fibonacci()
    }
    assert_eq!((fibonacci(), of_an_entry()), (Own::<false>(55), Own::<true>(55)));
    assert_eq!((of_an_entry(), of_an_entry()), (BigInt::from(55), Fraction::whole(55)));
    assert_eq!((of_an_entry::<i64>(), of_an_entry()), (55, Mod::<7>::new(55)));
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

#[test]
fn a_rooted_tree_keeps_its_fields_and_its_order() {
    use common::{graphs::Graph, trees::RootedTree};
    let graph = Graph::undirected(5, &[(0, 2), (0, 1), (2, 3), (1, 4)]);
    let RootedTree { parents: _, depths: _, sizes: _, order } = RootedTree::new(&graph, 0);
    assert_eq!(order, [0, 2, 1, 3, 4]);
    assert_eq!(RootedTree::from_parents(&[0, 0, 2, 1]).order, [0, 1, 2, 3, 4]);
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
fn light_children_still_fill_their_parents_range_from_its_end() {
    use common::trees::{HeavyLight, RootedTree};
    assert!(HeavyLight::new(&RootedTree::from_parents(&[0; 4])).children(0).eq([1, 4, 3, 2]));
}
