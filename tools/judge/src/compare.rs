//! Whether an answer matches the expected one, and where it first does not.

use crate::literal::Value;
use crate::settings::Settings;
use crate::text::{clip, line_of};

/// The two answers around their first difference, short enough to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub note: String,
    pub expected: String,
    pub actual: String,
}

const TOPCODER_TOLERANCE: f64 = 1e-9;
const WIDTH: usize = 100;

/// TopCoder's rule: within the tolerance, absolute or relative to the expected value.
pub fn close(expected: f64, actual: f64, tolerance: f64) -> bool {
    if expected.is_finite() {
        (expected - actual).abs() <= tolerance * expected.abs().max(1.0)
    } else {
        expected == actual || expected.is_nan() && actual.is_nan()
    }
}

fn same_value(expected: &Value, actual: &Value, settings: &Settings) -> bool {
    match (expected, actual) {
        (Value::Double(expected), Value::Double(actual)) => {
            close(*expected, *actual, settings.tolerance.unwrap_or(TOPCODER_TOLERANCE))
        }
        (Value::Array(expected), Value::Array(actual)) => {
            expected.len() == actual.len()
                && expected.iter().zip(actual).all(|(e, a)| same_value(e, a, settings))
        }
        (Value::Text(_) | Value::Char(_), _) if settings.ignore_case => {
            expected.to_string().to_lowercase() == actual.to_string().to_lowercase()
        }
        _ => expected == actual,
    }
}

/// Compares a class's answers.
pub fn values(expected: &Value, actual: &Value, settings: &Settings) -> Option<Difference> {
    if same_value(expected, actual, settings) {
        return None;
    }
    let (left, right) = (expected.to_string(), actual.to_string());
    if let (Value::Array(expected), Value::Array(actual)) = (expected, actual) {
        if left.len().max(right.len()) > WIDTH {
            let pairs = expected.iter().zip(actual);
            let index = pairs.take_while(|(e, a)| same_value(e, a, settings)).count();
            let lengths = format!("{} elements expected, {} given", expected.len(), actual.len());
            let near = |items: &[Value]| {
                let near = items.iter().enumerate().take(index + 3).skip(index.saturating_sub(2));
                near.map(|(at, item)| format!("[{at}] {item}\n")).collect::<String>()
            };
            let note = format!("first difference at element {index}; {lengths}");
            return Some(spelt(note, &near(expected), &near(actual)));
        }
    }
    Some(spelt(String::new(), &left, &right))
}

/// Two texts around the first byte at which they differ.
pub(crate) fn spelt(note: String, expected: &str, actual: &str) -> Difference {
    let at = expected.bytes().zip(actual.bytes()).take_while(|(e, a)| e == a).count();
    Difference {
        note,
        expected: around(expected.as_bytes(), at),
        actual: around(actual.as_bytes(), at),
    }
}

fn same_token(expected: &[u8], actual: &[u8], settings: &Settings) -> bool {
    if expected == actual {
        return true;
    }
    let (Ok(expected), Ok(actual)) = (std::str::from_utf8(expected), std::str::from_utf8(actual))
    else {
        return false;
    };
    let is_whole =
        |token: &str| token.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'-' | b'+'));
    match (settings.tolerance, expected.parse::<f64>(), actual.parse()) {
        // Two whole numbers are counts or indices, which a tolerance must not blur.
        _ if is_whole(expected) && is_whole(actual) => false,
        (Some(tolerance), Ok(number), Ok(actual)) if number.is_finite() => {
            close(number, actual, tolerance)
        }
        _ => settings.ignore_case && expected.to_lowercase() == actual.to_lowercase(),
    }
}

/// Compares printed answers token by token.
pub fn tokens(expected: &[u8], actual: &[u8], settings: &Settings) -> Option<Difference> {
    let (mut left, mut right) = (split(expected), split(actual));
    let (wanted, given) = loop {
        match (left.next(), right.next()) {
            (None, None) => return None,
            (Some(wanted), Some(given)) if same_token(wanted, given, settings) => {}
            unequal => break unequal,
        }
    };
    let shared = wanted.unwrap_or(&[]).iter().zip(given.unwrap_or(&[])).take_while(|(e, a)| e == a);
    let shared = shared.count();
    let describe = |text: &[u8], token: Option<&[u8]>| match token {
        Some(token) => {
            let start = String::from_utf8_lossy(&token[..token.len().min(WIDTH)]);
            let offset = token.as_ptr() as usize - text.as_ptr() as usize;
            (format!("`{}`", clip(&start, 40)), offset + shared)
        }
        None => ("the end of the output".to_string(), text.trim_ascii_end().len()),
    };
    let ((wanted, left), (given, right)) = (describe(expected, wanted), describe(actual, given));
    Some(Difference {
        note: format!("output line {}: expected {wanted}, found {given}", line_of(actual, right)),
        expected: around(expected, left),
        actual: around(actual, right),
    })
}

pub(crate) fn split(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

/// The line that holds byte `at`, cut to show that byte, with two lines on each side.
fn around(text: &[u8], at: usize) -> String {
    let is_break = |byte: &u8| *byte == b'\n';
    let start = text[..at].iter().rposition(is_break).map_or(0, |index| index + 1);
    let show = |line: &[u8]| {
        clip(String::from_utf8_lossy(&line[..line.len().min(4 * WIDTH + 4)]).trim_end(), WIDTH)
    };
    let mut lines: Vec<_> = text[..start].rsplit(is_break).skip(1).take(2).map(show).collect();
    lines.reverse();
    let cut = if at - start < WIDTH * 3 / 4 { start } else { at - WIDTH / 4 };
    let mut after = text[cut..].split(is_break).take(3).map(show);
    lines.extend(after.next().map(|line| if cut > start { format!("…{line}") } else { line }));
    lines.extend(after);
    lines.join("\n").trim_end().to_string()
}
