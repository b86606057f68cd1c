use judge::Random;
use proptest::prelude::*;

proptest! {
    #![proptest_config(end_to_end::seeded())]

    #[test]
    fn draws_stay_within_their_bounds(seed: u64, a: i64, b: i64, shift in 0..64) {
        let (mut random, low, high) = (Random::new(seed), a.min(b) >> shift, a.max(b) >> shift);
        prop_assert!((low..=high).contains(&random.range(low..=high)));
        prop_assert!(random.range(u64::MAX - 1..=u64::MAX) > 0 && random.range(3_u8..4) == 3);
        prop_assert!((-1.5..=2.0).contains(&random.float(-1.5, 2.0)));
        prop_assert!(["a", "é", "aa", "aé", "éa", "éé"].contains(&random.string(1..3, "aé").as_str()));
        let mut order = random.permutation(0..9);
        order.sort();
        prop_assert_eq!(order, Vec::from_iter(0..9));
    }
}
