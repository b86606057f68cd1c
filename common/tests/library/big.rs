use crate::for_sizes;
use common::big::BigInt;
use common::chance::Random;

#[test]
fn agrees_with_i128() {
    for_sizes(0..64, |random, shift| {
        let [a, b] =
            [shift, random.range(0..64)].map(|shift| i128::from(random.bits() as i64 >> shift));
        let (one, other) = (BigInt::from(a), BigInt::from(b));
        assert_eq!(
            [&one + &other, &one - &other, &one * &other, -one.clone()],
            [a + b, a - b, a * b, -a].map(BigInt::from)
        );
        assert_eq!((one.cmp(&other), format!("{one:+25}")), (a.cmp(&b), format!("{a:+25}")));
        if b != 0 {
            assert_eq!(one.divide(&other), ((a / b).into(), (a % b).into()));
        }
    });
    assert_eq!(BigInt::from(i128::MIN).to_string(), i128::MIN.to_string());
    for text in ["", "-", "-0", "+007", "0000000000012", "1 ", "--1", "１"] {
        assert_eq!(
            text.parse::<BigInt>().ok(),
            text.parse::<i128>().ok().map(BigInt::from),
            "{text}"
        );
    }
}

/// Runs of nines and zeros make the carries, and the wrong guesses of long division.
fn long_number(random: &mut Random, runs: usize) -> BigInt {
    let run = |_| ["0", "9", "5", "1"][random.range(0..4)].repeat(random.range(1..14));
    format!("1{}", (0..runs).map(run).collect::<String>())[runs % 2..].parse().unwrap()
}

#[test]
fn a_product_is_that_of_its_factors_in_turn() {
    for_sizes(0..12, |random, count| {
        let factors = random.vec(count..=count, |random| {
            let runs = random.pick(&[0, 2, 8, 40]);
            long_number(random, runs) * random.range(-9..9)
        });
        let in_turn = factors.iter().fold(BigInt::from(1), |product, factor| product * factor);
        assert_eq!(factors.iter().product::<BigInt>(), in_turn);
    });
}

#[test]
fn long_results_have_the_right_remainders() {
    const PRIME: u64 = 4_294_967_291;
    let residue = |number: &BigInt| {
        number
            .to_string()
            .bytes()
            .fold(0, |rest, digit| (10 * rest + u64::from(digit - b'0')) % PRIME)
    };
    for_sizes(0..20, |random, runs| {
        let (one, other) =
            (long_number(random, runs + runs / 2), long_number(random, runs) + BigInt::from(1));
        assert_eq!(residue(&(&one + &other)), (residue(&one) + residue(&other)) % PRIME);
        assert_eq!(residue(&(&one * &other)), residue(&one) * residue(&other) % PRIME);
        let (quotient, remainder) = one.divide(&other);
        assert!((BigInt::default()..other.clone()).contains(&remainder));
        assert_eq!(quotient * &other, &one - remainder);
        assert_eq!(other.pow(3) / &other, &other * &other);
    });
}
