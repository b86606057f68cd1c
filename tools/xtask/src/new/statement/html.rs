//! HTML from the archive, the Arena or Greed, as text.

use anyhow::{ensure, Result};
use ego_tree::iter::Edge;
use scraper::{Html, Node};

/// A statement has a few thousand. Parsing time can grow with the square of this.
const MAX_TAGS: usize = 20_000;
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
