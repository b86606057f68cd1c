//! What the library's test programs share. Each uses a part of it.
#![allow(dead_code)]

use common::chance::Random;
use std::ops::Range;

/// Without overflow checks, as a judge builds, the library promises more.
pub const CHECKS_OVERFLOW: bool = cfg!(debug_assertions);
const ROUNDS_OF_A_SIZE: u64 = 60;

/// Calls `check` many times for each size.
pub fn for_sizes(sizes: impl IntoIterator<Item = usize>, check: impl Fn(&mut Random, usize)) {
    for size in sizes {
        for seed in 0..ROUNDS_OF_A_SIZE {
            check(&mut Random::with_seed(seed << 32 | size as u64), size);
        }
    }
}

pub fn numbers(random: &mut Random, count: usize, range: Range<i64>) -> Vec<i64> {
    (0..count).map(|_| random.range(range.clone())).collect()
}

/// Every range within `0..length`, with the empty ones.
pub fn ranges(length: usize) -> impl Iterator<Item = Range<usize>> + Clone {
    (0..=length).flat_map(|end| (0..=end).map(move |start| start..end))
}

/// The message with which `action` must panic.
#[track_caller]
pub fn panic_of<T>(action: impl FnOnce() -> T) -> String {
    let Err(panic) = std::panic::catch_unwind(std::panic::AssertUnwindSafe(action)) else {
        panic!("it should panic");
    };
    let fixed = panic.downcast_ref::<&str>().map(|message| message.to_string());
    fixed.or_else(|| panic.downcast_ref::<String>().cloned()).unwrap()
}
