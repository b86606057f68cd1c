//! HTML from the archive, the Arena or Greed, as text.

use anyhow::{ensure, Result};
use ego_tree::iter::Edge;
use scraper::{Html, Node};

/// A statement has a few thousand.
const MAX_TAGS: usize = 20_000;
/// The time to parse a tag grows with how deep it stands.
const MAX_NESTING: usize = 500;
/// These have no end tag, or need none, as the next of their kind ends them.
const NEVER_NESTED: &str = "area base br col embed hr img input link meta param source wbr \
    p li dd dt td th tr tbody thead tfoot option";
const INLINE: [&str; 13] =
    ["a", "b", "code", "em", "font", "i", "strong", "sub", "sup", "tt", "type", "u", "wbr"];
const HIDDEN: [&str; 4] = ["head", "script", "style", "title"];
/// Greed's captions, argument names and explanations.
const HIDDEN_IN_GREED: [&str; 3] = ["tag", "name", "testcase-annotation"];

/// Every block is set on lines of its own. White space is kept as it is, as it may be in a string.
pub fn to_text(html: &str) -> Result<String> {
    ensure!(
        html.matches('<').count() <= MAX_TAGS,
        "over the limit of {MAX_TAGS} tags for a statement"
    );
    ensure!(!nests_too_deep(html), "over the limit of {MAX_NESTING} tags within each other");
    let document = Html::parse_document(html);
    let (mut text, mut hidden, mut examples) = (String::new(), None, 0);
    for edge in document.tree.root().traverse() {
        let (Edge::Open(node) | Edge::Close(node)) = edge;
        let opens = matches!(edge, Edge::Open(_));
        let is = |class| {
            opens
                && node
                    .value()
                    .as_element()
                    .is_some_and(|element| element.classes().any(|other| other == class))
        };
        // An explanation that leaves a tag open must not take the later examples with it.
        hidden = hidden.filter(|_| !is("testcase"));
        match node.value() {
            _ if hidden.is_some() => hidden = hidden.filter(|&id| id != node.id()),
            Node::Text(words) if opens => text += words,
            Node::Element(element) => {
                if HIDDEN.contains(&element.name())
                    || examples > 0 && HIDDEN_IN_GREED.into_iter().any(is)
                {
                    hidden = opens.then(|| node.id());
                } else if is("testcase") {
                    // Greed leaves the numbering to its style sheet.
                    text += &format!(
                        "\n{}{examples})\n",
                        if examples == 0 { "Examples\n" } else { "" }
                    );
                    examples += 1;
                } else if !INLINE.contains(&element.name()) {
                    text.push('\n');
                }
            }
            _ => {}
        }
    }
    Ok(text)
}

/// An end tag counts only if it matches the last open tag, as a parser may ignore any other.
fn nests_too_deep(html: &str) -> bool {
    let mut open = Vec::new();
    for tag in html.split('<').skip(1) {
        let rest = tag.strip_prefix('/').unwrap_or(tag);
        let name = rest.split(|c: char| c.is_whitespace() || c == '>' || c == '/').next();
        let name = name.unwrap_or_default().to_ascii_lowercase();
        if !name.starts_with(|c: char| c.is_ascii_alphabetic())
            || NEVER_NESTED.split_whitespace().any(|known| known == name)
        {
            continue;
        }
        if tag.starts_with('/') {
            open.pop_if(|last| *last == name);
        } else {
            open.push(name);
        }
        if open.len() > MAX_NESTING {
            return true;
        }
    }
    false
}
