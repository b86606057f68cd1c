//! A case on standard input as it is pasted: the input, a line that parts them, and the answer.

use crate::cases::SEPARATOR;
use anyhow::{bail, ensure, Result};

/// The headings of what follows a statement's last example.
const AFTERWORDS: [&str; 3] = ["note", "notes", "explanation"];
const ZERO_WIDTH_SPACES: [char; 3] = ['\u{200b}', '\u{2060}', '\u{feff}'];

/// Whether a line is a statement's heading for this part, such as `Sample Input 1` or `inputCopy`.
fn is_heading(line: &str, part: &str) -> bool {
    let line = line.trim().to_lowercase();
    let line = line.trim_end_matches("copy").trim_end_matches(|c: char| !c.is_alphabetic());
    let qualifier = line.strip_suffix(part).map(str::trim);
    qualifier.is_some_and(|qualifier| ["", "sample", "example", "expected"].contains(&qualifier))
}

/// The input, and the answer if the text has one. Blank lines are kept, as a solution may read them.
pub(super) fn split(text: &str) -> Result<(String, Option<String>)> {
    let mut lines = Vec::from_iter(text.lines());
    let is_preamble = |line: &&str| ["", "Example", "Examples"].contains(&line.trim());
    let first = lines.iter().position(|line| !is_preamble(line)).unwrap_or(0);
    // Headings count only in a paste that starts with one, as an input may have the word `output`.
    let output = lines.iter().rposition(|line| is_heading(line, "output"));
    let output = output.filter(|_| is_heading(lines[first], "input"));
    if let Some(output) = output {
        // An answer's first line is never a heading, even if it is the word `note`.
        let is_afterword = |line: &&str| AFTERWORDS.iter().any(|word| is_heading(line, word));
        let answer = output + 1 + usize::from(lines.get(output + 1) == Some(&"Copy"));
        if let Some(rest) = lines.iter().skip(answer + 1).position(is_afterword) {
            lines.truncate(answer + 1 + rest);
        }
        lines.drain(..=first);
    }
    let is_headed = output.is_some();
    let parts_them = |line: &&str| {
        if is_headed {
            is_heading(line, "output")
        } else {
            line.trim_end() == SEPARATOR
        }
    };
    let part = |lines: &[&str]| -> String {
        let has_button = is_headed && lines.first().is_some_and(|line| line.trim() == "Copy");
        lines[usize::from(has_button)..].iter().map(|line| format!("{line}\n")).collect()
    };
    match Vec::from_iter(lines.split(parts_them))[..] {
        [input] => Ok((part(input), None)),
        [input, answer] => Ok((part(input), Some(part(answer)))),
        ref parts => bail!(
            "{} lines could part the input from the answer; add one case at a time, and write a \
             case that itself has such a line straight into its two files",
            parts.len() - 1
        ),
    }
}

pub(super) fn require_text(text: &str, what: &str) -> Result<()> {
    ensure!(!text.trim().is_empty(), "{what} is empty");
    Ok(())
}

/// Tells of the first space in a saved text that a browser may have put there.
pub(super) fn warn_of_odd_space(text: &str, what: &str) {
    let is_odd = |letter: &char| {
        !letter.is_ascii() && letter.is_whitespace() || ZERO_WIDTH_SPACES.contains(letter)
    };
    for (number, line) in (1..).zip(text.lines()) {
        let Some(odd) = line.chars().find(is_odd) else { continue };
        let name = if odd == '\u{a0}' { "a non-breaking space" } else { "an unusual space" };
        return eprintln!(
            "warning: line {number} of {what} has {name} (U+{:04X}), which a solution does not read \
             as a space; unless the judge's data has it too, replace it in the saved case",
            u32::from(odd)
        );
    }
}

#[cfg(test)]
mod tests {
    use super::split;
    use proptest::prelude::*;

    #[test]
    fn takes_a_separator_or_a_statements_headings() {
        for text in [
            "1 2\n---\n3",
            "1 2\n--- \n3\n",
            "\nExample\nInput\nCopy\n1 2\nOutput\nCopy\n3\n",
            "inputCopy\n1 2\noutputCopy\n3\nNote\nOne and two make three.\n",
            "Sample Input 1\n1 2\nSample Output 1\n3\nExplanation 1:\nSee above.",
        ] {
            assert_eq!(split(text).unwrap(), ("1 2\n".into(), Some("3\n".into())), "{text:?}");
        }
        assert_eq!(split("2\ninput\noutput").unwrap(), ("2\ninput\noutput\n".into(), None));
        assert_eq!(split("Input\n1\nOutput\nnote").unwrap().1.unwrap(), "note\n");
        assert!(split("1\n---\n---\n2").is_err());
    }

    proptest! {
        #![proptest_config(end_to_end::seeded())]

        #[test]
        fn both_parts_come_back_as_they_were(input in "(([0-9#é][0-9 #-]{0,5})?\n){1,4}", answer in "([0-9 é]{0,5}\n){0,4}") {
            let expected = (input.clone(), Some(answer.clone()));
            prop_assert_eq!(&split(&format!("{input}---\n{answer}")).unwrap(), &expected);
            prop_assert_eq!(&split(&format!("Input\n{input}Output\n{answer}")).unwrap(), &expected);
        }
    }
}
