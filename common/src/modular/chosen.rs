//! A modulus that is known only at run time.

use super::Modulus;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

/// The modulus that was last given to `RuntimeMod::set_modulus`, in any thread.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Chosen;

static CHOSEN: AtomicU32 = AtomicU32::new(0);
/// About 2^64 over the modulus, by which a multiplication stands in for a division (Barrett).
static RECIPROCAL: AtomicU64 = AtomicU64::new(0);

pub(super) fn choose(modulus: u32) {
    assert!(modulus > 0, "a modulus must be at least 1");
    CHOSEN.store(modulus, Relaxed);
    RECIPROCAL.store(u64::MAX / u64::from(modulus), Relaxed);
}

impl Modulus for Chosen {
    #[inline]
    fn get() -> u32 {
        let modulus = CHOSEN.load(Relaxed);
        assert!(modulus > 0, "call RuntimeMod::set_modulus first");
        modulus
    }

    #[inline]
    fn reduce(number: u64) -> u32 {
        let modulus = u64::from(Self::get());
        // This quotient is right, or one too small.
        let quotient = (u128::from(number) * u128::from(RECIPROCAL.load(Relaxed))) >> u64::BITS;
        let rest = number - quotient as u64 * modulus;
        rest.checked_sub(modulus).unwrap_or(rest) as u32
    }
}
