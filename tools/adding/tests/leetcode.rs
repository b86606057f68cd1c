//! A LeetCode page with its stub, in each language and order.

use adding::new::draft::Draft;
use adding::new::parse;
use adding::new::preview::to_json;
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use serde_json::json;
use text::compare::AnyOrder;

const ENGLISH: &str = include_str!("fixtures/leetcode/english.txt");
const CHINESE: &str = include_str!("fixtures/leetcode/chinese.txt");
const SIGNATURE: &str =
    "fn lit_share2d(grid: Vec<Vec<char>>, word: String, limit: i64) -> Vec<f64>";

fn stub(signature: &str) -> String {
    format!("impl Solution {{\n    pub {signature} {{\n        \n    }}\n}}")
}

fn read(text: &str) -> Result<Draft, String> {
    let drafts = parse(text.as_bytes(), None).map_err(|error| format!("{error:#}"));
    Ok(drafts?.remove(0))
}

#[test]
fn either_language_and_either_order_read_the_same() {
    let expected = json!({
        "class": "Solution",
        "method": "lit_share2d",
        "params": [["grid", "Vec<Vec<char>>"], ["word", "String"], ["limit", "i64"]],
        "returns": "Vec<f64>",
        "examples": [
            { "args": [r#"[["X","Y","X"]]"#, r#""X\\ \"Z\"""#, "5000000000"], "expected": "[0.66667]" },
            { "args": [r#"[["A"],["B"]]"#, r#""""#, "-1"], "expected": "[0.0,0.0]" },
        ],
    });
    let plain = stub(SIGNATURE);
    let numbered =
        String::from_iter((1..).zip(plain.lines()).map(|(n, line)| format!("{n}{line}\n")));
    let begun = plain.replace("        \n", "fn helper(a: &mut u8) {}\n vec![]\n");
    for (page, name) in [(ENGLISH, "count-lit-lamps"), (CHINESE, "liang-de-deng")] {
        for stub in [&plain, &numbered, &begun] {
            for text in [
                format!("{page}{stub}"),
                format!("{stub}\n{page}"),
                format!("{}{stub}", page.trim_end()),
            ] {
                for text in [text.replace('\n', "\r\n"), text.replace(' ', "\u{a0}"), text] {
                    let draft = read(&text).unwrap();
                    assert_eq!(to_json(&draft), expected, "{text}");
                    assert_eq!((draft.name.as_deref(), draft.notes), (Some(name), vec![]));
                    assert_eq!(draft.settings.stub.as_deref(), Some(SIGNATURE));
                }
            }
        }
    }
}

#[test]
fn without_a_title_the_method_gives_the_name_and_no_prose_does() {
    let draft =
        read(&(ENGLISH[ENGLISH.find("A hall").unwrap()..].to_string() + &stub(SIGNATURE))).unwrap();
    assert_eq!((draft.name.as_deref(), draft.origin), (Some("lit-share2d"), None));
}

#[test]
fn an_example_that_is_not_whole_is_named() {
    for (old, new, note) in [
        (
            ", limit = -1",
            "",
            "example 2 is left out: line 29: the input has 2 of the method's 3 arguments",
        ),
        (
            "[0.66667]",
            "[0.66667] or [1]",
            "example 1 is left out: line 17: expected the end of the line",
        ),
        (
            "Input: lampGrid = [\n",
            "Given: lampGrid = [\n",
            "example 2 is left out: line 23: it has no `Input:`",
        ),
    ] {
        let draft = read(&(ENGLISH.replace(old, new) + &stub(SIGNATURE))).unwrap();
        assert_eq!(to_json(&draft)["examples"].as_array().unwrap().len(), 1);
        assert!(matches!(&draft.notes[..], [only] if only.starts_with(note)), "{:?}", draft.notes);
    }
}

#[test]
fn the_result_of_a_run_is_no_example() {
    let run =
        "Test Result\nInput\ngrid =\n[]\nword =\n\"\"\nlimit =\n1\nOutput\n[9.0]\nExpected\n[]\n";
    let draft = read(&format!("{ENGLISH}{}\n{run}", stub(SIGNATURE))).unwrap();
    assert_eq!(to_json(&draft)["examples"].as_array().unwrap().len(), 2);
}

#[test]
fn a_failed_test_gives_its_expected_answer() {
    let text = format!("Input: 5\nOutput: 7\nExpected: 8\n{}", stub("fn f(n: i32) -> i32"));
    assert_eq!(
        to_json(&read(&text).unwrap())["examples"],
        json!([{ "args": ["5"], "expected": "8" }])
    );
}

#[test]
fn a_stub_that_is_not_closed_takes_no_example_with_it() {
    let text = "impl Solution {\n pub fn f(s: String) -> i32 {\n }\n1. Braces\nExample 1:\nInput: s = \"{}}\"\nOutput: 1";
    let draft = read(text).unwrap();
    assert_eq!(
        (to_json(&draft)["examples"].as_array().unwrap().len(), draft.name.as_deref()),
        (1, Some("braces"))
    );
}

#[test]
fn a_stub_of_another_shape_is_refused_by_name() {
    let commented = "// impl TreeNode {\n//   pub fn new(val: i32) -> Self {\n//   }\n// }\n";
    for (stub, shape) in [
        (
            commented.to_string() + &stub("fn f(root: Option<Rc<RefCell<TreeNode>>>) -> i32"),
            "has a tree",
        ),
        (stub("fn f(n: i32) -> Option<Box<ListNode>>"), "has a linked list"),
        (stub("fn f(nums: &mut Vec<i32>)"), "in place through `&mut`"),
        (
            "struct Lamp {}\nimpl Lamp {\n fn new() -> Self {\n}\n}".into(),
            "a class of several methods",
        ),
        (
            "impl Solution {\n fn new(n: i32) -> Self {}\n fn pick(&self) -> i32 {}\n}".into(),
            "several methods",
        ),
        ("impl Solution {\n unsafe fn f(n: i32) -> i32 {}\n}".into(), "is `unsafe`"),
        (stub("fn f(&self, n: i32) -> i32"), "takes `self`"),
        (
            stub("fn f(n: i32) -> i32") + "\n" + &stub("fn g(n: i32) -> i32"),
            "one problem at a time",
        ),
        (CHINESE.to_string() + &stub(SIGNATURE), "the examples start again"),
        ("impl Solution {\n pub fn f(n: i3".into(), "cut off"),
        ("class Solution {\n public: int f(int n) {}\n};".into(), "without its Rust stub"),
    ] {
        let error = read(&format!("{ENGLISH}{stub}")).unwrap_err();
        assert!(error.contains(shape), "{stub}: {error}");
    }
}

#[test]
fn the_order_is_free_only_where_the_page_says_so_of_the_answer() {
    let (flat, nested) = ("Vec<i32>", "Vec<Vec<i32>>");
    for (prose, returns, any_order) in [
        ("Return the lamps in any order.", flat, AnyOrder::Outer),
        ("The order of the returned lamps does not matter.", flat, AnyOrder::Outer),
        ("灯的编号可以按 任意 顺序返回。", flat, AnyOrder::Outer),
        ("返回所有的灯，顺序不限。", flat, AnyOrder::Outer),
        ("Return every tour of the lamps in any order.", nested, AnyOrder::Outer),
        ("Find the subsets that are lit. Return them in any order.", nested, AnyOrder::Both),
        ("找出亮着的子集。以任意顺序返回。", nested, AnyOrder::Both),
        ("Return the lamps in any order.", "i32", AnyOrder::None),
        ("Light the lamps in any order. Return their costs.", flat, AnyOrder::None),
        ("Return the least row that you get by swapping lamps in any order.", flat, AnyOrder::None),
        ("Return the lamps in any order that keeps the dark ones last.", flat, AnyOrder::None),
        ("按任意顺序执行操作，返回最后的数组。", flat, AnyOrder::None),
    ] {
        let text = format!("{prose}\n{}", stub(&format!("fn f(n: i32) -> {returns}")));
        assert_eq!(read(&text).unwrap().settings.any_order, any_order, "{prose}");
    }
}

#[test]
fn the_examples_settle_which_lists_an_unclear_sentence_frees() {
    for (answers, any_order) in [
        (&["[[0,1],[2]]", "[[],[0,1]]"][..], AnyOrder::Inner),
        (&["[[0,1],[2,3]]", "[[4,5]]"], AnyOrder::Outer),
        (&["[[0,1],[2,3]]", "[[4,5],[6,7]]"], AnyOrder::None),
        (&["[[0,1],[2]]", "[[4,5,6]]"], AnyOrder::None),
        (&["[[0,1],[2]]"], AnyOrder::None),
    ] {
        let examples = answers.iter().map(|answer| format!("Input: n = 1\nOutput: {answer}\n"));
        let text = format!(
            "Return the indices of the lamps in any order.\n{}{}",
            String::from_iter(examples),
            stub("fn f(n: i32) -> Vec<Vec<i32>>")
        );
        assert_eq!(read(&text).unwrap().settings.any_order, any_order, "{answers:?}");
    }
}

proptest! {
    #![proptest_config(end_to_end::seeded())]

    #[test]
    fn an_examples_values_are_those_that_json_wrote(
        rows: Vec<Vec<char>>,
        word in "[ -~\n\t]{0,20}",
        limit: i64,
    ) {
        let args = [json!(rows), json!(word), json!(limit)];
        let page = format!("Example 1:\nInput: a = {}, b = {}, c = {}\nOutput: []\n", args[0], args[1], args[2]);
        prop_assume!(!page.contains('\u{a0}'));
        let shown = to_json(&read(&(page + &stub(SIGNATURE))).unwrap());
        for (index, arg) in args.iter().enumerate() {
            let read = shown["examples"][0]["args"][index].as_str().unwrap();
            prop_assert_eq!(&serde_json::from_str::<serde_json::Value>(read).unwrap(), arg);
        }
    }

    #[test]
    fn a_damaged_paste_is_refused_or_gives_a_stub_that_is_rust(at in 0..600_usize, cut in 0..9_usize, junk in "[{}()<>\",:=\\[\\]\n é]{0,3}") {
        let mut text = Vec::from_iter((stub(SIGNATURE) + "\n" + ENGLISH).chars());
        let at = at.min(text.len());
        text.splice(at..text.len().min(at + cut), junk.chars());
        if let Ok(draft) = read(&String::from_iter(text)) {
            prop_assert!(syn::parse_str::<syn::Signature>(&draft.settings.stub.unwrap()).is_ok());
        }
    }
}
