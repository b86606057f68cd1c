//! The sieve of Eratosthenes, a segment at a time. Tested against the linear sieve.
//!
//! Of every 30 numbers only eight are not multiples of 2, 3 or 5, so a byte stands for 30.

use super::Sieve;

const WHEEL: usize = 30;
/// What the bits of a byte stand for.
const SPOKES: [usize; 8] = [1, 7, 11, 13, 17, 19, 23, 29];
const WHEEL_PRIMES: [u64; 3] = [2, 3, 5];
/// The size of a usual first-level cache.
const SEGMENT_BYTES: usize = 32 << 10;
/// The largest limit, at which the primes that sieve take about 10 MB.
const LARGEST_LIMIT: u64 = 1 << 40;

/// The primes up to and including `limit`, ascending. O(n log log n) time in all, and O(sqrt n) memory: under a
/// megabyte for 5e8.
///
/// # Panics
/// If the limit is over 2^40.
#[inline]
pub fn primes_up_to(limit: u64) -> impl Iterator<Item = u64> {
    assert!(limit <= LARGEST_LIMIT, "the limit is over 2^40");
    let small_primes = Sieve::new((limit as f64).sqrt() as usize + 1);
    let primes = small_primes.iter().skip(WHEEL_PRIMES.len()).map(SievingPrime::new).collect();
    let length = SEGMENT_BYTES.min((limit / WHEEL as u64) as usize / 8 * 8 + 8);
    let segments =
        Segments { primes, bytes: vec![0; length], sieved: 0, unread: length, start: 0, bits: 0 };
    WHEEL_PRIMES.into_iter().chain(segments).take_while(move |&prime| prime <= limit)
}

/// A prime's multiples by numbers on the wheel. Those of one spoke share a bit, and lie `prime`
/// bytes apart.
struct SievingPrime {
    prime: usize,
    /// For each spoke, the byte of the next multiple, from the start of the segment.
    next: [u64; 8],
    /// For each spoke, a byte without the multiples' bit.
    masks: [u8; 8],
}

impl SievingPrime {
    #[inline]
    fn new(prime: usize) -> Self {
        // Smaller multiples than its square have a smaller factor.
        let factors = SPOKES.map(|spoke| prime + (spoke + WHEEL - prime % WHEEL) % WHEEL);
        let multiples = factors.map(|factor| prime as u64 * factor as u64);
        let bit = |multiple: u64| {
            SPOKES.partition_point(|&spoke| (spoke as u64) < multiple % WHEEL as u64)
        };
        Self {
            prime,
            next: multiples.map(|it| it / WHEEL as u64),
            masks: multiples.map(|it| !(1 << bit(it))),
        }
    }

    fn cross_off(&mut self, segment: &mut [u8]) {
        let (length, step) = (segment.len() as u64, self.prime as u64);
        // All spokes go round together while they can, which makes one long loop of eight.
        let mut next = self.next;
        let mut furthest = next.into_iter().max().unwrap_or(length);
        while furthest < length {
            for spoke in 0..SPOKES.len() {
                segment[next[spoke] as usize] &= self.masks[spoke];
                next[spoke] += step;
            }
            furthest += step;
        }
        for spoke in 0..SPOKES.len() {
            while next[spoke] < length {
                segment[next[spoke] as usize] &= self.masks[spoke];
                next[spoke] += step;
            }
        }
        self.next = next.map(|byte| byte - length);
    }
}

/// The numbers on the wheel that no sieving prime divides, without end.
struct Segments {
    primes: Vec<SievingPrime>,
    bytes: Vec<u8>,
    /// How many bytes have been sieved, with this segment's.
    sieved: u64,
    /// Where the segment's unread bytes begin.
    unread: usize,
    /// What is left of the eight bytes that were read last, and the number at which they start.
    bits: u64,
    start: u64,
}

impl Segments {
    fn sieve_next(&mut self) {
        self.bytes.fill(u8::MAX);
        // 1 is not a prime.
        self.bytes[0] -= u8::from(self.sieved == 0);
        for prime in &mut self.primes {
            prime.cross_off(&mut self.bytes);
        }
        (self.sieved, self.unread) = (self.sieved + self.bytes.len() as u64, 0);
    }
}

impl Iterator for Segments {
    type Item = u64;

    #[inline]
    fn next(&mut self) -> Option<u64> {
        while self.bits == 0 {
            if self.unread == self.bytes.len() {
                self.sieve_next();
            }
            let rest = &self.bytes[self.unread..];
            self.bits = u64::from_le_bytes(rest.get(..8)?.try_into().ok()?);
            self.start = (self.sieved - rest.len() as u64) * WHEEL as u64;
            self.unread += 8;
        }
        let bit = self.bits.trailing_zeros() as usize;
        self.bits &= self.bits - 1;
        Some(self.start + (bit / 8 * WHEEL + SPOKES[bit % 8]) as u64)
    }
}
