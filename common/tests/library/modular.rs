use crate::{for_sizes, panic_of};
use common::modular::*;
use common::numbers::gcd;

fn agrees_with_wide_integers<M: Modulus>() {
    let modulus = i128::from(M::get());
    for_sizes(0..4, |random, _| {
        let [one, other] = [(); 2].map(|()| {
            let any = random.range(i64::MIN..=i64::MAX);
            random.pick(&[0, 1, -1, any, any >> 33])
        });
        let (x, y) = (Modular::<M>::new(one), Modular::<M>::new(other));
        let (a, b) = (i128::from(one), i128::from(other));
        let results =
            [x + y, x - other, one * y, -x, Modular::new(a * b), [x, y].iter().sum(), x.pow(2)];
        let expected = [a + b, a - b, a * b, -a, a * b, a + b, a * a];
        assert_eq!(
            results.map(|it| i128::from(it.val())),
            expected.map(|it| it.rem_euclid(modulus))
        );
        if gcd(b, modulus) == 1 {
            assert_eq!(x / y * y, x);
        }
    });
}

#[test]
fn arithmetic_is_right_at_every_size_of_modulus() {
    agrees_with_wide_integers::<Fixed<1>>();
    agrees_with_wide_integers::<Fixed<998_244_353>>();
    agrees_with_wide_integers::<Fixed<2_147_483_647>>();
    agrees_with_wide_integers::<Fixed<{ u32::MAX }>>();
    // The modulus is shared by all threads, so no other test may set it.
    for modulus in [1, 2, 12, 1_073_741_789, 1 << 31, u32::MAX] {
        RuntimeMod::set_modulus(modulus);
        agrees_with_wide_integers::<Chosen>();
    }
    let refusal = panic_of(|| Mod::<12>::new(1) / 8);
    assert_eq!(refusal, "cannot divide by 8, which has no inverse modulo 12");
}
