//! The program that is judged is the one that the user sees.

use crate::{add_sum, printing, sum};
use end_to_end::{Ran, Scratch, Started};
use std::fs::{self, File};
use std::time::{Duration, SystemTime};

const STRESS: &str = "judge::stress!(|_: &mut judge::Random, _| \"1 2\".to_string(), plain);
fn plain(_: &mut common::Scanner, out: &mut common::Output) { out.list([3]) }";

/// Puts text in place as `mv` of an old file would.
pub fn write_old(scratch: &Scratch, path: &str, text: &str) {
    scratch.write(path, text);
    let file = File::options().write(true).open(scratch.root.join(path)).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH + Duration::from_secs(1_000_000_000)).unwrap();
}

#[test]
fn an_older_file_is_judged_by_every_command() {
    let scratch = sum("a + b");
    scratch.write("sum/tests/stress.rs", STRESS);
    for (line, right, wrong) in [
        ("test sum", "accepted", "wrong answer"),
        ("run sum", "3", "2"),
        ("stress sum --runs 1", "no failure", "wrong answer"),
    ] {
        write_old(&scratch, "sum/src/lib.rs", &printing("a + b"));
        scratch.just_with(line, "1 2").passes().says(right);
        write_old(&scratch, "sum/src/lib.rs", &printing("a * b"));
        scratch.just_with(line, "1 2").says(wrong).omits(if right == "3" {
            "3"
        } else {
            "1 of 1 accepted"
        });
    }
    write_old(&scratch, "sum/src/lib.rs", &printing("a + b"));
    scratch.just("test sum").passes();
    write_old(&scratch, "sum/src/main.rs", "fn main() { println!(\"4\") }");
    scratch.just("test sum").fails().says("wrong answer");
}

#[test]
fn so_is_an_older_file_in_a_library_or_one_that_is_included() {
    let scratch = sum("kit::join(a, b) + include!(\"../../offset.txt\")");
    scratch.write_all(
        "--- kit/Cargo.toml\n[package]\nname = \"kit\"\nedition = \"2021\"\n--- offset.txt\n0",
    );
    scratch.write("kit/src/lib.rs", "pub fn join(a: i64, b: i64) -> i64 { a + b }");
    crate::bundling::depend(&scratch, "sum", "kit.path = \"../kit\"");
    scratch.just("test sum").passes();
    write_old(&scratch, "kit/src/lib.rs", "pub fn join(a: i64, b: i64) -> i64 { a * b }");
    scratch.just("test sum").fails().says("found `2`");
    write_old(&scratch, "offset.txt", "7");
    scratch.just("test sum").fails().says("found `9`");
}

#[test]
fn so_is_an_older_runtime_that_comes_back_after_a_plain_build() {
    let scratch = sum("");
    scratch.write(
        "sum/src/lib.rs",
        printing("\"\"").replace("writeln!", "out.number(a + b); writeln!"),
    );
    scratch.just("test sum").passes();
    let (file, text) =
        ("common/runtime/src/buffer.rs", scratch.read("common/runtime/src/buffer.rs"));
    scratch.write(file, text.replace("b'\\n'", "b'!'"));
    scratch.cargo("test -p sum --test cases").fails().says("found `3!`");
    write_old(&scratch, file, &text);
    scratch.just("test sum").passes();
}

#[test]
fn two_checkouts_may_share_a_target_folder() {
    let scratch = sum("a + b");
    let other = scratch.root.join("target/other checkout");
    let _ = fs::remove_dir_all(&other);
    for name in ["Cargo.toml", "Cargo.lock", "justfile", "common", "tools", "sum", "testdata"] {
        fs::create_dir_all(&other).unwrap();
        Ran::of(scratch.command("cp").arg("-Rp").arg(name).arg(&other), "").passes();
    }
    write_old(&scratch, "target/other checkout/sum/src/lib.rs", &printing("a * b"));
    for _ in 0..2 {
        scratch.just("test sum").passes();
        scratch.just_in("target/other checkout", "test sum").fails().says("wrong answer");
    }
}

#[test]
fn a_renamed_program_is_judged_and_a_second_one_is_not() {
    let scratch = sum("a + b");
    scratch.write("sum/src/bin/brute.rs", "fn main() { println!(\"3\") }");
    scratch.just("test sum").passes();
    scratch.replace(
        "sum/Cargo.toml",
        "[[bin]]\nname = \"sum\"",
        "[[bin]]\nname = \"other\"\npath = \"src/main.rs\"",
    );
    scratch.write("sum/src/lib.rs", printing("a * b"));
    scratch.just("test sum").fails().says("wrong answer");
    scratch.cargo("test --package sum").fails().says("wrong answer");
    scratch.just_with("run sum", "3 4").passes().prints("12\n");
}

