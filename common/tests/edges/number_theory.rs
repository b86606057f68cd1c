//! Congruences, counts and searches whose steps do not fit the types of their answers.

use crate::support::{for_sizes, numbers, panic_of};
use common::big::BigInt;
use common::bitmask::WideBitSet;
use common::chance::Random;
use common::counting::{sum_of_floors, Binomials};
use common::fractions::{best_fraction, fraction_search, Fraction};
use common::matrices::solve_mod_2;
use common::polynomials::{convolve_f64, convolve_i64};
use common::primes::*;
use itertools::iproduct;

const LARGEST_PRIME: u64 = u64::MAX - 58;

/// An `i64` of any length, and often one near an end.
fn any_long(random: &mut Random) -> i64 {
    if random.bool() {
        return random.pick(&[i64::MIN, -i64::MAX, -1, 0, 1, 2, i64::MAX - 1, i64::MAX]);
    }
    random.bits() as i64 >> random.range(0..64)
}

fn any_positive(random: &mut Random) -> i64 {
    any_long(random).saturating_abs().max(1)
}

#[test]
fn powers_and_inverses_take_all_64_bits() {
    for_sizes(0..4, |random, _| {
        let number = random.range(1..LARGEST_PRIME);
        let inverse = inverse_mod(number, LARGEST_PRIME).unwrap();
        assert_eq!(u128::from(number) * u128::from(inverse) % u128::from(LARGEST_PRIME), 1);
        assert_eq!(power_mod(number, LARGEST_PRIME - 2, LARGEST_PRIME), inverse);
    });
    assert_eq!(power_mod(i64::MIN, u64::MAX, i64::MAX), i64::MAX - 1);
    assert_eq!((inverse_mod(i8::MIN, i8::MAX), power_mod(u128::MAX, 1, 10)), (Some(126), 5));
    for modulus in [0, -1, i128::MIN, 1 << 64] {
        assert!(panic_of(|| power_mod(1, 1, modulus)).contains("a modulus must be"));
        assert!(panic_of(|| inverse_mod(1, modulus)).contains("a modulus must be"));
        assert!(panic_of(|| chinese_remainder(&[1], &[modulus])).contains("a modulus must be"));
    }
}

#[test]
fn remainders_are_combined_whenever_the_period_fits() {
    for_sizes(0..20, |random, _| {
        let (hidden, moduli) = (any_long(random), [any_positive(random), any_positive(random)]);
        let remainders = moduli.map(|modulus| hidden % modulus);
        let period = common::steps::lcm(i128::from(moduli[0]), moduli[1].into());
        let least = i128::from(hidden).rem_euclid(period);
        let wide = chinese_remainder(&remainders.map(i128::from), &moduli.map(i128::from));
        assert_eq!(wide, Some((least, period)));
        let narrow = || chinese_remainder(&remainders, &moduli);
        match i64::try_from(period) {
            Ok(period) => assert_eq!(narrow(), Some((least as i64, period))),
            Err(_) => assert!(panic_of(narrow).contains("does not fit")),
        }
    });
    let moduli = [(1 << 32) - 1, (1 << 32) + 1, u64::MAX];
    assert_eq!(
        chinese_remainder(&moduli.map(|it| it - 1), &moduli),
        Some((u64::MAX - 1, u64::MAX))
    );
    assert!(panic_of(|| chinese_remainder(&[0, 0], &[LARGEST_PRIME, u64::MAX])).contains("not fit"));
    assert!(panic_of(|| chinese_remainder(&[0, 0], &[1])).contains("needs a modulus"));
}

