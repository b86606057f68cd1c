//! Counts that come from polynomials, and the products and shifts behind them, against recurrences.

use crate::{for_sizes, numbers, panic_of};
use common::counting::{partition_numbers, stirling_first_kind, stirling_second_kind};
use common::modular::{Fixed, Mod, Mod998244353, Modular, Modulus};
use common::polynomials::*;

/// Row `n + 1` from row `n`, where a new thing can join `k` groups in `joins(k)` ways.
fn next_row<M: Modulus>(row: &[Modular<M>], joins: impl Fn(usize) -> usize) -> Vec<Modular<M>> {
    let mut next = vec![Modular::new(0); row.len() + 1];
    for (k, ways) in row.iter().enumerate() {
        next[k] += ways * joins(k);
        next[k + 1] += ways;
    }
    next
}

fn check_counts<M: Modulus>() {
    const LIMIT: usize = 110;
    let (mut cycles, mut groups) = (vec![Modular::<M>::new(1)], vec![Modular::<M>::new(1)]);
    let mut sums = Vec::from_iter((0..=LIMIT).map(|sum| Modular::<M>::from(sum == 0)));
    for part in 1..=LIMIT {
        for sum in part..=LIMIT {
            sums[sum] = sums[sum] + sums[sum - part];
        }
    }
    for n in 0..=LIMIT {
        assert_eq!(stirling_first_kind(n), cycles);
        assert_eq!(partition_numbers(n), sums[..=n]);
        if M::is_prime() && n < M::get() as usize {
            assert_eq!(stirling_second_kind(n), groups);
        }
        (cycles, groups) = (next_row(&cycles, |_| n), next_row(&groups, |k| k));
    }
}

#[test]
fn stirling_and_partition_numbers_follow_their_recurrences() {
    check_counts::<Fixed<998_244_353>>();
    check_counts::<Fixed<4_294_967_291>>();
    check_counts::<Fixed<1_000_000>>();
    check_counts::<Fixed<97>>();
    check_counts::<Fixed<2>>();
    check_counts::<Fixed<1>>();
}

#[test]
fn a_modulus_that_does_not_suit_is_refused() {
    assert!(panic_of(|| stirling_second_kind::<Fixed<7>>(7)).contains("a modulus over that"));
    assert!(panic_of(|| stirling_second_kind::<Fixed<100>>(3)).contains("must be prime"));
    assert!(panic_of(|| taylor_shift(&[Mod::<7>::ONE; 8], Mod::ONE)).contains("at least that"));
    assert!(panic_of(|| taylor_shift(&[Mod::<9>::ONE; 4], Mod::ONE)).contains("must be prime"));
    assert!(panic_of(|| stirling_first_kind::<Fixed<7>>(usize::MAX)).contains("must be below"));
    assert!(panic_of(|| partition_numbers::<Fixed<7>>(usize::MAX)).contains("must be below"));
}

fn check_shifts<M: Modulus>(longest: usize) {
    let mut random = common::chance::Random::with_seed(1);
    for count in 0..=longest {
        let terms = Vec::from_iter((0..count).map(|_| Modular::<M>::new(random.bits())));
        let (shift, mut expected) = (Modular::new(random.bits()), terms.clone());
        for start in 0..count {
            for degree in (start..count - 1).rev() {
                expected[degree] = expected[degree] + expected[degree + 1] * shift;
            }
        }
        assert_eq!(taylor_shift(&terms, shift), expected);
        assert_eq!(taylor_shift(&terms, Modular::new(0)), terms);
    }
}

#[test]
fn a_shift_is_horners_rule_over_and_over() {
    check_shifts::<Fixed<998_244_353>>(70);
    check_shifts::<Fixed<37>>(37);
    check_shifts::<Fixed<2>>(2);
}

fn check_products<M: Modulus>() {
    for_sizes(0..7, |random, count| {
        let mut any = || {
            let length = random.pick(&[1, 2, 3, 9, 9, 17, 17, 20, 33]);
            Vec::from_iter(numbers(random, length, -3..4).into_iter().map(Modular::<M>::new))
        };
        let factors = Vec::from_iter((0..count).map(|_| any()));
        let expected = factors.iter().fold(vec![Modular::new(1)], |all, one| convolve(&all, one));
        assert_eq!(convolve_all(&factors), expected);
    });
}

#[test]
fn a_product_of_many_is_that_of_each_in_turn() {
    check_products::<Fixed<998_244_353>>();
    check_products::<Fixed<12>>();
    assert_eq!(convolve_all([vec![Mod998244353::ONE; 2], vec![]]), []);
}

#[test]
fn a_product_of_floats_is_within_its_bound() {
    let mut random = common::chance::Random::with_seed(1);
    let lengths = [0, 1, 2, 32, 33, 64, 65, 200, 3000];
    for (short, long, least) in itertools::iproduct!(lengths, lengths, [-1 << 24, (1 << 24) - 1]) {
        let [one, other] = [short, long].map(|length| numbers(&mut random, length, least..1 << 24));
        let floats = |terms: &[i64]| Vec::from_iter(terms.iter().map(|&term| term as f64));
        let size = |terms| floats(terms).iter().map(|term| term * term).sum::<f64>().sqrt();
        let (found, exact) =
            (convolve_f64(&floats(&one), &floats(&other)), convolve_i64(&one, &other));
        let bound = 3e-15 * (2.0 * exact.len() as f64).log2() * size(&one) * size(&other);
        assert_eq!(found.len(), exact.len());
        assert!(found
            .iter()
            .zip(floats(&exact))
            .all(|(found, exact)| (found - exact).abs() <= bound));
    }
}
