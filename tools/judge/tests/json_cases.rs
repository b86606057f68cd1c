//! Cases as LeetCode writes them.

use judge::cases::{file, Expected};
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use text::compare::{values, AnyOrder, Rules};
use text::literal::{Notation, Reader, Signature, Type, Value};

fn json(params: Vec<Type>, returns: Type) -> Signature {
    Signature { params, returns, notation: Notation::Json }
}

fn signature() -> Signature {
    json(vec![Type::INT, Type::Char.array().array(), Type::Text], Type::LONG)
}

/// Each case on a line: its label, and its canonical arguments and answer.
fn read(text: &str, signature: &Signature) -> Result<Vec<String>, String> {
    let line = |entry: file::Entry| {
        let answer = match &entry.expected {
            Expected::Answer(data) => String::from_utf8(data.bytes().unwrap().into()).unwrap(),
            other => format!("{other:?}"),
        };
        format!("{}: {}-> {answer}", entry.label, entry.input.replace('\n', " "))
    };
    let entries = file::parse(text, signature).map_err(|fault| fault.cause)?;
    Ok(entries.into_iter().map(line).collect())
}

fn value(text: &str, of: &Type) -> Result<Value, String> {
    Reader::in_notation(text, Notation::Json).value(of).map_err(|fault| fault.cause)
}

#[test]
fn every_form_of_a_case_reads_the_same() {
    let failed = "Input\nn =\n2\ngrid =\n[[\"X\",\"#\"]]\ns =\n\"a = b\"\n";
    for text in [
        "Input: n = 2, grid = [[\"X\",\"#\"]], s = \"a = b\"\nOutput: 8\nExplanation: these\n1, [[\"X\"]], \"a\"\nare not a case.".to_string(),
        "Input: n = 2, grid = [\n  [\"X\", \"#\"]\n], s = \"a\u{a0}= b\"\n\nOutput: 8.\n".into(),
        "**Input:** 2, [['X','#']], “a = b”\n**Output:** 8".into(),
        "输入：n = 2，grid = [[\"X\"，\"#\"]]，s = \"a = b\"\n输出：8。\n解释：二的立方。".into(),
        "Input:\n2\n[[\"X\",\"#\"]]\n\"a = b\"\nOutput:\n7\nExpected Output:\n8".into(),
        format!("{failed}Use Testcase\nStdout\nn is 2\n7\nOutput\n7\nExpected\n8\n"),
        format!("{failed}Output\n[1,2,...\nStdout\n9\nExpected\n8\n"),
        format!("{failed}Output\nExpected\n8\n"),
        "输入\nn =\n2\ngrid =\n[[\"X\",\"#\"]]\ns =\n\"a = b\"\n添加到测试用例\n输出\n7\n预期结果\n8".into(),
    ] {
        let case = |label| format!("{label}: 2 {{{{'X', '#'}}}} \"a = b\" -> 8");
        assert_eq!(read(&text, &signature()), Ok(vec![case("line-1")]), "{text}");
        assert_eq!(read(&format!("one)\n{text}"), &signature()), Ok(vec![case("one")]), "{text}");
        let twice = read(&format!("Example 1:\n{text}\nExample 2:\n{text}"), &signature());
        assert_eq!(twice.map(|cases| cases.len()), Ok(2), "{text}");
    }
}

#[test]
fn no_case_is_skipped_and_no_wrong_answer_is_taken_for_the_right_one() {
    let one = json(vec![Type::INT], Type::INT);
    for (text, cause) in [
        ("Input\nn =\n2\nOutput\n7", "how the site shows your own answer"),
        ("Input: n = 2", "expected `Output:` or `Expected` after 1 argument(s)"),
        ("Input: n = 2, k = 3\nOutput: 1", "after 1 argument(s), found `k = 3`"),
        ("Input:\nOutput: 1", "0 of the method's 1 arguments"),
        ("Input: n = 2\nOutput: 1 or 2", "expected the end of the line"),
        ("Input: n = 0101\nOutput: 1", "expected i32, found `0101`"),
        ("Input: n = 2\nOutput: 1\n\nn = 3\nOutput: 2", "reads as another case"),
        ("Input: n = 2\nOutput: 1\n\n3\nExpected\n2", "reads as a second answer"),
        ("Input: n = 2\nOutput: 1\nExpected 3", "reads as a second answer"),
        ("Input: n = 2\nOutput: 1\n期望答案：3", "reads as a second answer"),
        ("Input: n = 2\nOutput: 1\nbig) Input: n = 3 Output: 4", "reads as another case"),
        ("Input: n = 2\nOutput: 1\nExplanation: Odd.\nn = 3\n4", "reads as another case"),
        ("Input: n = 2\nStdout\nhi\nInput: n = 3\nOutput: 4", "expected `Output:` or `Expected`"),
    ] {
        let error = read(text, &one).unwrap_err();
        assert!(error.contains(cause), "{text}: {error}");
    }
    let explained = "Input: 4\nOutput: 5\nExplanation: The ways are\n1 1 1 1\n- 2 2\nExpected is 5.\n# Input: 3";
    assert_eq!(read(explained, &one).unwrap(), ["line-1: 4 -> 5"]);
    assert_eq!(read("Input: 2\nOutput: no-answer", &one).unwrap(), ["line-1: 2 -> Unchecked"]);
}

