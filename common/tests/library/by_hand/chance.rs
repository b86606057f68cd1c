use common::chance::*;
use common::hashing::*;

#[test]
fn hashing() {
    assert_eq!(FastSet::from_iter(["a", "b", "a"]).len(), 2);
    {
        let map = FastMap::<u64, u64>::with_capacity_and_hasher(1000, FastState::default());
        assert!(map.capacity() >= 1000);
    }
    {
        use std::hash::{BuildHasher, Hasher};
        let mut hasher: FastHasher = FastState::default().build_hasher();
        let before = hasher.finish();
        hasher.write_u64(1);
        assert_ne!(hasher.finish(), before);
    }
}

#[test]
fn random() {
    assert_ne!(Random::new().bits(), Random::new().bits());
    assert_eq!(Random::with_seed(7).bits(), Random::with_seed(7).bits());
    assert_eq!(Random::with_seed(0).bits(), 0xE220_A839_7B1D_CDAF);
    assert_eq!(Random::new().below(1), 0);
    assert!(Random::new().range(i64::MIN..0) < 0);
    assert!((0.0..1.0).contains(&Random::new().float()));
}
