//! One statement with every type, in every form and dress, must read the same.

use adding::new::draft::Draft;
use adding::new::preview::to_json;
use adding::new::{names, parse, statement};
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use serde_json::{json, Value};

const ARENA: &str = include_str!("fixtures/statements/arena.txt");
const FORMS: [&str; 4] = [
    ARENA,
    include_str!("fixtures/statements/archive.html"),
    include_str!("fixtures/statements/greed.html"),
    include_str!("fixtures/statements/gettc.md"),
];

fn read(text: impl AsRef<[u8]>) -> Result<Draft, String> {
    parse(text.as_ref(), None)
        .map(|mut drafts| drafts.remove(0))
        .map_err(|error| format!("{error:#}"))
}

fn expected() -> Value {
    let note = r#"" a,  {b} \"c\" \\ <i> & | ""#;
    json!({
        "class": "LedgerLine",
        "method": "describeAll",
        "params": [
            ["n", "int"], ["N", "long"], ["rate", "double"], ["type", "char"], ["isOpen", "boolean"],
            ["note", "String"], ["names", "String[]"], ["sums", "long[]"],
        ],
        "returns": "String[]",
        "examples": [
            {
                "args": ["-3", "9007199254740993", "1.0E-9", "'|'", "true", note, r#"{"x y", "", "z"}"#, "{}"],
                "expected": format!(r#"{{"-3 9007199254740993 0.000000001 | true 0", {note}, "x y", "", "z"}}"#),
            },
            {
                "args": ["0", "0", "2.0", r"'\''", "false", r#""""#, "{}", "{5000000000, 1}"],
                "expected": r#"{"0 0 2 ' false 5000000001", ""}"#,
            },
        ],
    })
}

#[track_caller]
fn reads_right(text: impl AsRef<[u8]>) -> Draft {
    let draft = read(text).unwrap();
    assert_eq!(to_json(&draft), expected());
    assert_eq!(
        (draft.settings.limits.time.as_millis(), draft.settings.limits.memory),
        (1500, 64 << 20)
    );
    draft
}

fn margin(text: &str, left: &str, right: &str) -> String {
    text.lines().map(|line| format!("{left}{line}{right}\n")).collect()
}

/// Breaks lines after a space where there is one, as FileEdit does, or else anywhere.
fn wrap(text: &str, width: usize, at_spaces: bool) -> String {
    let wrap_line = |mut line: &str| {
        let mut wrapped = String::new();
        while line.len() > width {
            let cut =
                line[..width].rfind(' ').filter(|_| at_spaces).map_or(width, |space| space + 1);
            wrapped = wrapped + &line[..cut] + "\n";
            line = &line[cut..];
        }
        wrapped + line + "\n"
    };
    text.lines().map(wrap_line).collect()
}

#[test]
fn every_form_gives_the_same_problem() {
    for form in FORMS {
        assert_eq!(reads_right(form).notes, [""; 0]);
        assert_eq!(read(form).unwrap().shape, read(ARENA).unwrap().shape);
        reads_right(form.replace('\n', "\r\n"));
        reads_right(form.replace(' ', "\u{a0}"));
        reads_right([form.as_bytes(), b"\n\xFF\x93"].concat());
        reads_right(Vec::from_iter(
            format!("\u{feff}{form}").encode_utf16().flat_map(u16::to_le_bytes),
        ));
    }
}

#[test]
fn text_is_read_however_it_was_copied() {
    reads_right(margin(&ARENA.replace("Method signature", "Method \nsignature"), "// ", ""));
    reads_right(format!("{ARENA}- Class: a bullet\n"));
    reads_right(FORMS[2].replace("Returns: {}", "<table><td>"));
    reads_right(ARENA.replace('\t', "\n\u{a0}\u{a0}\n"));
    reads_right(
        FORMS[2].replace("<body>", "<body>Class of Method in Parameters Returns Method signature"),
    );
    reads_right(margin(&ARENA.replace('\t', " | "), "| | ", " |"));
    reads_right(format!("#include <map>\n/*\n{}*/\nclass LedgerLine {{}};", ARENA.trim_end()));
    reads_right(format!("/**\n{} */\nint main() {{ return (0); }}", margin(ARENA, " * ", "")));
}

#[test]
fn signatures_are_read_in_every_language() {
    let start = ARENA.find("Parameters:").unwrap();
    let with = |lines: &str| {
        format!("{}{lines}\n{}", &ARENA[..start], &ARENA[ARENA.find("(be sure").unwrap()..])
    };
    reads_right(with(
        "Parameters:integer, long integer, float, string (char), bool, string, tuple (string), tuple (long integer)
         Returns:tuple (string)\nMethod signature:def describeAll(self, n, N, rate, type, isOpen, note, names, sums):",
    ));
    reads_right(with(
        "Method signature: describeAll(n As Integer, N As Long, rate As Double, type As Char, isOpen As Boolean, \
         note As String, names As String(), sums As Long()) As String()",
    ));
}

#[test]
fn what_is_missing_is_named() {
    let notes = |text: String| read(text).unwrap().notes.join("; ");
    assert_eq!(
        notes(ARENA.replace("\n-3\n", "\n")),
        "example 0 is left out: `n`: 9007199254740993 is out of range for i32"
    );
    assert_eq!(
        notes(ARENA[..ARENA.rfind("Returns").unwrap()].into()),
        "example 1 is left out: expected `Returns:`, found nothing"
    );
    assert!(notes(ARENA.replace("1)\n0\n", "3)\n0\n"))
        .ends_with("example 2 is left out: it is not there"));
    assert!(notes(ARENA.replace("1)\n", "")).contains("has no number above it"));
    assert!(notes(ARENA.replace("{\"x y\"", "{\"x\ny\""))
        .contains("example 0 has a string that runs over a line end"));
}

#[test]
fn what_cannot_be_read_is_refused() {
    for (text, cause) in [
        ("A Class has a Method, which Returns.".to_string(), "STATEMENT --class NAME --signature"),
        (" \n".to_string(), "it is empty"),
        ("\u{7f}ELF\0\0".to_string(), "binary"),
        ("x".repeat(5 << 20), "over the limit of 4 MB"),
        ("<b>".repeat(30_000), "over the limit of 20000 tags"),
        ("<div>".repeat(19_000), "over the limit of 500 tags within each other"),
        ("<li><dd>".repeat(9000), "over the limit of 500 tags within each other"),
        ("<b><i>x</b></i>".repeat(600), "no Definition section"),
        (r#"{"name": "A", "tests": [], "timeLimit": 2e6}"#.to_string(), "more than any judge has"),
        ("```json\n{\"name\": \"A\",\n\"tests\": 5}\n```".to_string(), "at line 3"),
        (ARENA.replace("LedgerLine", "../../Escape"), "is not an identifier"),
        (ARENA.replace("int n,", "int n; panic!,"), "is not a parameter"),
        (ARENA.replace("int n,", "short n,"), "`short` is not a TopCoder type"),
        (ARENA.replace("int n,", "long n,"), "disagrees with the Parameters"),
        (ARENA[..ARENA.find("long N").unwrap()].to_string(), "cut off"),
        (ARENA.to_string() + &ARENA.replace("LedgerLine", "Second"), "two statements"),
        ("{\"name\": \"A\",\n\"tests\": 5}".to_string(), "at line 2"),
    ] {
        let error = read(&text).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_payloads_limit_is_read_in_the_unit_that_a_judge_could_mean() {
    for (time, memory, expected) in [
        (2.0, 262_144.0, (2000, 256)),
        (0.5, 268_435_456.0, (500, 256)),
        (50.0, 32_768.0, (50, 32)),
        (360_000.0, 2048.0, (360_000, 2048)),
    ] {
        let payload = json!({ "name": "A", "tests": [], "timeLimit": time, "memoryLimit": memory });
        let fenced = format!("Here it is:\n```json\r\n{payload:#}```\r\nThanks");
        for text in [payload.to_string(), fenced, format!("`{payload}`")] {
            let limits = read(text).unwrap().settings.limits;
            assert_eq!((limits.time.as_millis(), limits.memory >> 20), expected);
        }
    }
}

#[test]
fn a_signature_stands_in_for_a_missing_definition() {
    let given = statement::blank("Sum", "long long add(const std::vector<int>& all);").unwrap();
    let draft = parse(b"Add them.\n0)\n{1, 2}\nReturns: 3", Some(&given)).unwrap().remove(0);
    assert_eq!(to_json(&draft)["examples"], json!([{ "args": ["{1, 2}"], "expected": "3" }]));
}

#[test]
fn names_become_rusts() {
    assert_eq!(
        ["MoneyGame", "SRMRoom", "grafixMask", "_1"]
            .map(names::of_class)
            .map(Option::unwrap_or_default),
        ["money-game", "srm-room", "grafix-mask", ""]
    );
    assert_eq!(
        ["ABC", "grafixMask", "Display", "Vec", "A_b"].map(names::structure),
        ["ABC", "GrafixMask", "Display", "VecProblem", "AB"]
    );
    assert_eq!(
        names::parameters(&[
            "lennysCoins",
            "type",
            "MOD",
            "self",
            "gen",
            "N",
            "n",
            "bigN",
            "a_b",
            "aB"
        ]),
        ["lennys_coins", "type_", "mod_", "self_", "gen_", "n_2", "n", "big_n", "a_b", "a_b_2"]
    );
    assert_eq!(names::parameters(&["n", "N"]), ["n", "big_n"]);
    assert_eq!(
        ["G. Оборона крепости", "2048!", "D. Caesar's Legions", "?!"].map(names::slug),
        ["g-oborona-kreposti", "p2048", "d-caesars-legions", "problem"]
    );
}

#[test]
fn a_limit_may_be_in_any_unit_and_a_character_may_lack_its_quotes() {
    let with = |line: &str| {
        read(format!(
            "Class: A\nMethod: f\nMethod signature: char f(char c)\n{line}\n0)\n#\nReturns: x\n"
        ))
    };
    for (line, megabytes) in [
        ("Memory limit (KB): 65536", 64),
        ("Memory limit (KB):\n131,072", 128),
        ("Memory limit (GB): 1.5", 1536),
        ("Memory limit: 1 GB", 1024),
    ] {
        assert_eq!(with(line).unwrap().settings.limits.memory, megabytes << 20, "{line}");
    }
    assert_eq!(with("Time limit (ms): 1,500").unwrap().settings.limits.time.as_millis(), 1500);
    assert!(with("Memory limit (words): 5").unwrap_err().contains("not a usable limit"));
    assert_eq!(
        to_json(&with("").unwrap())["examples"],
        json!([{ "args": ["'#'"], "expected": "'x'" }])
    );
}

proptest! {
    #![proptest_config(end_to_end::seeded())]

    #[test]
    fn a_comment_is_read_at_any_wrap(width in 24..100_usize, at_spaces: bool, mark in "// |# |//|\t// |") {
        let source = format!("#include <map>\n{}\nint main() {{}}\n", margin(&wrap(ARENA, width, at_spaces), &mark, ""));
        reads_right(source);
    }

    #[test]
    fn a_cut_statement_gives_only_whole_examples(form in 0..FORMS.len(), keep: prop::sample::Index) {
        let text = FORMS[form];
        if let Some(draft) = read(&text[..keep.index(text.len())]).ok().filter(|draft| draft.class == "LedgerLine") {
            let (found, all) = (to_json(&draft), expected());
            prop_assert_eq!(&found["params"], &all["params"]);
            prop_assert!(all["examples"].as_array().unwrap().starts_with(found["examples"].as_array().unwrap()));
        }
    }

    #[test]
    fn damage_never_panics_or_lets_text_into_a_name(
        form in 0..FORMS.len(),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..9_usize, "(?s)[(){}<>\"'\\\\|:,#\n 0é“]{0,3}|Returns:|\n1\\)\n|."), 1..6),
    ) {
        let mut bytes = FORMS[form].as_bytes().to_vec();
        for (at, length, text) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + length), text.bytes());
        }
        if let Ok(draft) = read(bytes) {
            prop_assert!(syn::parse_str::<syn::Ident>(&names::structure(&draft.class)).is_ok());
        }
    }

    #[test]
    fn any_names_come_out_valid_and_distinct(given in prop::collection::vec("[nN_$2]{1,3}|big_n|type|Self", 0..8), title: String) {
        let mut names = names::parameters(&Vec::from_iter(given.iter().map(String::as_str)));
        prop_assert_eq!(std::collections::BTreeSet::from_iter(&names).len(), given.len());
        names.push(names::slug(&title).replace('-', "_") + "_problem");
        prop_assert!(names.iter().all(|name| name.is_ascii() && syn::parse_str::<syn::Ident>(name).is_ok()));
    }

    #[test]
    fn a_payloads_samples_come_through_whole(name: String, input: String, output: String, limit in -1e6..9e5) {
        let tests = json!([{ "input": input, "output": output }]);
        let draft = read(json!({ "name": name, "tests": tests, "timeLimit": limit }).to_string()).unwrap();
        prop_assert_eq!(&to_json(&draft)["examples"], &tests);
        prop_assert!(!draft.settings.limits.time.is_zero());
    }
}
