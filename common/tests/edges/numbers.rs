//! Arithmetic whose answer only just fits.

use crate::support::{for_sizes, panic_of};
use common::big::BigInt;
use common::bitmask::xor_convolution;
use common::chance::Random;
use common::counting::*;
use common::fractions::*;
use common::modular::{Chosen, Fixed, Mod, Modulus, RuntimeMod};
use common::numbers::*;
use common::polynomials::kth_term;
use common::primes::*;
use itertools::iproduct;

const EXTREMES: [i16; 13] =
    [i16::MIN, -32767, -16385, -255, -6, -1, 0, 1, 2, 182, 16384, 32766, i16::MAX];

/// An `i16` of any length.
fn any_short(random: &mut Random) -> i16 {
    if random.bool() {
        return random.pick(&EXTREMES);
    }
    random.bits() as i16 >> random.range(0..16)
}

#[test]
fn a_fraction_is_right_or_says_that_it_has_outgrown_its_type() {
    for_sizes(0..40, |random, _| {
        let mut any = || (any_short(random).max(-i16::MAX), any_short(random).max(1));
        let ((a, b), (c, d)) = (any(), any());
        let (one, other) = (Fraction::new(a, b), Fraction::new(c, d));
        let [a, b, c, d] = [a, b, c, d].map(i64::from);
        assert_eq!(one.cmp(&other), (a * d).cmp(&(c * b)));
        let check = |result: &dyn Fn() -> Fraction<i16>, top: i64, bottom: i64| {
            let shared = gcd(top, bottom);
            match (i16::try_from(top / shared), i16::try_from(bottom / shared)) {
                (Ok(top), Ok(bottom)) => {
                    assert_eq!(result().to_string(), format!("{top}/{bottom}"))
                }
                _ => assert!(panic_of(result).contains("outgrown")),
            }
        };
        check(&|| one + other, a * d + c * b, b * d);
        check(&|| one - other, a * d - c * b, b * d);
        check(&|| one * other, a * c, b * d);
        if c != 0 {
            check(&|| one / other, a * d * c.signum(), b * c.abs());
        }
    });
}

#[test]
fn fractions_at_the_end_of_i64() {
    let near_one = |top: i64| Fraction::new(top, top + 1);
    assert!(panic_of(|| near_one(3_000_000_000) + near_one(3_000_000_001)).contains("outgrown"));
    assert!(near_one(i64::MAX - 2) < near_one(i64::MAX - 1));
    assert!(-near_one(i64::MAX - 2) > -near_one(i64::MAX - 1));
    assert_eq!(Fraction::new(i64::MAX, 2) + Fraction::new(i64::MAX, 2), Fraction::whole(i64::MAX));
    assert_eq!([0, i64::MIN].map(|top| Fraction::new(top, i64::MIN)), [0, 1].map(Fraction::whole));
    assert_eq!(Fraction::whole(-i64::MAX) - 1, Fraction::whole(i64::MIN));
    assert!(panic_of(|| Fraction::whole(i64::MIN) - 1).contains("outgrown"));
    assert!(panic_of(|| Fraction::whole(i64::MIN).abs()).contains("outgrown"));
}

#[test]
fn extended_gcd_reaches_the_ends_of_its_type() {
    for (one, other) in iproduct!(EXTREMES, EXTREMES) {
        let [wide_one, wide_other] = [one, other].map(i64::from);
        let expected = gcd(wide_one, wide_other);
        if expected > i16::MAX.into() {
            assert!(panic_of(|| extended_gcd(one, other)).contains("does not fit"));
            continue;
        }
        let (shared, x, y) = extended_gcd(one, other);
        let sum = wide_one * i64::from(x) + wide_other * i64::from(y);
        assert_eq!((shared.into(), sum), (expected, expected), "{one} {other}");
    }
    panic_of(|| extended_gcd(12_u64, 18));
}

