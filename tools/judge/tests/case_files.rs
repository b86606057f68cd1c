use judge::cases::{file, Data, Expected, Needs, PackageRules, Suite, MAX_CASE_FILE};
use judge::Kind;
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use std::fs;
use text::literal::{Notation, Signature, Type};

const CLEAN: &str =
    "0)\n{1, 2}\n\"a  [b]\\\\ é\"\nReturns: 3\n\nlast-one)\n{}\n\"\"\nReturns: -1\n";

fn signature() -> Signature {
    Signature::new(vec![Type::INT.array(), Type::Text], Type::INT)
}

/// Each case as "name: input => answer" and then each warning, or the first error.
fn load(kind: &Kind, files: &[(&str, &[u8])]) -> Result<Vec<String>, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        workspace::files::write_file(&folder.path().join(name), bytes).unwrap();
    }
    let suite = Suite::load(folder.path(), kind, Needs::Answers);
    let short =
        |text: &str| text.replace(folder.path().to_str().unwrap(), "").replace(['/', '\\'], "");
    if let Some(broken) = suite.broken.first() {
        return Err(short(&format!("{:#}", broken.error)));
    }
    let text = |data: &Data| String::from_utf8(data.bytes().unwrap().into()).unwrap();
    let cases = suite.cases.iter().map(|case| {
        let answer = case.expected.answer().map_or(format!("{:?}", case.expected), text);
        format!("{}: {} => {answer}", case.name, text(&case.input))
    });
    Ok(cases.chain(suite.warnings.iter().map(|warning| short(warning))).collect())
}

fn load_class(bytes: &[u8]) -> Result<Vec<String>, String> {
    load(&Kind::Class(signature()), &[("a.txt", bytes)])
}

#[test]
fn files_as_people_save_them_hold_the_same_cases() {
    let expected = ["a::0: {1, 2}\n\"a  [b]\\\\ é\"\n => 3", "a::last-one: {}\n\"\"\n => -1"];
    let utf16 =
        |text: String, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let variants: [Vec<u8>; 13] = [
        CLEAN.into(),
        CLEAN.trim_end().into(),
        CLEAN.replace('\n', "\r\n").into(),
        CLEAN.replace('\n', "\r").into(),
        format!("\u{feff}{CLEAN}").into(),
        utf16(format!("\u{feff}{CLEAN}"), u16::to_le_bytes),
        utf16(format!("\u{feff}{CLEAN}"), u16::to_be_bytes),
        CLEAN.chars().map(|c| c as u8).collect(),
        CLEAN.replace('\n', "\t\u{a0}\n\n\u{a0}\t").into(),
        format!("My title (SRM 1)\nExamples\n# Returns: 9\n{CLEAN}").into(),
        CLEAN.replace("Returns: ", "RETURNS :\u{a0}").into(),
        CLEAN.replace("{1, 2}", "[1,\n 2],").into(),
        CLEAN.replace("3\n", "3 # sum\nReturns the sum, as in (1)\n{9}\n").into(),
    ];
    for variant in variants {
        assert_eq!(
            load_class(&variant).unwrap(),
            expected,
            "{}",
            String::from_utf8_lossy(&variant)
        );
    }
}

#[test]
fn each_fault_is_named_with_its_file_and_line() {
    for (text, error) in [
        ("", "a.txt:1: no cases"),
        ("# only\nprose", "a.txt:1: no cases"),
        ("\n0)\n{}\n\"\"\n1)", "a.txt:2: case `0` has no `Returns:` line"),
        ("0)\n{}\n\"\"\nReturns:", "a.txt:4: `Returns:` expected i32, found nothing"),
        (
            "0)\n{}\n\"\"\nReturns: 1\n{}\n\"\"\nreturns: 2",
            "a.txt:5: this text after case `0` reads as another case",
        ),
        ("0)\n{}\n\"\"\nReturns: 1\n1) {} \"\" Returns: 2", "a.txt:5: this text after case `0`"),
        ("0)\n{}\n\"\"\nReturns: 1\n| Returns: 2 |", "a.txt:5: this text after case `0`"),
        ("{}\n\"\"\nReturns: 1\n1)", "a.txt:1: this text before the first case"),
        ("0)\n{}\nReturns: 1", "a.txt:1: case `0` has 1 of the method's 2 arguments"),
        (
            "0)\n{}\n\"\"\n5\nReturns: 1",
            "a.txt:4: expected `Returns:` after 2 argument(s), found `5`",
        ),
        ("0)\n{}\n7\nReturns: 1", "a.txt:3: argument 2: expected String, found `7`"),
        ("0)\n{1,\n3000000000}", "a.txt:3: argument 1: 3000000000 is out of range for i32"),
        ("0)\n{}\n\"\"\nReturns: 1,000", "a.txt:4: expected the end of the line"),
        (
            "0)\n{}\n\"\"\nReturns: 1\n0)\n{}\n\"\"\nReturns: 1",
            "a.txt:5: duplicate case name `a::0`, first used at a.txt:1",
        ),
        ("\0\0\0", "a.txt: this is a binary file"),
    ] {
        let found = load_class(text.as_bytes()).unwrap_err();
        assert!(found.starts_with(error), "{text:?} gave {found}");
    }
}