#[test]
fn a_sum_of_floors_is_right_or_does_not_fit() {
    for_sizes(0..20, |random, count| {
        let (divisor, slope, offset) = (any_positive(random), any_long(random), any_long(random));
        let term =
            |i: i128| (i128::from(slope) * i + i128::from(offset)).div_euclid(divisor.into());
        assert_eq!(
            sum_of_floors(count as i64, divisor, slope, offset),
            (0..count as i128).map(term).sum()
        );

        // Over whole periods, the remainders are each number of one class equally often.
        let count = any_positive(random).max(divisor) / divisor * divisor;
        let shared = common::numbers::gcd(slope, divisor);
        let big = BigInt::from;
        let twice_tops = big(slope) * big(count - 1) + big(offset) * 2;
        let twice_rests = big(divisor - shared) + big(offset.rem_euclid(shared)) * 2;
        let expected = (twice_tops - twice_rests) * big(count) / (big(divisor) * 2_i64);
        let sum = || sum_of_floors(count, divisor, slope, offset);
        match expected.to_string().parse::<i128>() {
            Ok(expected) => assert_eq!(sum(), expected),
            Err(_) => assert!(panic_of(sum).contains("does not fit")),
        }
    });
    assert!(panic_of(|| sum_of_floors(-1, 1, 1, 1)).contains("count"));
    assert!(panic_of(|| sum_of_floors(1, 0, 1, 1)).contains("divisor"));
}

#[test]
fn a_primitive_root_of_the_largest_prime() {
    let factors = [2, 2, 11, 137, 547, 5_594_472_617_641];
    assert_eq!(factors.iter().product::<u64>(), LARGEST_PRIME - 1);
    let power = |number, factor| power_mod(number, (LARGEST_PRIME - 1) / factor, LARGEST_PRIME);
    let least = (1..).find(|&number| factors.iter().all(|&factor| power(number, factor) != 1));
    assert_eq!(Some(primitive_root(LARGEST_PRIME)), least);
    for number in [0, 1, 9, u64::MAX] {
        assert!(panic_of(|| primitive_root(number)).contains("must be prime"));
    }
}

#[test]
fn equal_quotients_reach_the_end_of_a_type() {
    assert_eq!(equal_quotients(u8::MAX).last(), Some((128..=255, 1)));
    assert_eq!(equal_quotients(i16::MAX).last(), Some((16384..=i16::MAX, 1)));
    assert_eq!(equal_quotients(u64::MAX).next(), Some((1..=1, u64::MAX)));
    assert_eq!(equal_quotients(i64::MIN).next(), None);
}

#[test]
fn a_sum_of_totients_may_pass_64_bits() {
    // The totient of 10^10 is 4 * 10^9, and the sum is within about n of 3 n^2 / pi^2.
    let limit = 10_u64.pow(10);
    let sum = totient_sum(limit);
    assert_eq!(sum - totient_sum(limit - 1), 4_000_000_000);
    assert!((sum as f64 - 3e20 / std::f64::consts::PI.powi(2)).abs() < 1e10);
    assert!(panic_of(|| totient_sum(u64::MAX)).contains("can be summed up to"));
}

#[test]
fn binomials_take_all_64_bits() {
    for modulus in
        [1, 2, 4, 1 << 16, 59_049, 1_000_000, 65_537 * 641 * 255, 18_401_055_938_125_660_800]
    {
        let binomials = Binomials::new(modulus);
        for_sizes(0..2, |random, _| {
            let (n, mut exact) = (any_long(random) as u64, BigInt::from(1));
            for k in 0..=n.min(12) {
                let expected = (&exact % BigInt::from(modulus)).to_string();
                assert_eq!(
                    [k, n - k].map(|k| binomials.choose(n, k).to_string()),
                    [&expected[..]; 2]
                );
                exact = exact * (n - k) / (k + 1);
            }
            let (n, k) = (n.max(1), random.range(0..n.max(1)));
            let above =
                u128::from(binomials.choose(n - 1, k)) + u128::from(binomials.choose(n - 1, k + 1));
            assert_eq!(u128::from(binomials.choose(n, k + 1)), above % u128::from(modulus));
        });
    }
    assert!(panic_of(|| Binomials::new(0)).contains("at least 1"));
    assert!(panic_of(|| Binomials::new(998_244_353)).contains("prime power 998244353"));
    assert!(panic_of(|| Binomials::new(6).choose(u128::MAX, 1)).contains("must fit a u64"));
}

