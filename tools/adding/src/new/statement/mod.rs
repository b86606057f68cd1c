//! Reads a TopCoder statement. Each saved form is first brought to the text that the Arena shows,
//! so that there is one reader of definitions and one of examples.

mod definition;
mod examples;
mod html;
mod limits;
mod markdown;
mod plain;
mod signature;

pub use signature::{identifier, MAX_NESTING, MAX_PARAMS};

use super::draft::{Draft, Shape};
use super::regex;
use anyhow::{bail, Result};
use definition::Definition;

/// A class and its signature, given on the command line.
pub fn blank(class: &str, signature: &str) -> Result<Draft> {
    let method = signature::method(signature, None)?;
    Ok(Draft::new(identifier(class)?, Shape::Class { method, examples: Vec::new() }))
}

/// Whether a text has the last label of a Definition section.
pub fn has_signature(text: &str) -> bool {
    regex!(r"Method\W+[Ss]ignature").is_match(text)
}

/// The problem in a statement. `given` stands in for its Definition section.
pub fn read(text: &str, given: Option<&Draft>) -> Result<Draft> {
    let is_markdown = regex!(r"(?m)^#+ Example \d+\s+#+ Input|\*Method signature\*").is_match(text);
    let is_html = text.trim_start().starts_with('<')
        || regex!(r"(?i)signature:?\s*</(td|span)>").is_match(text);
    let text = if is_markdown {
        markdown::to_text(text)
    } else if is_html {
        html::to_text(text)?.replace('\u{a0}', " ")
    } else {
        plain::undecorate(text)
    };

    let (mut draft, end) = match (Definition::find(&text), given) {
        (found, Some(given)) => (given.clone(), found.ok().flatten().map_or(0, |found| found.end)),
        (found, None) => match found? {
            Some(Definition { class, method, end }) => (Draft::new(class, Shape::Class { method, examples: Vec::new() }), end),
            None => bail!(
                "the statement has no Definition section, so its class and signature are unknown. \
                 Give them with it:\n    just new STATEMENT --class NAME --signature 'int method(int[] a, String s)'"
            ),
        },
    };
    draft.settings.limits = limits::read(&text[end..])?;
    if let Shape::Class { method, examples } = &mut draft.shape {
        (*examples, draft.notes) = examples::read(&text[end..], method, usize::from(is_markdown));
    }
    Ok(draft)
}
