//! A class's case as LeetCode shows it: as an example, or as a test that failed.
//!
//! ```text
//! Input: n = 2, edges = [[0,1]]        Input
//! Output: 8                            n =
//!                                      2
//!                                      edges =
//!                                      [[0,1]]
//!                                      Output
//!                                      7
//!                                      Expected
//!                                      8
//! ```

use super::labels::{header, SEPARATOR};
use super::{Data, Expected};
use text::literal::{is_space, Fault, Notation, Reader, Signature, Type, Value};

/// What the text after a label is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Input,
    /// The right answer in an example, and the solution's own in a test that failed.
    Output,
    Expected,
    /// What the solution printed.
    Printed,
    /// Nothing: the label is a button's.
    Button,
    Explanation,
}

const LABELS: [(&str, Part); 20] = [
    ("input", Part::Input),
    ("输入", Part::Input),
    ("last executed input", Part::Input),
    ("最后执行的输入", Part::Input),
    ("output", Part::Output),
    ("输出", Part::Output),
    ("expected", Part::Expected),
    ("expected output", Part::Expected),
    ("expected answer", Part::Expected),
    ("预期", Part::Expected),
    ("预期结果", Part::Expected),
    ("预期输出", Part::Expected),
    ("returns", Part::Expected),
    ("stdout", Part::Printed),
    ("标准输出", Part::Printed),
    ("use testcase", Part::Button),
    ("open testcase", Part::Button),
    ("添加到测试用例", Part::Button),
    ("explanation", Part::Explanation),
    ("解释", Part::Explanation),
];
/// How a line starts that may give the right answer, though it has none of the labels.
const HINTS_OF_AN_ANSWER: [&str; 8] =
    ["expect", "correct", "answer", "right answer", "预期", "期望", "正确", "答案"];
const COLONS: [char; 2] = [':', '：'];
const COMMAS: [char; 2] = [',', '，'];
/// What may close the sentence that an answer ends.
const FULL_STOPS: [char; 2] = ['.', '。'];

/// A word that has a colon after it, or stands alone on its line.
#[derive(Clone, Copy)]
pub struct Label {
    pub part: Part,
    pub has_colon: bool,
    /// In bytes, with the colon.
    length: usize,
}

impl Label {
    /// The label that a line starts with. Markdown may have set it in bold.
    pub fn starting(line: &str) -> Option<Self> {
        let is_padding = |c: char| is_space(c) || c == '*';
        let text = line.trim_start_matches(is_padding);
        LABELS.into_iter().find_map(|(word, part)| {
            text.get(..word.len()).filter(|start| start.eq_ignore_ascii_case(word))?;
            let rest = text[word.len()..].trim_start_matches(is_padding);
            let (has_colon, rest) = match rest.strip_prefix(COLONS) {
                Some(rest) => (true, rest.strip_prefix("**").unwrap_or(rest)),
                None => (false, rest),
            };
            (has_colon || rest.is_empty()).then(|| Self {
                part,
                has_colon,
                length: line.len() - rest.len(),
            })
        })
    }
}

/// The part whose label is next, after any white space.
pub fn next_part(reader: &mut Reader) -> Option<Part> {
    reader.skip_space();
    Label::starting(reader.line()).map(|label| label.part)
}

/// Takes the next label if it is of this part.
fn take_label(reader: &mut Reader, part: Part) -> Option<Label> {
    reader.skip_space();
    let label = Label::starting(reader.line()).filter(|label| label.part == part)?;
    reader.advance(label.length);
    Some(label)
}

/// Reads the arguments, after their label if they have one. Each may have a name, which need not be the
/// method's own, so they are matched by position.
pub fn arguments(reader: &mut Reader, signature: &Signature) -> Result<Vec<Value>, Fault> {
    take_label(reader, Part::Input);
    take_label(reader, Part::Button);
    let (mut values, count) = (Vec::new(), signature.params.len());
    for (index, param) in signature.params.iter().enumerate() {
        if next_part(reader).is_some() || reader.rest().is_empty() {
            return Err(
                reader.fault(format!("the input has {index} of the method's {count} arguments"))
            );
        }
        skip_name(reader);
        let value = reader.value(param);
        values.push(value.map_err(|fault| fault.within(&format!("argument {}:", index + 1)))?);
        reader.skip_space();
        reader.eat(&COMMAS);
    }
    take_label(reader, Part::Button);
    Ok(values)
}

