//! The counts that are made of factorials, against listing what they count.

use crate::{for_sizes, numbers, panic_of};
use common::prelude::*;
use itertools::{iproduct, Itertools};

type Mint = Mod998244353;

#[test]
fn choices_are_as_many_as_can_be_listed() {
    let (modular, whole) = (Factorials::<Mint>::new(12), Factorials::<u64>::new(12));
    for (n, k) in iproduct!(-2..7_i64, -2..7_i32) {
        let listed = |count: fn(usize, usize) -> usize| match (n.try_into(), k.try_into()) {
            (Ok(n), Ok(k)) => count(n, k),
            _ => 0,
        };
        let plain = listed(|n, k| (0..n).combinations(k).count());
        let repeated = listed(|n, k| (0..n).combinations_with_replacement(k).count());
        assert_eq!((modular.choose(n, k), whole.choose(n, k)), (plain.into(), plain as u64));
        assert_eq!(modular.choose_with_repeats(n, k), repeated.into());
    }
    assert_eq!(whole.choose(500, 501), 0);
    assert!(panic_of(|| whole.choose(13, 1)).contains("over the limit"));
    assert!(panic_of(|| whole.choose(u128::MAX, 1)).contains("over the limit"));
}

#[test]
fn multinomials_count_the_orders_of_a_word() {
    let counts = Factorials::<Mint>::new(8);
    for_sizes(0..4, |random, groups| {
        let sizes = numbers(random, groups, 0..3).into_iter().map(|it| it as usize).collect_vec();
        let word = (0..groups).flat_map(|group| vec![group; sizes[group]]).collect_vec();
        let orders = word.iter().permutations(word.len()).unique().count();
        assert_eq!(counts.multinomial(&sizes), orders.into());
    });
}

#[test]
fn catalan_numbers_follow_their_recurrence() {
    let (modular, big) = (Factorials::<Mint>::new(80), Factorials::<BigInt>::new(80));
    let mut numbers = vec![1_u128];
    for n in 0..=40 {
        assert_eq!(modular.catalan(n), Mint::new(numbers[n]));
        assert_eq!(big.catalan(n).to_string(), numbers[n].to_string());
        numbers.push((0..=n).map(|left| numbers[left] * numbers[n - left]).sum());
    }
}

#[test]
fn inverses_undo_their_numbers_up_to_the_limit_itself() {
    let counts = Factorials::<Mod<13>>::new(12);
    for n in 1..=12 {
        assert_eq!((counts.inverse(n) * n).val(), 1);
        assert_eq!((counts.inverse_factorial(n) * counts.factorial(n)).val(), 1);
    }
    assert_eq!(counts.inverse_factorial(0).val(), 1);
    assert_eq!(Factorials::<Fraction>::new(5).inverse_factorial(4), Fraction::new(1, 24));
    assert!((Factorials::<f64>::new(200).inverse(180) * 180.0 - 1.0).abs() < 1e-14);
    assert!(panic_of(|| counts.inverse(0)).contains("no inverse"));
    assert!(panic_of(|| counts.inverse_factorial(13)).contains("over the limit"));
    assert!(panic_of(|| Factorials::<Mod<13>>::new(13).inverse(13)).contains("no inverse"));
    assert!(panic_of(|| Factorials::<u64>::new(9).inverse_factorial(3)).contains("cannot hold"));
}