#[test]
fn the_function_that_the_tests_name_is_judged_too() {
    let scratch = sum("a + b");
    scratch
        .write("sum/src/lib.rs", printing("a + b") + &printing("a * b").replace("solve", "other"));
    scratch.write_all(&format!(
        "--- sum/tests/cases.rs\njudge::cases!(sum::other);\n--- sum/tests/stress.rs\n{STRESS}"
    ));
    let blame = "this is `sum::other`, which tests/cases.rs names";
    scratch.just("test sum").fails().says("wrong answer").says(blame);
    scratch.just("stress sum --runs 4").fails().says(blame);
    scratch.replace("sum/src/lib.rs", "a * b", "b + a");
    scratch.just("test sum").passes();
}

#[test]
fn a_rebuild_does_not_reach_a_run_in_progress() {
    let scratch = sum("a + b");
    let waiting = "{ while !std::path::Path::new(\"go\").exists() { std::thread::sleep(std::time::Duration::from_millis(5)) } out.list([3]) }";
    scratch.write(
        "sum/tests/stress.rs",
        STRESS.replace(
            "{ out.list([3]) }",
            &format!("{{ std::fs::write(\"began\", \"\").unwrap(); {waiting} }}"),
        ),
    );
    scratch.replace("sum/Cargo.toml", "2000", "60000");
    let stress = Started::of(scratch.recipe(&["stress", "sum", "--runs", "20"]));
    end_to_end::eventually("the reference start", || scratch.has("sum/began").then_some(()));
    scratch.write("sum/src/lib.rs", printing("a * b"));
    scratch.just("test sum").fails();
    scratch.write("sum/go", "");
    assert!(stress.until(" runs").contains("no failure in 20 runs"));
}

#[test]
fn a_broken_library_is_reported_once_and_stops_no_other_command() {
    let scratch = sum("a + b");
    add_sum(&scratch, "round-1/sum", "a * b");
    scratch.just("test").fails().says("1 of 2 problems fail: round-1/sum");
    scratch.append("common/src/lib.rs", "const TYPO: u8 = \"\";");
    let ran = scratch.just("test").fails().says("2 of 2 problems fail");
    assert_eq!(ran.err.matches("mismatched types").count(), 1, "{}", ran.err);
    scratch.just("new --class Next --stdin").passes();
}

#[test]
fn a_setting_out_of_place_is_named() {
    let scratch = sum("a + b");
    let manifest = scratch.read("sum/Cargo.toml");
    for table in ["", "[package.metadata.jugde]\n", "[judge]\n"] {
        scratch.write("sum/Cargo.toml", format!("{manifest}{table}time-limit-ms = 100\n"));
        scratch
            .just("test sum")
            .fails()
            .says("sum/Cargo.toml:")
            .says("`time-limit-ms` is a setting");
    }
}

#[test]
fn cases_under_any_names_are_run_and_an_output_is_not_an_answer() {
    let scratch = sum("a * b");
    scratch.write("testdata/sum/1.out", scratch.just_with("run sum", "1 2").out);
    scratch.just("test sum").fails().says("1.out disagrees with testdata/sum/1.ans");
    scratch.write("sum/src/lib.rs", printing("a + b"));
    scratch.write_all(
        "--- testdata/sum/in/x.in\n2 2\n--- testdata/sum/out/x.out\n5\n--- testdata/sum/big.dat\n",
    );
    scratch
        .just("test sum")
        .fails()
        .says("in::x wrong answer")
        .says("warning: testdata/sum/big.dat is not run");
    scratch.just("test sum --cases testdata/sum/in").fails().says("0 of 1 accepted");
    scratch
        .just("test sum --cases testdata/sum/1.in")
        .passes()
        .says("1 of 1 accepted")
        .omits("big.dat");

    scratch.write_all("--- testdata/sum/out/x.out\n4\n--- testdata/sum/test3.txt\n3 3");
    scratch
        .just("bundle sum")
        .fails()
        .prints("")
        .says("test3.txt:1: this looks like half of a case");
    scratch.write("testdata/sum/test3_ans.txt", "7");
    scratch.just("test sum").fails().says("test3 wrong answer");
}

#[test]
fn an_interrupted_change_is_finished_by_the_next_command() {
    let scratch = sum("a + b");
    // What `just new` leaves if it is killed between its two moves.
    scratch.replace("Cargo.toml", "\"sum\",", "");
    fs::create_dir(scratch.root.join(".new-pending")).unwrap();
    fs::rename(scratch.root.join("testdata/sum"), scratch.root.join(".new-pending/testdata"))
        .unwrap();
    let note = r#"{"from": [".new-pending/package", ".new-pending/testdata"], "to": ["sum", "testdata/sum"], "joining": ["sum"]}"#;
    scratch.write(".new-pending/change.json", note);
    scratch.just("test sum").passes().says("interrupted is now finished");
    assert!(!scratch.has(".new-pending"));

    // The second move fails, as a file stands where its folder must go.
    scratch.write("testdata/round", "");
    let manifest = scratch.read("Cargo.toml");
    scratch.just("new --class Half --stdin --in round").fails().says("cannot make");
    assert!(!scratch.has("round") && scratch.read("Cargo.toml") == manifest);
}
