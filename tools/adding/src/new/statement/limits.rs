//! A statement's Limits section.

use super::regex;
use anyhow::{ensure, Context, Result};
use text::clip;
use workspace::settings::{Limits, MAX_MEMORY_MB, MAX_TIME_MS};

/// How units start, with their size in milliseconds or megabytes. A longer start comes first.
const TIME_UNITS: [(&str, f64); 3] = [("ms", 1.0), ("milli", 1.0), ("s", 1000.0)];
const MEMORY_UNITS: [(&str, f64); 3] = [("k", 1.0 / 1024.0), ("m", 1.0), ("g", 1024.0)];

/// The limits that the text gives, or TopCoder's defaults.
pub fn read(text: &str) -> Result<Limits> {
    let time = limit(text, "Time", &TIME_UNITS, MAX_TIME_MS)?;
    Ok(Limits::given(time, limit(text, "Memory", &MEMORY_UNITS, MAX_MEMORY_MB)?))
}

/// The unit stands in brackets before the number, or after it.
fn limit(text: &str, label: &str, units: &[(&str, f64)], max: u64) -> Result<Option<u64>> {
    let pattern = regex!(
        r"(Time|Memory) [Ll]imit(?: *\((\w+)\)\s*:?\s*([\d.,]+)|\s*:\s*([\d.,]+) *([A-Za-z]+))"
    );
    let Some(found) = pattern.captures_iter(text).find(|found| &found[1] == label) else {
        return Ok(None);
    };
    let part = |one, other| found.get(one).or(found.get(other)).map_or("", |part| part.as_str());
    let (unit, number) = (part(2, 5).to_lowercase(), part(3, 4));
    let unusable = || format!("`{}` is not a usable limit", clip(&found[0].replace('\n', " "), 40));
    let (_, factor) =
        units.iter().find(|(start, _)| unit.starts_with(start)).with_context(unusable)?;
    // A comma groups the thousands of a small unit, and is the decimal mark of a large one.
    let is_grouped = *factor <= 1.0 && regex!(r"^\d{1,3}(,\d{3})+$").is_match(number);
    let number: f64 = number.replace(',', if is_grouped { "" } else { "." }).parse().unwrap_or(0.0);
    let amount = (number * factor).round() as u64;
    ensure!((1..=max).contains(&amount), unusable());
    Ok(Some(amount))
}
