//! Number theory, fractions, long integers and set functions, against their definitions.

use super::{for_sizes, numbers, panic_of};
use common::big::BigInt;
use common::bitmask::{partitions_by_count, set_exp, set_log};
use common::chance::Random;
use common::fractions::*;
use common::modular::Mod1000000007 as Mint;
use common::numbers::*;
use common::primes::*;
use itertools::iproduct;

#[test]
fn roots_logarithms_and_gcds() {
    for (modulus, number) in iproduct!(1..100_u64, 0..100) {
        if is_prime(modulus) {
            assert_eq!(
                sqrt_mod(number, modulus),
                (0..modulus).find(|root| root * root % modulus == number % modulus)
            );
        }
        let powers = Vec::from_iter(
            std::iter::successors(Some(1 % modulus), |last| Some(last * number % modulus))
                .take(100),
        );
        for target in 0..modulus {
            assert_eq!(
                log_mod(number, target, modulus),
                powers.iter().position(|&it| it == target).map(|it| it as u64)
            );
        }
        let (one, other) = (modulus as i64 - 50, number as i64 - 50);
        let (shared, x, y) = extended_gcd(one, other);
        assert_eq!((shared, one * x + other * y), (gcd(one, other), shared));
    }
    for prime in [998_244_353, 2_147_483_647, 18_446_744_069_414_584_321] {
        assert_eq!(sqrt_mod(123_456 * 123_456, prime), Some(123_456));
    }
    assert_eq!(log_mod(7, 7_u64.pow(13), 1 << 34), Some(13));
    assert!(panic_of(|| sqrt_mod(4, 15)).contains("must be prime"));
}

#[test]
fn tables_over_divisors() {
    for_sizes(0..20, |random, size| {
        let (left, right) = (numbers(random, size, -9..9), numbers(random, size, -9..9));
        let (mut down, mut up, product) =
            (left.clone(), left.clone(), gcd_convolution(&left, &right));
        sum_over_divisors(&mut down);
        sum_over_multiples(&mut up);
        for number in 1..size {
            assert_eq!(
                down[number],
                (1..size).filter(|it| number % it == 0).map(|it| left[it]).sum::<i64>()
            );
            assert_eq!(up[number], left[number..].iter().step_by(number).sum::<i64>());
            let pairs =
                iproduct!(1..size, 1..size).filter(|&(one, other)| gcd(one, other) == number);
            assert_eq!(
                product[number],
                pairs.map(|(one, other)| left[one] * right[other]).sum::<i64>()
            );
            assert_eq!(
                totients(size)[number],
                (1..=number).filter(|&it| gcd(it, number) == 1).count()
            );
        }
    });
    assert_eq!(moebius(12), [0, 1, -1, -1, 0, -1, 1, -1, 0, 0, 1, -1, 0]);
    let primes = Vec::from_iter(primes_up_to(3_000_000));
    for limit in (0..20_000).chain((20_000..3_000_000).step_by(1009)) {
        assert_eq!(
            count_primes(limit),
            primes.partition_point(|&prime| prime <= limit) as u64,
            "{limit}"
        );
    }
}

#[test]
fn fractions_agree_with_a_modulus_and_with_floats() {
    let modular = |it: Fraction| Mint::new(it.numerator()) / it.denominator();
    for (first, under, second, below) in iproduct!(-6..7_i64, [-4, 1, 6], [-9, 2, 5], [-3, 1, 10]) {
        let (one, other) = (Fraction::new(first, under), Fraction::new(second, below));
        let (left, right) = (Mint::new(first) / under, Mint::new(second) / below);
        let results = [one + other, one - other, one * other, one / other];
        assert_eq!(results.map(modular), [left + right, left - right, left * right, left / right]);
        assert!(results
            .iter()
            .all(|it| it.denominator() > 0 && gcd(it.numerator(), it.denominator()) == 1));
        let float = first as f64 / under as f64;
        assert_eq!(
            (one.partial_cmp(&other), one.floor()),
            (float.partial_cmp(&(second as f64 / below as f64)), float.floor() as i64)
        );
    }
    assert!(panic_of(|| Fraction::whole(1) / Fraction::whole(0)).contains("divide by zero"));
    assert!(panic_of(|| Fraction::whole(i64::MAX) * Fraction::whole(2)).contains("outgrown"));
}

#[test]
fn long_products_and_quotients() {
    let random = &mut Random::with_seed(1);
    let remainder = |number: &BigInt| {
        number.to_string().bytes().fold(Mint::new(0), |sum, digit| sum * 10 + (digit - b'0'))
    };
    let lengths = [0, 9, 27, 440, 580, 600, 1300, 9000];
    for (first, second, digits) in iproduct!(lengths, lengths, ["0", "9", "09", "0123456789"]) {
        let mut any = |length| {
            (random.string(1..=1, "19") + &random.string(length..=length, digits))
                .parse::<BigInt>()
                .unwrap()
        };
        let (one, other) = (any(first), any(second));
        let product = &one * &other;
        assert_eq!(remainder(&product), remainder(&one) * remainder(&other));
        for rest in [BigInt::from(0), &other - 1] {
            assert_eq!((&product + &rest).divide(&other), (one.clone(), rest));
        }
    }
}

#[test]
fn partitions_of_sets() {
    fn by_count(table: &[i64], set: usize, parts: usize) -> i64 {
        if set == 0 || parts == 0 {
            return i64::from(set == 0 && parts == 0);
        }
        let firsts = (1..=set)
            .filter(|part| part & !set == 0 && part.trailing_zeros() == set.trailing_zeros());
        firsts.map(|part| table[part] * by_count(table, set ^ part, parts - 1)).sum()
    }
    for_sizes(0..6, |random, bits| {
        let mut table = numbers(random, 1 << bits, -3..4);
        table[0] = 0;
        let exp = Vec::from_iter(
            (0..1 << bits)
                .map(|set| (0..=bits).map(|parts| by_count(&table, set, parts)).sum::<i64>()),
        );
        assert_eq!((set_log(&exp), set_exp(&table)), (table.clone(), exp));
        assert_eq!(
            partitions_by_count(&table),
            Vec::from_iter((0..=bits).map(|parts| by_count(&table, table.len() - 1, parts)))
        );
    });
}
