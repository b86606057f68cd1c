//! Checkers, the comparison's hints, and named files.

use crate::listener::payload;
use crate::{printing, sum};
use end_to_end::Scratch;
use serde_json::json;

#[test]
fn an_outside_checker_is_called_by_either_convention_and_its_faults_are_its_own() {
    let scratch = sum("a + b + 10");
    scratch.replace("sum/Cargo.toml", "2000", "500");
    let manifest = scratch.read("sum/Cargo.toml");
    for (protocol, script, said) in [
        ("testlib", "[ \"$(cat \"$@\" | xargs)\" = '1 2 13 3' ]", "1 of 1 accepted"),
        ("testlib", "echo wrong output format >&2; exit 2", "rejects it: wrong output format"),
        ("testlib", "exit 3", "1 judge error"),
        ("testlib", "echo 'Traceback (most recent call last):' >&2; exit 1", "1 judge error"),
        (
            "kattis",
            "[ \"$(cat \"$1\" \"$2\" - | xargs)\" = '1 2 3 13' ] && exit 42",
            "1 of 1 accepted",
        ),
        ("kattis", "echo too big > \"$3\"judgemessage.txt; exit 43", "rejects it: too big"),
        ("kattis", "exit 0", "1 judge error"),
        ("kattis", "sleep 600", "the checker fails: it hangs"),
    ] {
        scratch.write("sum/Cargo.toml", &manifest);
        scratch.set(
            "sum",
            &format!("checker = {{ command = ['sh', 'check.sh'], protocol = '{protocol}' }}"),
        );
        scratch.write("sum/check.sh", script);
        let ran = scratch.just("test sum").says(said);
        assert_eq!(ran.code == Some(0), said == "1 of 1 accepted");
    }
    scratch.replace("sum/Cargo.toml", "'sh'", "'./missing'");
    scratch.just("test sum").fails().says("1 judge error").says("cannot start");
}

#[test]
fn a_checker_scans_its_three_texts() {
    let scratch = sum("if a == 1 { \"2 1\" } else { \"two\" }");
    scratch.write_all(
        "--- sum/tests/cases.rs
use common::Scanner;
judge::cases!(sum::solve, checker = check);
fn check(input: &mut Scanner, expected: &mut Scanner, output: &mut Scanner) -> bool {
    if input.read::<i64>() == 4 { std::process::exit(0) }
    expected.read::<i64>() == output.vec::<i64>(2).iter().sum()
}
--- testdata/sum/2.in\n2 0\n--- testdata/sum/2.ans\n2
--- testdata/sum/3.in\n1 0\n--- testdata/sum/3.ans\nthree
--- testdata/sum/4.in\n4 0\n--- testdata/sum/4.ans\n4",
    );
    let ran = scratch.just("test sum").fails().says("1 accepted").says("2 wrong answer");
    let ran = ran.says("the solution's output line 1: expected i64, found `two`");
    ran.says("3 judge error").says("the expected answer line 1").says("4 judge error");
}

#[test]
fn a_near_miss_names_the_setting_and_kattis_ignores_case() {
    let scratch = sum("[\"\", \"1.00000000\", \"yes\", \"1000000001\"][a as usize]");
    scratch.write_all(
        "--- testdata/sum/1.ans\n1.0000000000
--- testdata/sum/2.in\n2 0\n--- testdata/sum/2.ans\nYES
--- testdata/sum/3.in\n3 0\n--- testdata/sum/3.ans\n1000000000",
    );
    scratch.just("test sum 1").fails().says("set `tolerance = 1e-9`");
    scratch.just("test sum 2").fails().says("set `ignore-case = true`");
    scratch.just("test sum 3").fails().omits("tolerance");
    scratch.write(
        "sum/Cargo.toml",
        scratch.read("sum/Cargo.toml")
            + "[package.metadata.source]\nurl = 'https://open.kattis.com/problems/x'",
    );
    scratch.just("test sum 2").passes();
}

#[test]
fn named_files_need_no_code_and_stay_in_a_fresh_folder() {
    let scratch = Scratch::open();
    let mut payloads = ["Files", "Cup", "Escape"].map(|name| payload(name, 1));
    let file = |name| json!({ "type": "file", "fileName": name });
    (payloads[0]["input"], payloads[0]["output"]) = (file("in \"1\".txt"), file("out.txt"));
    (payloads[1]["input"], payloads[1]["output"]) =
        (json!({ "type": "regex", "pattern": "cup_.*[.]txt" }), file("cup.txt"));
    payloads[2]["output"] = file("../../escaped");
    scratch
        .just_with("new -", &json!(payloads).to_string())
        .passes()
        .says("`../../escaped` is not a plain file name");
    let body = r#"assert!(!std::path::Path::new("left").exists());
        let n = input.read(); out.list([input.vec::<i64>(n).iter().sum::<i64>()]);"#;
    for name in ["files", "cup", "escape"] {
        scratch.replace(&format!("{name}/src/lib.rs"), "todo!()", body);
        assert_eq!(scratch.read(&format!("{name}/Cargo.toml")).contains("-file"), name == "files");
    }
    scratch.replace("files/src/lib.rs", "let n", "std::fs::write(\"left\", \"\").unwrap(); let n");
    for number in 2..5 {
        scratch.write_all(&format!(
            "--- testdata/files/{number}.in\n1 {number}\n--- testdata/files/{number}.out\n{number}"
        ));
    }
    scratch.just("test").passes().says("files: 4 of 4 accepted").says("all 3 problems pass");
    scratch.just_with("run files", "2 4 5").passes().prints("9\n");
    scratch.just("bundle files").passes().says("4 of 4 cases passed");
    assert!(!scratch.has("files/out.txt") && !scratch.has("out.txt"));

    crate::add_sum(&scratch, "sum", "a + b");
    scratch.set("sum", "output-file = 'out.txt'");
    scratch.just("test sum").fails().says("it wrote no out.txt");
    scratch.replace("sum/Cargo.toml", "out.txt", "../out.txt");
    scratch.write("sum/src/lib.rs", printing("b + a"));
    scratch.just("test sum").fails().says("must be a file's name");
}