#[test]
fn an_oversized_file_is_refused_unread() {
    let file = tempfile::Builder::new().suffix(".txt").tempfile().unwrap();
    fs::File::set_len(file.as_file(), MAX_CASE_FILE + 1).unwrap();
    let suite = Suite::load(file.path(), &Kind::Class(signature()), Needs::Answers);
    assert!(format!("{:#}", suite.broken[0].error).ends_with("over the limit of 64 MB"));
}

#[test]
fn pairs_are_found_as_downloaders_leave_them() {
    let files: [(&str, &[u8]); 7] = [
        ("10.in", b"c"),
        ("10.ans", b"d"),
        ("2.in", b"\xEF\xBB\xBFa"),
        ("2.out", b"\xFF\xFEb\0"),
        ("test/sample-1.in", b"e"),
        ("test/sample-1.out", b"f"),
        ("notes.md", b""),
    ];
    assert_eq!(
        load(&Kind::Stdio, &files).unwrap(),
        ["2: a => b", "10: c => d", "test::sample-1: e => f"]
    );
}

#[test]
fn one_rule_pairs_every_naming() {
    let namings = [
        ("1.in", "1.out"),
        ("in2.txt", "out2.txt"),
        ("input.txt", "output.txt"),
        ("input/input00.txt", "output/output00.txt"),
        ("2.in.txt", "2.out.txt"),
        ("in1", "ans1"),
        ("3.input", "3.output"),
        ("02", "02.a"),
        ("in/x.in", "out/x.out"),
        ("inputs/7.txt", "expected/7.txt"),
        ("in-order.IN", "in-order.ANS"),
        ("sample_input_1.txt", "sample_output_1.txt"),
        ("test3.txt", "test3_ans.txt"),
        ("4.txt", "4.expected.txt"),
        ("5.in", "5.sol"),
        ("6.in", "6.ok"),
        ("001.dat", "001.ans"),
        ("suminput1.txt", "sumoutput1.txt"),
        ("case-8.txt", "answer-case-8.txt"),
        ("9.in", "9_out.txt"),
        ("log/notes1.txt", "log/notes1_ans.txt"),
        ("my.files/1.in", "my.files/1.out"),
        ("in/myoutput.txt", "out/myoutput.txt"),
    ];
    let files = namings
        .iter()
        .flat_map(|(input, answer)| [(*input, input.as_bytes()), (*answer, answer.as_bytes())]);
    let cases = load(&Kind::Stdio, &Vec::from_iter(files)).unwrap();
    assert_eq!(cases.len(), namings.len(), "{cases:#?}");
    for (input, answer) in namings {
        assert!(
            cases.iter().any(|case| case.ends_with(&format!(": {input} => {answer}"))),
            "{input}: {cases:#?}"
        );
    }
}

