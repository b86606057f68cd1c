//! Writes the same code in fewer bytes.

use super::tokens::{group, is_punct};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::ops::Range;

/// Lines are broken after this many bytes, as some submission forms choke on very long ones.
const LINE: usize = 800;
const INDENT: &str = "    ";
/// The pairs of marks that make or end one token, or start a comment.
const JOINED: [&str; 24] = [
    ".=", "::", "->", "=>", "<-", "==", "!=", "<=", ">=", "<<", ">>", "&&", "||", "+=", "-=", "*=",
    "/=", "%=", "^=", "&=", "|=", "//", "/*", "*/",
];

/// Code without needless spaces or attributes. Text that is not Rust comes back unchanged.
pub fn compact(code: &str) -> String {
    let Some(spans) = token_spans(code) else { return code.to_string() };
    let (mut result, mut line_start, mut previous) = (String::new(), 0, 0..0);
    for span in spans {
        let (before, token) = (&code[previous.clone()], &code[span.clone()]);
        if result.len() - line_start > LINE && matches!(before, ";" | "," | "{" | "}") {
            result.push('\n');
            line_start = result.len();
        } else if previous.end < span.start && would_merge(before, token) {
            result.push(' ');
        }
        result += token;
        previous = span;
    }
    result
}

/// Code indented by tabs. Only the gaps between tokens change, so no string does.
pub fn with_tabs(code: &str) -> String {
    let Some(spans) = token_spans(code) else { return code.to_string() };
    let (mut result, mut copied) = (String::new(), 0);
    for span in spans {
        let (start, end) = (span.start.max(copied), span.end.max(copied));
        result += &code[copied..start].replace(INDENT, "\t");
        result += &code[start..end];
        copied = end;
    }
    result + &code[copied..]
}

/// Code with no comments and no blank lines.
pub fn without_comments(code: &str) -> String {
    let Some(spans) = spans_but(code, |_| false) else { return code.to_string() };
    let (mut result, mut copied) = (String::new(), 0);
    for span in spans {
        let (start, end) = (span.start.max(copied), span.end.max(copied));
        let gap = &code[copied..start];
        match gap.rsplit_once('\n') {
            _ if result.is_empty() => {}
            Some((_, last)) => result.extend(["\n", &last[..last.len() - last.trim_start().len()]]),
            None if !gap.is_empty() => result.push(' '),
            None => {}
        }
        result += &code[start..end];
        copied = end;
    }
    result
}

/// Where each token that matters stands, or `None` if the text is not Rust.
fn token_spans(code: &str) -> Option<Vec<Range<usize>>> {
    spans_but(code, is_dispensable_attribute)
}

/// Tells whether the tokens start with an attribute to leave out.
type Filter = fn(&[TokenTree]) -> bool;

fn spans_but(code: &str, is_left_out: Filter) -> Option<Vec<Range<usize>>> {
    let mut spans = Vec::new();
    flatten(code.parse().ok()?, is_left_out, &mut spans);
    Some(spans)
}

fn flatten(stream: TokenStream, is_left_out: Filter, spans: &mut Vec<Range<usize>>) {
    let tokens = Vec::from_iter(stream);
    let mut rest = &tokens[..];
    while let Some((token, later)) = rest.split_first() {
        if is_left_out(rest) {
            rest = &rest[2..];
            continue;
        }
        rest = later;
        match token {
            TokenTree::Group(group) if group.delimiter() != Delimiter::None => {
                spans.push(group.span_open().byte_range());
                flatten(group.stream(), is_left_out, spans);
                spans.push(group.span_close().byte_range());
            }
            _ => spans.push(token.span().byte_range()),
        }
    }
}

/// `#[inline]` does next to nothing within one crate, `#[track_caller]` only picks the line that a panic
/// names, and no judge runs clippy.
fn is_dispensable_attribute(tokens: &[TokenTree]) -> bool {
    let attribute =
        group(tokens.get(1), Delimiter::Bracket).filter(|_| is_punct(tokens.first(), '#'));
    let Some(text) = attribute.map(|attribute| attribute.stream().to_string().replace(' ', ""))
    else {
        return false;
    };
    text == "inline"
        || text == "track_caller"
        || text.starts_with("allow(clippy::") && !text.contains(',')
}

/// Whether two tokens that stood apart could be read differently side by side.
fn would_merge(before: &str, after: &str) -> bool {
    let (Some(last), Some(first)) = (before.chars().next_back(), after.chars().next()) else {
        return false;
    };
    let is_bracket = |c| "()[]{},;".contains(c);
    let is_operator = |c| "+-*/%^!&|<>=@:?".contains(c);
    let is_method = first == '.' && !before.starts_with(|c: char| c.is_ascii_digit() || c == '.');
    if (is_operator(last) || last == '.') && is_operator(first) {
        return JOINED.contains(&format!("{last}{first}").as_str());
    }
    !(is_bracket(last) || is_bracket(first) || is_method || is_operator(last) != is_operator(first))
}

#[cfg(test)]
mod tests {
    use super::{compact, with_tabs, without_comments};

    #[test]
    fn comments_and_blank_lines_go_and_the_lines_of_code_stay() {
        let code = "// a\n{ // b\n\n    #[inline]\n    /* c */ x/**/y(\"\n\n// d\")\n}";
        assert_eq!(without_comments(code), "{\n    #[inline]\n    x y(\"\n\n// d\")\n}");
    }

    #[test]
    fn tabs_stay_out_of_strings() {
        assert_eq!(with_tabs("{\n    // a\n    \"\n    b\"\n}"), "{\n\t// a\n\t\"\n    b\"\n}");
    }

    #[test]
    fn drops_only_the_spaces_that_mean_nothing() {
        assert_eq!(
            compact("fn f(a: u8) -> u8 { // why\n a\n .pow(2) + 1 }"),
            "fn f(a:u8)->u8{a.pow(2)+1}"
        );
        assert_eq!(
            compact("#[inline] #[track_caller] #[inline(never)] fn f(a: &u8) -> &u8"),
            "#[inline(never)]fn f(a:&u8)->&u8"
        );
        assert_eq!(compact("1 .. => 2"), "1 .. =>2");
        assert_eq!(compact("a < -b && & & c / *p; x.0 .1"), "a< -b&& & &c/ *p;x.0 .1");
        assert_eq!(
            compact("r \"a  // b\" b 'c' &'a mut T: ::U"),
            "r \"a  // b\" b 'c'&'a mut T: ::U"
        );
    }
}