fn skip_name(reader: &mut Reader) {
    let text = reader.rest();
    let after_name = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let value = after_name.trim_start_matches(is_space).strip_prefix('=');
    if let Some(value) = value.filter(|_| text.starts_with(|c: char| c.is_ascii_alphabetic())) {
        reader.advance(text.len() - value.len());
    }
}

/// The canonical input and the answer of a case in a file. The reader is at its header or its input.
pub(super) fn stored_case(
    reader: &mut Reader,
    signature: &Signature,
) -> Result<(String, Expected), Fault> {
    if header(reader.line()).is_some() {
        reader.skip_line();
    }
    let input = canonical(&arguments(reader, signature)?);
    if !find_answer(reader)? {
        let count = signature.params.len();
        return Err(reader.expected(format!("`Output:` or `Expected` after {count} argument(s)")));
    }
    Ok((input, expected(reader, signature)?))
}

/// The same of a case that is typed or pasted, with whatever the site shows above its input. Its answer
/// needs no label, and is passed over unless it is wanted.
pub(super) fn typed_case(
    reader: &mut Reader,
    signature: &Signature,
    wants_answer: bool,
) -> Result<(String, Expected), Fault> {
    let mut labelled = reader.clone();
    while next_part(&mut labelled).is_none() && !labelled.rest().is_empty() {
        labelled.skip_line();
    }
    if next_part(&mut labelled) == Some(Part::Input) {
        *reader = labelled;
    }
    let input = canonical(&arguments(reader, signature)?);
    if !wants_answer {
        if next_part(reader).is_some() {
            while next_part(reader) != Some(Part::Input) && !reader.rest().is_empty() {
                reader.skip_line();
            }
        }
        return Ok((input, Expected::Unchecked));
    }
    if !find_answer(reader)? && reader.rest().starts_with(SEPARATOR) {
        reader.advance(SEPARATOR.len());
    }
    if reader.rest().is_empty() {
        return Err(
            reader.fault("there is no answer: put `Output:` before it, or give --no-answer")
        );
    }
    Ok((input, expected(reader, signature)?))
}

fn canonical(arguments: &[Value]) -> String {
    arguments.iter().map(|value| format!("{value}\n")).collect()
}

/// Takes the answer and its explanation.
fn expected(reader: &mut Reader, signature: &Signature) -> Result<Expected, Fault> {
    let expected = match Expected::take_mark(reader) {
        Some(marked) => marked,
        None => {
            Expected::Answer(Data::Held(answer(reader, &signature.returns)?.to_string().into()))
        }
    };
    let mut next = reader.clone();
    if next_part(&mut next).is_none() && header(next.line()).is_none() {
        let line = next.line().to_lowercase();
        let is_hinted = HINTS_OF_AN_ANSWER.iter().any(|hint| undecorated(&line).starts_with(hint));
        if is_hinted || answer(&mut next.clone(), &signature.returns).is_ok() {
            return Err(next.fault(
                "this reads as a second answer; put `Output:` before your own and `Expected:` before the \
                 right one, or `#` before an explanation",
            ));
        }
    }
    skip_explanation(reader, signature);
    Ok(expected)
}

/// Whether the text from this line on is a case or a labelled part of one, whatever form it has lost.
pub(super) fn starts_a_case(reader: &Reader, signature: &Signature) -> bool {
    let mut reader = reader.clone();
    reader.skip_space();
    let line = undecorated(reader.line());
    Label::starting(line)
        .is_some_and(|label| matches!(label.part, Part::Input | Part::Output | Part::Expected))
        || is_an_answer_without_its_colon(line, &signature.returns)
        || has_an_input_in_its_line(reader.clone(), signature)
        || is_a_case_without_labels(reader, signature)
}