#[test]
fn every_other_file_is_accounted_for() {
    let with = |kind: Kind, name, text: &str| {
        let good: [(&str, &[u8]); 2] = [("1.in", b"a"), ("1.ans", b"b")];
        let good = if kind == Kind::Stdio { &good[..] } else { &[("a.txt", CLEAN.as_bytes())] };
        load(&kind, &[good, &[(name, text.as_bytes())]].concat())
            .map(|mut lines| lines.pop().unwrap())
    };
    for harmless in [
        "README",
        "1.desc",
        ".1.in.swp",
        "2.in~",
        "1.out",
        "gen_input2.py",
        "notes.txt",
        "invalid_input/9.in",
        "invalid_output/9.out",
    ] {
        assert_eq!(with(Kind::Stdio, harmless, "b\n").unwrap(), "1: a => b");
    }
    assert_eq!(
        with(Kind::Stdio, "1.out", "c").unwrap(),
        "1.out disagrees with 1.ans, which is the answer"
    );
    assert!(with(Kind::Stdio, "big.dat", "").unwrap().starts_with("big.dat is not run"));
    for (half, text) in
        [("input9.txt", ""), ("ouput2.txt", "a"), ("output.txt", "a"), ("02", ""), ("big", "5 6")]
    {
        let error = with(Kind::Stdio, half, text).unwrap_err();
        assert!(error.starts_with(&format!("{half}:1: this looks like half of a case")), "{error}");
    }
    assert_eq!(with(Kind::Stdio, "9.no-answer.in", "c").unwrap(), "9.no-answer: c => Unchecked");
    assert!(with(Kind::Stdio, "1.input", "").unwrap_err().contains("belong to the same case"));
    for (kind, name) in [
        (Kind::Stdio, "more.txt"),
        (Kind::Class(signature()), "more.md"),
        (Kind::Class(signature()), "more"),
    ] {
        assert!(with(kind, name, CLEAN)
            .unwrap_err()
            .starts_with(&format!("{name}:4: this holds a class's `Returns:`")));
    }
}

#[test]
fn a_case_is_never_swallowed_as_an_explanation() {
    let three = Signature::new(vec![Type::INT.array(); 3], Type::INT);
    let one = Signature::new(vec![Type::INT], Type::INT);
    let after = |signature: &Signature, text: &str| {
        let arguments = if signature.params.len() == 1 { "1" } else { "{}\n{}\n{}" };
        file::parse(&format!("0)\n{arguments}\nReturns: 1\n{text}\n"), signature)
            .map(|cases| cases.len())
    };
    for label in ["1) ", "1. ", "", "Example 1: "] {
        for (gap, answer) in [
            ("\n", " Returns: 1"),
            (" ", " Returns: 1"),
            (" ", " Returns 1"),
            ("\n", "\nReturns 1"),
            (", ", " -> 1"),
            ("\n", ""),
        ] {
            let text = format!("{label}{{4,4,3}}{gap}{{4,3,4}}{gap}{{100,753,100}}{answer}");
            assert!(after(&three, &text).is_err(), "{text}");
            assert_eq!(
                after(&one, &format!("{label}7{answer}")).is_err(),
                !answer.is_empty(),
                "{label}7{answer}"
            );
        }
    }
    assert!(after(&three, "{4,4 {4,3,4} {1} Returns: 1").is_err());
    for prose in [
        "He holds {4,4,3} and {4,3,4}.",
        "{1, 2}\n{3}",
        "1) take 2\n2) take 3",
        "5 = 2 + 3",
        "7 = 7",
        "So the method returns 1",
        "1 returns 2 coins.",
    ] {
        assert_eq!((after(&three, prose), after(&one, prose)), (Ok(1), Ok(1)), "{prose}");
    }
}

#[test]
fn a_character_needs_no_quotes() {
    let signature = Signature::new(vec![Type::Char, Type::Char.array()], Type::Char);
    for (text, input, answer) in [
        ("x\n{a, b}\nReturns: y", "'x'\n{'a', 'b'}\n", "'y'"),
        ("#\n{}\nReturns: #", "'#'\n{}\n", "'#'"),
        ("#\n' '\n{}\nReturns: '", "' '\n{}\n", r"'\''"),
    ] {
        let entry = file::parse(&format!("0)\n{text}"), &signature).unwrap().remove(0);
        assert_eq!(
            (&*entry.input, entry.expected),
            (input, Expected::Answer(Data::Held(answer.into())))
        );
    }
}

#[test]
fn windows_1252_opens_as_it_was_saved() {
    for (bytes, text) in [
        (&b"\"caf\xE9\""[..], "\"café\""),
        (b"\x93a\x94\xA0\x96", "“a”\u{a0}–"),
        (b"\"\xF1\" \"\xE5\xF8\"", "\"ñ\" \"åø\""),
    ] {
        assert_eq!(text::decode(bytes).unwrap(), text);
    }
}