#[test]
fn a_case_or_an_answer_in_any_dress_is_never_passed_over() {
    let one = json(vec![Type::INT], Type::INT);
    let cases = [
        "> Input: n = 4\n> Output: 9",
        "> Input\n> n =\n> 4\n> Expected\n> 9",
        "- **Input**: n = 4\n- **Output**: 9",
        "`Input: n = 4`\n`Output: 9`",
        "Example 2: Input: n = 4\n9",
        "Example 2: Input: n = 4 -> Output: 9",
        "Input n = 4\nOutput 9",
        "输入 n = 4\n输出 9",
        "Expected 9",
    ];
    let explained = cases.map(|case| format!("Explanation: Odd.\n{case}"));
    let answers = ["Answer: 9", "Right answer: 9", "答案：9", "**Expected** 9"];
    for later in cases.into_iter().chain(answers).chain(explained.iter().map(String::as_str)) {
        let error = read(&format!("Input: n = 2\nOutput: 3\n{later}"), &one).unwrap_err();
        assert!(error.contains("reads as a"), "{later}: {error}");
    }
}

#[test]
fn topcoders_cases_keep_their_meaning() {
    let text = "0)\n\"a\\nb\"\nReturns: 1\nInput: s = \"c\"\nOutput: is not reached";
    assert_eq!(
        read(text, &Signature::new(vec![Type::Text], Type::INT)).unwrap(),
        ["0: \"anb\" -> 1"]
    );
}

#[test]
fn strings_have_the_escapes_of_json() {
    let read = value(r#""a\n\t\\\/\"\u00e9\ud83d\ude00""#, &Type::Text);
    assert_eq!(read, Ok(Value::Text("a\n\t\\/\"é😀".into())));
    for unknown in [r#""\d""#, r#""\u12""#, r#""\ud83d""#] {
        assert!(value(unknown, &Type::Text).unwrap_err().contains("is not an escape of JSON"));
    }
    assert!(value(r#""ab""#, &Type::Char).is_err());
}

#[test]
fn only_the_arrays_that_are_free_may_be_in_another_order() {
    let of = Type::INT.array().array();
    let accepting = |answer: &str| {
        let orders = [AnyOrder::None, AnyOrder::Outer, AnyOrder::Inner, AnyOrder::Both];
        orders.map(|any_order| {
            let [expected, actual] =
                ["[[1,-2],[1,-2],[3]]", answer].map(|it| value(it, &of).unwrap());
            values(expected, actual, Rules { any_order, ..Rules::default() }, Notation::Json)
                .is_none()
        })
    };
    assert_eq!(accepting("[[1,-2],[3],[1,-2]]"), [false, true, false, true]);
    assert_eq!(accepting("[[-2,1],[1,-2],[3]]"), [false, false, true, true]);
    assert_eq!(accepting("[[3],[-2,1],[1,-2]]"), [false, false, false, true]);
    for wrong in ["[[1,-2],[3],[3]]", "[[1,-2],[3]]", "[[1,2],[1,-2],[3]]", "[[1,1],[-2,-2],[3]]"] {
        assert_eq!(accepting(wrong), [false; 4], "{wrong}");
    }
}

#[test]
fn a_judges_error_for_doubles_does_not_grow_with_them() {
    let rules = Rules { float_error: 1e-5, ..Rules::default() };
    let same = |a, b| values(Value::Double(a), Value::Double(b), rules, Notation::Json).is_none();
    assert!(same(0.66667, 2.0 / 3.0) && same(1e15, 1e15 + 1.0));
    assert!(!same(0.66667, 0.66669) && !same(1000.0, 1000.001) && !same(1.0, f64::NAN));
}

proptest! {
    #![proptest_config(end_to_end::seeded())]

    #[test]
    fn a_case_that_is_written_is_read_back(
        n: i32,
        row: Vec<char>,
        text in "(?s)([\"\\\\\n\r\u{a0}#=,\\]n]|.){0,12}",
        answer: i64,
    ) {
        let grid = Value::Array(vec![Value::Array(row.into_iter().map(Value::Char).collect())]);
        let (input, signature) = (format!("{n}\n{grid}\n{}\n", Value::Text(text)), signature());
        let case = file::spell("0", &signature.spell_input(&input), &answer.to_string(), Notation::Json);
        prop_assert_eq!(&file::parse(&case, &signature).unwrap()[0].input, &input);
        prop_assert_eq!(case.lines().count(), 5);
    }

    #[test]
    fn any_text_gives_answered_cases_or_an_error_within_it(
        text in "(Input:|输入：|Output:?|Expected|Stdout|n =|1\\)|[12]|[\n, #\"\\\\é]|\n){0,24}",
    ) {
        match file::parse(&text, &json(vec![Type::INT], Type::INT)) {
            Ok(entries) => prop_assert!(entries.len() <= text.matches("Output").count() + text.matches("Expected").count()),
            Err(fault) => prop_assert!(text.is_char_boundary(fault.offset)),
        }
    }
}
