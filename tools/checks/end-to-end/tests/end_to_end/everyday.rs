//! The loop of a contest: `just watch`, `just case` and `just debug`.

use crate::{add_sum, printing, sum};
use end_to_end::{Ran, Scratch, Started};
use pretty_assertions::assert_eq;

/// Saves as many editors do, by renaming a new file over the old.
fn save(scratch: &Scratch, path: &str, text: &str) {
    scratch.write(&format!("{path}~"), text);
    std::fs::rename(scratch.root.join(format!("{path}~")), scratch.root.join(path)).unwrap();
}

#[test]
fn watch_follows_every_kind_of_save() {
    let scratch = sum("a + b");
    scratch.replace("sum/Cargo.toml", "2000", "600000");
    let watch = Started::of(scratch.recipe(&["watch"]));
    let settles_on = |verdict: &str| {
        watch.until(verdict);
        watch.until("waiting for a save");
    };
    settles_on("sum: 1 of 1 accepted");
    save(&scratch, "sum/src/lib.rs", &printing("a * b"));
    settles_on("sum: 0 of 1 accepted");
    save(&scratch, "sum/src/lib.rs", &printing("a +"));
    settles_on("does not compile");

    let endless = "{ std::fs::write(\"pid\", std::process::id().to_string()).unwrap(); while std::hint::black_box(true) {} 0 }";
    save(&scratch, "sum/src/lib.rs", &printing(endless));
    let pid = end_to_end::eventually("the loop start", || {
        scratch.has("sum/pid").then(|| scratch.read("sum/pid")).filter(|pid| !pid.is_empty())
    });
    save(&scratch, "sum/src/lib.rs", &printing("a + b + common::ZERO"));
    settles_on("does not compile");
    assert!(pid.parse::<u32>().is_ok());
    #[cfg(target_os = "linux")]
    assert!(crate::verdicts::processes::is_gone(&pid));

    save(
        &scratch,
        "common/src/lib.rs",
        &(scratch.read("common/src/lib.rs") + "pub const ZERO: i64 = 0;"),
    );
    settles_on("sum: 1 of 1 accepted");
    save(&scratch, "testdata/sum/1.ans", "3.0");
    settles_on("sum: 0 of 1 accepted");
    scratch.set("sum", "tolerance = 1e-6");
    settles_on("sum: 1 of 1 accepted");

    scratch.just("new --class Next --stdin --in round").passes();
    settles_on("sum: 1 of 1 accepted");
    scratch.replace("round/next/src/lib.rs", "todo!()", "");
    settles_on("round/next: no cases");
}

#[test]
fn a_case_comes_from_a_pipe_or_the_editor_and_is_checked_first() {
    let scratch = sum("a + b");
    scratch
        .just_with("case", "5 6\r\n---\r\n11")
        .passes()
        .says("problem sum")
        .says("testdata/sum/mine-1.in")
        .omits("warning");
    assert_eq!(
        [scratch.read("testdata/sum/mine-1.in"), scratch.read("testdata/sum/mine-1.out")],
        ["5 6\n", "11\n"]
    );
    for (text, why) in [
        ("7 8", "has no answer"),
        ("---\n1", "the input is empty"),
        ("1  2\n---\n4", "already the case at"),
    ] {
        scratch.just_with("case sum", text).fails().says(why);
    }
    scratch.just_with("case sum --no-answer", "9 9").passes().says("mine-2.no-answer.in");
    scratch
        .just("test sum")
        .passes()
        .says("mine-2.no-answer unchecked")
        .says("2 of 2 accepted, 1 unchecked");
    scratch.just("test sum mine-2").fails().says("no case has an answer");
    scratch.just("bundle sum").passes().says("2 of 2 cases passed, 1 unchecked");
    scratch.just_with("case sum --no-answer", "9223372036854775807 1").passes();
    scratch.just("test sum").fails().says("mine-3.no-answer crash");
    scratch
        .just_with("case sum", "\n7\u{a0}8\n---\n15\u{200b}")
        .passes()
        .says("line 2 of the input has a non-breaking space (U+00A0)")
        .says("line 1 of the answer has an unusual space (U+200B)");

    scratch.problem(
        "pair",
        "pub fn solve(a: &[i32], b: char) -> String { format!(\"{b}{}\", a.len()) }",
    );
    scratch
        .just_with("case pair", "{1, 2} x\nReturns: \"x2\"")
        .passes()
        .says("testdata/pair/mine.txt");
    scratch
        .just_with("case pair", "{1}\n'y'\nReturns: 1")
        .fails()
        .says("standard input:3: `Returns:` expected String");
    scratch.just_with("case pair --no-answer", "{} z").passes();
    let edit = |script: &str| {
        scratch.write("editor.sh", script);
        let editor = format!("sh '{}'", scratch.root.join("editor.sh").display());
        Ran::of(scratch.recipe(&["case", "pair", "--edit"]).env("VISUAL", editor), "")
    };
    edit("printf '{7} q\\n' > \"$1\"").fails().says("opens it again");
    edit("echo '\"q1\"' >> \"$1\"").passes();
    scratch.just("test pair").passes().says("mine::1 unchecked").says("mine::2 accepted");
}

