//! Text from the bytes of a file.

use anyhow::{ensure, Result};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// A domain in Western Europe, which makes Windows-1252 the guess where the text leaves it open.
const WESTERN_DOMAIN: &[u8] = b"fr";

/// Text with `\n` line ends, from any encoding that a browser would read.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let (text, ..) = detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow).decode(bytes);
    ensure!(
        !text.contains('\0'),
        "this is a binary file, not text; if it is text, save it as UTF-8"
    );
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
}