#[test]
fn a_search_among_all_fractions_takes_few_tests() {
    for_sizes(0..10, |random, _| {
        let edge = Fraction::new(any_long(random).max(-i64::MAX), any_positive(random));
        let mut tests = 0;
        let found = fraction_search(i64::MAX, i64::MAX, |fraction| {
            tests += 1;
            fraction >= edge
        });
        assert!(found.1 == Some(edge) && found.0 < found.1 && tests < 6 * i64::BITS);
    });
    let most = i64::MAX;
    assert_eq!(fraction_search(most, most, |_| false), (Some(Fraction::from(most)), None));
    assert_eq!(fraction_search(most, most, |_| true), (None, Some(Fraction::from(-most))));
    assert!(panic_of(|| fraction_search(-1, 1, |_| true)).contains("numerator's limit"));
    assert!(panic_of(|| best_fraction(Fraction::from(1), 0)).contains("denominator's limit"));
}

#[test]
fn the_best_fraction_of_the_widest_targets() {
    for_sizes(1..8, |random, limit| {
        let target = Fraction::new(any_long(random), any_positive(random));
        let wide =
            |it: Fraction| Fraction::<i128>::new(it.numerator().into(), it.denominator().into());
        let near = iproduct!(1..=limit as i128, 0..2)
            .map(|(bottom, up)| Fraction::new((wide(target) * bottom).floor() + up, bottom));
        let best = near.min_by_key(|&fraction| ((fraction - wide(target)).abs(), fraction));
        assert_eq!(Some(wide(best_fraction(target, limit as i64))), best);
    });
    let most = i64::MAX;
    assert_eq!(best_fraction(Fraction::new(1, most), most - 1), Fraction::new(1, most - 1));
    assert_eq!(
        best_fraction(Fraction::new(i64::MIN, most), most - 1),
        Fraction::new(-most, most - 1)
    );
}

#[test]
fn a_basis_mod_2_is_counted_without_being_made() {
    const UNKNOWNS: usize = 1_000_000;
    let rows = [!WideBitSet::new(UNKNOWNS)];
    assert_eq!(solve_mod_2(UNKNOWNS, &rows, &[true]).unwrap().1.len(), UNKNOWNS - 1);
    assert!(panic_of(|| solve_mod_2(3, &rows, &[true])).contains("capacity"));
    assert!(panic_of(|| solve_mod_2(UNKNOWNS, &rows, &[])).contains("needs a target"));
}

#[test]
fn floats_are_convolved_as_well_at_any_scale() {
    let mut random = Random::with_seed(1);
    let scaled = |terms: &[i64], exponent: i32| {
        let (half, rest) = (2_f64.powi(exponent / 2), 2_f64.powi(exponent - exponent / 2));
        Vec::from_iter(terms.iter().map(|&term| term as f64 * half * rest))
    };
    let exponents = [(0, 0), (900, -900), (1014, -1074), (-1074, 100), (500, 495), (-500, -500)];
    for (length, (up, down)) in iproduct!([5, 300], exponents) {
        let [one, other] = [length, 200].map(|length| numbers(&mut random, length, -1023..1024));
        let found = convolve_f64(&scaled(&one, up), &scaled(&other, down));
        // This is the stated bound for terms that are all 1024.
        let bound = 3e-15 * 10.0 * (200.0 * length as f64).sqrt() * 2_f64.powi(20 + up + down);
        let exact = scaled(&convolve_i64(&one, &other), up + down);
        assert!(found.iter().zip(exact).all(|(found, exact)| (found - exact).abs() <= bound));
    }
    assert_eq!(convolve_f64(&[f64::MAX, -f64::MAX], &[1.0, 1.0]), [f64::MAX, 0.0, -f64::MAX]);
    assert_eq!(convolve_f64(&[0.0; 40], &[f64::MAX; 40]), [0.0; 79]);
    assert!(panic_of(|| convolve_f64(&[1e200], &[1e200])).contains("too large"));
    for bad in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        assert!(panic_of(|| convolve_f64(&[], &[1.0, bad])).contains("NaN or infinite"));
    }
}
