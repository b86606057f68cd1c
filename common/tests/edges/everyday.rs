//! The small steps and the counts, at the ends of their types.

use crate::support::{for_sizes, panic_of};
use common::prelude::*;
use itertools::iproduct;

#[test]
fn quotients_are_rounded_over_a_whole_type() {
    for (dividend, divisor) in iproduct!(i8::MIN..=i8::MAX, i8::MIN..=i8::MAX) {
        if dividend.checked_div(divisor).is_some() {
            let exact = f64::from(dividend) / f64::from(divisor);
            assert_eq!(f64::from(floor_div(dividend, divisor)), exact.floor());
            assert_eq!(f64::from(ceil_div(dividend, divisor)), exact.ceil());
        }
    }
    assert_eq!((floor_div(u64::MAX, 2), ceil_div(u64::MAX, 2)), ((1 << 63) - 1, 1 << 63));
    assert!(panic_of(|| floor_div(i8::MIN, -1)).contains("overflow"));
    assert!(panic_of(|| ceil_div(1, 0)).contains("zero"));
}

#[test]
fn roots_are_exact_beside_every_power() {
    for_sizes(2..9, |random, degree| {
        let root = u128::from(random.bits() >> random.range(0..63) | 1);
        if let Some(power) = root.checked_pow(degree as u32) {
            assert_eq!([power - 1, power].map(|it| iroot(it, degree as u32)), [root - 1, root]);
        }
    });
    assert_eq!(
        (isqrt(u128::MAX), isqrt(i64::MAX), isqrt(127_i8)),
        (u64::MAX.into(), 3_037_000_499, 11)
    );
    assert_eq!([1, 127, 128, u32::MAX].map(|it| iroot(u128::MAX, it)), [u128::MAX, 2, 1, 1]);
    assert!(panic_of(|| isqrt(-1)).contains("negative"));
    assert!(panic_of(|| iroot(8, 0)).contains("degree"));
}

#[test]
fn an_lcm_that_does_not_fit_is_refused() {
    assert_eq!((lcm(15_u8, 17), checked_lcm(16_u8, 17)), (255, None));
    assert!(panic_of(|| lcm(16_u8, 17)).contains("does not fit"));
}

#[test]
fn a_valley_may_end_where_its_type_does() {
    for bottom in i8::MIN..=i8::MAX {
        assert_eq!(ternary_search(.., |x: i8| x.abs_diff(bottom)), bottom);
        assert_eq!(ternary_search(i8::MIN..=i8::MAX, |x| x.abs_diff(bottom)), bottom);
    }
    let found = ternary_search_float(f64::MIN..=f64::MAX, |x| (x / 2.0 - 5e299).abs());
    assert!((found / 1e300 - 1.0).abs() < 1e-12);
}

#[test]
fn a_count_is_given_just_if_it_fits() {
    let (narrow, wide) = (Factorials::<u16>::new(40), Factorials::<u128>::new(40));
    let agree = |narrow: &dyn Fn() -> u16, wide: u128| match u16::try_from(wide) {
        Ok(count) => assert_eq!(narrow(), count),
        Err(_) => drop(panic_of(narrow)),
    };
    for n in 0..=20 {
        agree(&|| narrow.catalan(n), wide.choose(2 * n, n) / (n as u128 + 1));
    }
    for sizes in iproduct!(0..8, 0..8, 0..8).map(<[usize; 3]>::from) {
        let alike: u128 = sizes.iter().map(|&size| wide.factorial(size)).product();
        agree(&|| narrow.multinomial(&sizes), wide.factorial(sizes.iter().sum()) / alike);
    }
}

#[test]
fn an_exact_product_is_right_or_refused() {
    for_sizes(1..6, |random, size| {
        let mut any = |count| {
            let shift = random.range(2..64);
            Vec::from_iter((0..count).map(|_| random.bits() as i64 >> shift))
        };
        let (one, other) = (any(size), any(size * size * 3));
        let mut wide = vec![0_i128; one.len() + other.len() - 1];
        for (left, right) in iproduct!(0..one.len(), 0..other.len()) {
            wide[left + right] += i128::from(one[left]) * i128::from(other[right]);
        }
        match wide.into_iter().map(i64::try_from).collect::<Result<Vec<_>, _>>() {
            Ok(product) => assert_eq!(convolve_i64(&one, &other), product),
            Err(_) => assert!(panic_of(|| convolve_i64(&one, &other)).contains("does not fit")),
        }
    });
    assert_eq!(convolve_i64(&[i64::MIN, i64::MAX], &[1]), [i64::MIN, i64::MAX]);
    assert_eq!(convolve_i64(&[], &[1]), []);
    // This is zero under all three of the transform's primes.
    let hidden = || convolve_i64(&[1_811_939_329 * 2_013_265_921], &[2_113_929_217]);
    assert!(panic_of(hidden).contains("does not fit"));
}