#[test]
fn half_a_pair_is_an_error() {
    let unpaired = load(&Kind::Stdio, &[("big.txt", b"word"), ("big_result.txt", b"drow")]);
    assert!(unpaired.unwrap_err().contains("looks like half of a case"));
    let error = |kind, name| load(&kind, &[(name, b"1")]).unwrap_err();
    assert!(error(Kind::Stdio, "1.in").starts_with("1.in:1: no expected output; add 1.out"));
    assert_eq!(error(Kind::Stdio, "1.out"), "1.out:1: no .in file goes with this answer");
    assert_eq!(
        error(Kind::Stdio, "1.md"),
        ": no cases; add NAME.in and NAME.out, or use `just case`"
    );
    assert_eq!(
        error(Kind::Class(signature()), "1.in"),
        "1.in:1: a class's cases go in a .txt file"
    );
}

proptest! {
    #![proptest_config(end_to_end::seeded())]

    #[test]
    fn a_packages_limits_are_read_however_they_are_laid_out(
        (milliseconds, megabytes) in (1..100_000_u64, 1..4096_u64),
        gap in "[ \t]{0,2}",
        is_flow: bool,
    ) {
        let (seconds, bytes) = (milliseconds as f64 / 1000.0, megabytes << 20);
        let yaml = if is_flow {
            format!("limits: {{time_limit: {seconds}, memory: {megabytes}}}")
        } else {
            format!("# limits:\n#  memory: 1\nlimits:\n  memory: {megabytes} # MiB\n  time_limit: {seconds}\n")
        };
        let xml = format!(
            "<problem><judging><testset name='pretests'><time-limit>1</time-limit></testset>
            <testset name='tests'><!-- <time-limit>1</time-limit> --><time-limit>{gap}{milliseconds}</time-limit>
            <memory-limit>{bytes}{gap}</memory-limit></testset></judging></problem>"
        );
        for rules in [PackageRules::of_kattis(&yaml, "a"), PackageRules::of_polygon(&xml, "a")] {
            let rules = rules.unwrap();
            let time = (rules.time.unwrap().as_secs_f64() * 1000.0).round() as u64;
            prop_assert_eq!((time, rules.memory), (milliseconds, Some(bytes)));
        }
    }

    #[test]
    fn no_numbered_file_is_passed_over_in_silence(
        names in prop::collection::btree_set("(test|suminput|sumoutput|ouput|)[12](_ans|\\.expected|)\\.(txt|in|out|ans|sol|dat)", 1..5),
    ) {
        let files = Vec::from_iter(names.iter().map(|name| (name.as_str(), name.as_bytes())));
        if let Ok(lines) = load(&Kind::Stdio, &files) {
            for name in &names {
                prop_assert!(lines.iter().any(|line| line.split(' ').any(|word| word == name)), "{name}: {lines:?}");
            }
        }
    }

    #[test]
    fn written_cases_are_read_back(cases in prop::collection::vec((any::<Vec<i32>>(), "(.|\n0\\)\n|Returns:){0,6}", any::<i32>()), 1..5)) {
        use common_runtime::Literal;
        let cases: Vec<_> = cases.iter().map(|(a, b, c)| (format!("{}\n{}\n", a.spell(), b.spell()), c.spell())).collect();
        let text: String = cases.iter().enumerate().map(|(n, case)| file::spell(&n.to_string(), &case.0, &case.1, Notation::TopCoder)).collect();
        let read = file::parse(&text, &signature()).unwrap();
        prop_assert_eq!(Vec::from_iter(read.into_iter().map(|entry| (entry.input, entry.expected))), Vec::from_iter(cases.into_iter().map(|(input, answer)| (input, Expected::Answer(Data::Held(answer.into()))))));
    }

    #[test]
    fn no_line_that_starts_with_returns_is_ever_dropped(
        lines in prop::collection::vec("[0-9]\\)\n\\{\\}\n\"\"\nReturns: 1|[0-9]\\)|\\{1\\}|\"é\"|Returns: 2|[a-zé#)\" ]{0,4}", 0..8),
    ) {
        let text = lines.join("\n");
        if let Ok(entries) = file::parse(&text, &signature()) {
            prop_assert_eq!(entries.len(), text.lines().filter(|line| line.starts_with("Returns:")).count());
        }
    }
}