#[test]
fn counts_need_only_fit_themselves() {
    const LIMIT: usize = 300;
    let (short, long) = (Factorials::<u16>::new(LIMIT), Factorials::<i64>::new(LIMIT));
    let floats = Factorials::<f64>::new(LIMIT);
    let mut pascal = vec![BigInt::from(1)];
    for n in 0..=LIMIT {
        let mut in_order = BigInt::from(1);
        for (k, ways) in pascal.iter().enumerate() {
            if let Ok(ways) = u16::try_from(ways) {
                assert_eq!(short.binomial(n, k), ways);
            }
            if let Ok(ways) = i64::try_from(ways) {
                assert_eq!(long.binomial(n, k), ways);
            }
            if let Ok(in_order) = i64::try_from(&in_order) {
                assert_eq!(long.arrangements(n, k), in_order);
            }
            let rough: f64 = ways.to_string().parse().unwrap();
            assert!((floats.binomial(n, k) / rough - 1.0).abs() < 1e-12, "{n} {k}");
            in_order *= n - k;
        }
        let inner = pascal.windows(2).map(|pair| &pair[0] + &pair[1]);
        pascal = [1.into()].into_iter().chain(inner).chain([1.into()]).collect();
    }
    assert_eq!((short.factorial(8), long.factorial(20)), (40_320, (1..=20).product()));
    let too_many: [&dyn Fn() -> i64; 3] =
        [&|| long.factorial(21), &|| long.binomial(68, 34), &|| long.arrangements(300, 8)];
    for count in too_many {
        let message = panic_of(count);
        assert!(message.contains("does not fit") || message.contains("overflow"));
    }
}

#[test]
fn floats_count_up_to_their_own_end() {
    for limit in 169..173 {
        assert!((Factorials::<f64>::new(limit).binomial(limit, 1) - limit as f64).abs() < 1e-9);
    }
    assert_eq!(Factorials::<f64>::new(2000).binomial(2000, 1000), f64::INFINITY);
}

#[test]
fn an_xor_convolution_need_only_fit_itself() {
    for_sizes(0..5, |random, bits| {
        let mut any = || random.vec(1 << bits..=1 << bits, |it| it.range(-150..150_i16));
        let (left, right, mut expected) = (any(), any(), vec![0_i64; 1 << bits]);
        for (one, other) in iproduct!(0..1 << bits, 0..1 << bits) {
            expected[one ^ other] += i64::from(left[one]) * i64::from(right[other]);
        }
        match expected.into_iter().map(i16::try_from).collect::<Result<Vec<_>, _>>() {
            Ok(expected) => assert_eq!(xor_convolution(&left, &right), expected),
            Err(_) => assert!(panic_of(|| xor_convolution(&left, &right)).contains("does not fit")),
        }
    });
    assert_eq!(xor_convolution(&[i64::MIN, i64::MAX], &[0, 1]), [i64::MAX, i64::MIN]);
    assert_eq!(xor_convolution(&[1_u64, 2], &[10, 100]), [210, 120]);
    // Every product is large, and they cancel.
    assert_eq!(xor_convolution(&[i64::MAX; 2], &[i64::MAX, -i64::MAX]), [0, 0]);
    assert!(panic_of(|| xor_convolution(&[i128::MAX; 2], &[1, 1])).contains("128 bits"));
}

#[test]
fn a_recurrence_goes_on_from_the_last_of_its_given_terms() {
    type Mint = Mod<998_244_353>;
    let term = |k| kth_term(&[5, 1, 1].map(Mint::new), &[1, 1].map(Mint::new), k).val();
    assert_eq!([0, 1, 2, 3, 4, 5].map(term), [5, 1, 1, 2, 3, 5]);
    for_sizes(0..4, |random, order| {
        let factors = random.vec(order..=order, |it| Mint::new(it.bits()));
        let given = random.vec(order..order + 4, |it| Mint::new(it.bits()));
        let mut terms = given.clone();
        for k in 0..12 {
            if k == terms.len() {
                terms.push(factors.iter().zip(terms.iter().rev()).map(|(a, b)| a * b).sum());
            }
            assert_eq!(kth_term(&given, &factors, k as u64), terms[k]);
        }
    });
}

#[test]
fn a_modulus_knows_whether_it_is_prime() {
    // These pass Fermat's test to every base, or the strong test to two of the three.
    let liars = [561, 41_041, 79_381, 314_821, 916_327, 3_215_031_751];
    for modulus in (1..20_000).chain(liars).chain(u32::MAX - 2000..=u32::MAX) {
        RuntimeMod::set_modulus(modulus);
        assert_eq!(Chosen::is_prime(), is_prime(modulus.into()), "{modulus}");
    }
    assert!(Fixed::<2>::is_prime() && Fixed::<1_000_000_007>::is_prime());
    assert!(!Fixed::<1>::is_prime() && !Fixed::<1_000_000_000>::is_prime());
}

#[test]
fn the_largest_digits_carry_through_a_long_product() {
    // (10^n - 1)^2 is n - 1 nines, an eight, n - 1 zeros and a one.
    for length in [865, 873, 882, 6001, 200_000] {
        let nines: BigInt = "9".repeat(length).parse().unwrap();
        let square = format!("{}8{}1", "9".repeat(length - 1), "0".repeat(length - 1));
        assert!((&nines * &nines).to_string() == square);
    }
}