#[test]
fn doubling_takes_any_number_of_steps_up_to_its_limit() {
    assert_eq!(Doubling::new(&[1, 2, 3, 4, 5, 6, 0], u64::MAX).jump(0, u64::MAX), 1);
    let moves = Doubling::new(&[1, 0], 5);
    assert!(panic_of(|| moves.jump(0, 6)).contains("over the limit"));
    assert!(panic_of(|| moves.jump(0, -1)).contains("cannot take -1 steps"));
    assert!(panic_of(|| moves.jump(2, 0)).contains("not in 0..2"));
    assert!(panic_of(|| Doubling::new(&[1], 0)).contains("leaves 0..1"));
}

#[test]
fn a_squared_distance_is_exact_or_refused() {
    const FAR: i64 = 4 * 10_i64.pow(18);
    let expected = 128 * 10_i128.pow(36);
    assert_eq!(Point::new(-FAR, FAR).distance_squared(Point::new(FAR, -FAR)), expected);
    let corner = Point::new(i64::MIN, i64::MIN);
    assert!(panic_of(|| Point::new(0, 0).distance_squared(corner)).contains("does not fit"));
}

#[test]
fn angles_and_constants_are_right_at_their_ends() {
    use std::f64::consts::PI;
    let points = [(0, 0), (5, 0), (0, i64::MAX), (i64::MIN, 0), (-3, -3)];
    for ((x, y), turns) in points.into_iter().zip([0.0, 0.0, 0.5, 1.0, -0.75]) {
        assert!((Point::new(x, y).angle() - turns * PI).abs() < 1e-15, "{x} {y}");
    }
    assert_eq!([Mod::<2>::ZERO, Mod::ONE], [Mod::new(0), Mod::new(1)]);
    assert_eq!(Mod::<1>::ONE, Mod::new(1));
}

#[test]
fn a_valley_is_found_in_a_range_of_any_width() {
    for (start, end) in
        [(-1e60, 1e50), (-1e300, 1e299), (f64::MIN, f64::MAX), (-9.0, 1e300), (-1e300, 9.0)]
    {
        for bottom in [-2.5, 0.0, 2.5] {
            let sharp = ternary_search_float(start..=end, |x| (x - bottom).abs());
            // Far from the bottom, the squares overflow.
            let smooth = ternary_search_float(start..=end, |x| (x - bottom) * (x - bottom));
            assert!(
                (sharp - bottom).abs() < 1e-12 && (smooth - bottom).abs() < 1e-12,
                "{sharp} {smooth}"
            );
        }
    }
}

#[test]
fn a_hill_or_a_staircase_is_not_taken_for_a_valley() {
    for message in [
        panic_of(|| ternary_search(0..=100, |x: i64| Reverse(-(x / 10 - 7).abs()))),
        panic_of(|| ternary_search_float(0.0..=10.0, |x| x * (10.0 - x))),
        panic_of(|| ternary_search_float(0.0..=10.0, |x| -(x - 7.0).abs())),
    ] {
        assert!(message.starts_with("the heights are no valley"), "{message}");
    }
}

#[test]
fn a_valley_may_be_flat_once_it_has_fallen() {
    assert_eq!(ternary_search(0..=100, |x: i64| (20 - x).max(0) + x.clamp(40, 60)), 20);
    for_sizes(1..4, |random, _| {
        // The heights differ only by rounding.
        let (low, high) = (random.float_in(-9.0..0.0), random.float_in(1.0..9.0));
        let found = ternary_search_float(0.0..=1.0, |x| (x - low).abs() + (x - high).abs());
        assert!((0.0..=1.0).contains(&found));
    });
}

#[test]
fn factorials_name_a_modulus_that_is_too_small() {
    assert!(panic_of(|| Factorials::<Mod<7>>::new(8)).contains("at least the limit"));
    assert!(panic_of(|| Factorials::<Mod<22>>::new(8)).contains("no inverse modulo 22"));
    assert_eq!(Factorials::<Mod<7>>::new(7).choose(6, 3).val(), 20 % 7);
}