/// A line without what Markdown puts around a quotation, an item of a list or code.
fn undecorated(line: &str) -> &str {
    let is_decoration = |c: char| is_space(c) || ['>', '-', '*', '`'].contains(&c);
    line.trim_matches(is_decoration)
}

/// Such as `Expected 9`.
fn is_an_answer_without_its_colon(line: &str, of: &Type) -> bool {
    let line = line.to_ascii_lowercase();
    let labels = LABELS.iter().filter(|(_, part)| matches!(part, Part::Output | Part::Expected));
    let mut values = labels.filter_map(|(word, _)| line.strip_prefix(word));
    values.any(|value| answer(&mut Reader::in_notation(value, Notation::Json), of).is_ok())
}

/// Such as `Example 2: Input: n = 4`.
fn has_an_input_in_its_line(mut reader: Reader, signature: &Signature) -> bool {
    let line = reader.line().to_ascii_lowercase();
    let Some(start) = ["input:", "输入:", "输入："].iter().find_map(|label| line.find(label))
    else {
        return false;
    };
    reader.advance(start);
    arguments(&mut reader, signature).is_ok()
}

/// Arguments, and an answer that starts a line. Values that share a line are what explanations are made of.
fn is_a_case_without_labels(mut reader: Reader, signature: &Signature) -> bool {
    let text = reader.rest();
    if arguments(&mut reader, signature).is_err() {
        return false;
    }
    let before_answer = &text[..text.len() - reader.rest().len()];
    let starts_a_line = before_answer.chars().rev().take_while(|&c| is_space(c)).any(|c| c == '\n');
    starts_a_line && answer(&mut reader, &signature.returns).is_ok()
}

/// Moves to the end of an explanation that has its label. It may list values in any way short of a case.
fn skip_explanation(reader: &mut Reader, signature: &Signature) {
    let mut ahead = reader.clone();
    if take_label(&mut ahead, Part::Explanation).is_none() {
        return;
    }
    loop {
        ahead.advance(ahead.line().len());
        *reader = ahead.clone();
        ahead.skip_space();
        if ahead.rest().is_empty()
            || header(ahead.line()).is_some()
            || starts_a_case(&ahead, signature)
        {
            return;
        }
    }
}

/// Moves from the end of the arguments to the right answer, and tells whether a label marks one.
pub fn find_answer(reader: &mut Reader) -> Result<bool, Fault> {
    skip_printed(reader);
    let Some(output) = take_label(reader, Part::Output) else {
        return Ok(take_label(reader, Part::Expected).is_some());
    };
    let mut later = reader.clone();
    if next_part(&mut later).is_none() {
        later.skip_line();
    }
    skip_printed(&mut later);
    if take_label(&mut later, Part::Expected).is_some() {
        *reader = later;
    } else if !output.has_colon {
        return Err(reader.fault(
            "`Output` alone on its line is how the site shows your own answer; paste `Expected` too, \
             or write `Output:` if it is the right one",
        ));
    }
    Ok(true)
}

fn skip_printed(reader: &mut Reader) {
    if take_label(reader, Part::Printed).is_some() {
        while next_part(reader).is_none()
            && header(reader.line()).is_none()
            && !reader.rest().is_empty()
        {
            reader.skip_line();
        }
    }
}

/// Reads an answer, which only a full stop or its explanation may follow on its line.
pub fn answer(reader: &mut Reader, of: &Type) -> Result<Value, Fault> {
    let value = reader.value(of).map_err(|fault| fault.within("the answer:"))?;
    reader.eat(&FULL_STOPS);
    let rest = reader.line().trim_matches(is_space);
    let is_explained = Label::starting(rest).is_some_and(|label| label.part == Part::Explanation);
    if rest.is_empty() || rest.starts_with('#') || is_explained {
        return Ok(value);
    }
    Err(reader.expected("the end of the line after the answer"))
}
