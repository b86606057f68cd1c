//! A case on standard input as it is pasted: the input, a line that parts them, and the answer.

use anyhow::{bail, ensure, Result};

pub(super) const SEPARATOR: &str = "---";

/// Whether a line is a statement's heading for this part, such as `Sample Input 1` or `inputCopy`.
fn is_heading(line: &str, part: &str) -> bool {
    let line = line.trim().to_lowercase();
    let line = line.trim_end_matches("copy").trim_end_matches(|c: char| !c.is_alphabetic());
    let qualifier = line.strip_suffix(part).map(str::trim);
    qualifier.is_some_and(|qualifier| ["", "sample", "example", "expected"].contains(&qualifier))
}

/// The input, and the answer if the text has one.
pub(super) fn split(text: &str) -> Result<(String, Option<String>)> {
    let lines: Vec<_> = text.trim_start_matches('\n').lines().collect();
    // Headings count only in a paste that starts with one, as an input may have the word `output`.
    let is_headed = lines.first().is_some_and(|line| is_heading(line, "input"))
        && lines.iter().any(|line| is_heading(line, "output"));
    let parts_them = |line: &&str| {
        if is_headed {
            is_heading(line, "output")
        } else {
            line.trim_end() == SEPARATOR
        }
    };
    let part = |lines: &[&str]| {
        let skipped =
            usize::from(is_headed && lines.first().is_some_and(|line| line.trim() == "Copy"));
        ended(&lines[skipped..].join("\n"))
    };
    let parts: Vec<_> = lines[usize::from(is_headed)..].split(parts_them).collect();
    match parts[..] {
        [input] => Ok((part(input), None)),
        [input, answer] => Ok((part(input), Some(part(answer)))),
        _ => bail!(
            "{} lines could part the input from the answer; add one case at a time, and write a \
             case that itself has such a line straight into its two files",
            parts.len() - 1
        ),
    }
}

/// A text with just one line end at its end, unless it is empty.
pub(super) fn ended(text: &str) -> String {
    match text.trim_end_matches('\n') {
        "" => String::new(),
        text => format!("{text}\n"),
    }
}

pub(super) fn require_text(text: &str, what: &str) -> Result<()> {
    ensure!(!text.trim().is_empty(), "{what} is empty");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::split;
    use proptest::prelude::*;

    #[test]
    fn takes_a_separator_or_a_statements_headings() {
        for text in [
            "1 2\n---\n3",
            "\n1 2\n\n--- \n3\n\n",
            "Input\nCopy\n1 2\nOutput\nCopy\n3\n",
            "inputCopy\n1 2\noutputCopy\n3\n",
            "Sample Input 1\n1 2\nSample Output 1\n3\n",
        ] {
            assert_eq!(split(text).unwrap(), ("1 2\n".into(), Some("3\n".into())), "{text:?}");
        }
        assert_eq!(split("2\ninput\noutput").unwrap(), ("2\ninput\noutput\n".into(), None));
        assert!(split("1\n---\n---\n2").is_err());
    }

    proptest! {
        #![proptest_config(scratch::seeded())]

        #[test]
        fn both_parts_come_back_as_they_were(input in "([0-9#é][0-9 #-]{0,5}\n){1,4}", answer in "([0-9 é]{1,5}\n){0,4}") {
            prop_assert_eq!(split(&format!("{input}---\n{answer}")).unwrap(), (input, Some(answer)));
        }
    }
}
