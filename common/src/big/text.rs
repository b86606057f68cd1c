//! Big integers in decimal. Tested against `i128`'s reading and printing.

use super::magnitude::trimmed;
use super::{BigInt, LIMB_DIGITS};
use crate::{Print, Scan, Scanner};
use std::fmt::{self, Debug, Display};
use std::str::FromStr;

/// Why a text is no [`BigInt`]: it is not digits, with or without a sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotAnInteger;

impl Display for NotAnInteger {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("this is not an integer")
    }
}

impl std::error::Error for NotAnInteger {}

impl FromStr for BigInt {
    type Err = NotAnInteger;

    fn from_str(text: &str) -> Result<Self, NotAnInteger> {
        let digits = text.strip_prefix(['-', '+']).unwrap_or(text).as_bytes();
        if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
            return Err(NotAnInteger);
        }
        let limb = |digits: &[u8]| {
            digits.iter().fold(0, |limb, digit| 10 * limb + u32::from(digit - b'0'))
        };
        Ok(Self::of_limbs(
            text.starts_with('-'),
            trimmed(digits.rchunks(LIMB_DIGITS).map(limb).collect()),
        ))
    }
}

impl Scan for BigInt {
    fn scan(input: &mut Scanner) -> Self {
        input.parse("an integer")
    }
}

impl Display for BigInt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let [] | [_] = self.limbs[..] {
            let magnitude = i64::from(self.limbs.first().copied().unwrap_or(0));
            return Display::fmt(&(magnitude * i64::from(self.signum())), f);
        }
        let mut digits = vec![b'0'; self.limbs.len() * LIMB_DIGITS];
        for (digits, mut limb) in
            digits.rchunks_exact_mut(LIMB_DIGITS).zip(self.limbs.iter().copied())
        {
            for digit in digits.iter_mut().rev() {
                (*digit, limb) = (b'0' + (limb % 10) as u8, limb / 10);
            }
        }
        let digits = std::str::from_utf8(&digits).map_err(|_| fmt::Error)?;
        f.pad_integral(!self.is_negative, "", digits.trim_start_matches('0'))
    }
}

impl Print for BigInt {
    fn each_word(&self, add: &mut dyn FnMut(&dyn Display)) {
        add(self);
    }
}

impl Debug for BigInt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Display::fmt(self, f)
    }
}