const HELPER: &str = "fn halve(total: i64) -> i64 {\n    let half = total / 2;\n    assert!(half < 5);\n    total\n}\n";

#[test]
fn a_crash_shows_its_frames_on_request() {
    let scratch = Scratch::open();
    add_sum(&scratch, "sum", "");
    scratch.write("sum/src/lib.rs", HELPER.to_string() + &printing("halve(a + b + 9)"));
    scratch.just("test sum").fails().omits("backtrace");
    let ran = Ran::of(scratch.recipe(&["test", "sum"]).env("RUST_BACKTRACE", "1"), "").fails();
    ran.says("sum::halve at ./src/lib.rs:3").says("sum::solve at ./src/lib.rs:8").omits("rustc/");
}

#[test]
fn the_debugger_starts_on_the_case_that_fails() {
    let scratch = sum("");
    scratch.write("sum/src/lib.rs", HELPER.to_string() + &printing("halve(a + b)"));
    scratch.write_all("--- testdata/sum/2.in\n40 2\n--- testdata/sum/2.ans\n42");
    let session = "b sum/src/lib.rs:3\nrun\np half\n";
    scratch.just_with("debug sum", session).says("case 2 at").says("$1 = 21");
    scratch.just_with("debug sum 1", session).says("$1 = 1");
    scratch.just("debug sum 9").fails().says("there are 1, 2");
}

#[test]
fn the_debug_macro_prints_locally_and_not_in_a_submission() {
    let scratch = sum("{ common::debug!(a, [b, 7]); a + b }");
    scratch.just("test sum").passes().says("sum/src/lib.rs:3: a = 1, [b, 7] = [2, 7]");
    let program = scratch.compile(&scratch.just("bundle sum").passes().out, "2021");
    assert_eq!(Ran::of(&mut scratch.command(program), "1 2").passes().prints("3\n").err, "");
}

#[test]
fn watch_follows_files_wherever_they_are() {
    let scratch = sum("far::ONE + include_str!(\"../../two.txt\").trim().parse::<i64>().unwrap()");
    let solution =
        "#[path = \"../../shelf/far.rs\"] mod far;\n".to_string() + &scratch.read("sum/src/lib.rs");
    scratch.write("sum/src/lib.rs", solution);
    scratch.write_all("--- shelf/far.rs\npub const ONE: i64 = 1;\n--- two.txt\n2\n--- shelf/check.sh\ncmp \"$2\" \"$3\"");
    scratch.set("sum", "checker = { command = ['sh', '../shelf/check.sh'], protocol = 'testlib' }");
    let watch = Started::of(scratch.recipe(&["watch", "sum"]));
    let settles_on = |verdict: &str| {
        watch.until(verdict);
        watch.until("waiting for a save");
    };
    settles_on("sum: 1 of 1 accepted");
    save(&scratch, "shelf/far.rs", "pub const ONE: i64 = 2;");
    settles_on("sum: 0 of 1 accepted");
    save(&scratch, "two.txt", "1");
    settles_on("sum: 1 of 1 accepted");
    scratch.write_all("--- other/1.in\n1 2\n--- other/1.ans\n4");
    std::fs::rename(scratch.root.join("testdata/sum"), scratch.root.join("old")).unwrap();
    std::fs::rename(scratch.root.join("other"), scratch.root.join("testdata/sum")).unwrap();
    settles_on("sum: 0 of 1 accepted");
    save(&scratch, "shelf/check.sh", "exit 0");
    settles_on("sum: 1 of 1 accepted");
}
