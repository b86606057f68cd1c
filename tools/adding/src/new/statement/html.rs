//! HTML from the archive, the Arena or Greed, as text.

use anyhow::{ensure, Result};
use ego_tree::iter::Edge;
use html5ever::tendril::TendrilSink;
use scraper::{Html, HtmlTreeSink, Node};

/// A statement has a few thousand.
const MAX_TAGS: usize = 20_000;
/// The time to parse a tag grows with how deep it stands.
const MAX_NESTING: usize = 500;
/// The nesting is checked after so many bytes, which cannot add much to it.
const CHUNK_BYTES: usize = 1024;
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
    let document = parse(html)?;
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

fn parse(html: &str) -> Result<Html> {
    let sink = HtmlTreeSink::new(Html::new_document());
    let mut parser = html5ever::parse_document(sink, Default::default()).from_utf8();
    for chunk in html.as_bytes().chunks(CHUNK_BYTES) {
        parser.process(chunk.into());
        let document = parser.inner_sink.tokenizer.sink.sink.0.borrow();
        let newest = document.tree.nodes().next_back();
        ensure!(
            newest.is_none_or(|node| node.ancestors().count() <= MAX_NESTING),
            "over the limit of {MAX_NESTING} tags within each other"
        );
    }
    Ok(parser.finish())
}
