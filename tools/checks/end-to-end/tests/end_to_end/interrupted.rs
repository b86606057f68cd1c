//! What is left when a command is killed half way.

use crate::{printing, sum};
use end_to_end::{Ran, Scratch, Started};

#[test]
fn a_best_score_that_was_shown_is_kept() {
    let scratch = sum("{ while a == 9 {} a }");
    scratch.replace("sum/Cargo.toml", "2000", "600000");
    scratch.set("sum", "score = 'highest'");
    let checker = "|_: &str, _: &str, output: &str| output.trim().parse::<f64>().unwrap()";
    scratch.write("sum/tests/cases.rs", format!("judge::cases!(sum::solve, checker = {checker});"));
    scratch.write_all("--- testdata/sum/2.in\n7 0\n--- testdata/sum/3.in\n9 0");
    let run = Started::of(scratch.recipe(&["test", "sum"]));
    run.until("score 7");
    run.kill();
    scratch.write("sum/src/lib.rs", printing("0"));
    scratch.just("test sum").passes().says("worse than 1").says("worse than 7");
}

/// Kills `just stress` while it shrinks, which its reference holds up, and then lets it run through.
fn stress_twice(scratch: &Scratch, problem: &str, stress: &str, found: &str) {
    let folder = scratch.root.join("testdata").join(problem);
    let hold_up = format!(
        "while std::fs::read_dir({folder:?}).unwrap().any(|it| format!(\"{{it:?}}\").contains(\"unshrunk\")) {{}}"
    );
    scratch.replace(&format!("{problem}/Cargo.toml"), "2000", "600000");
    scratch.write(&format!("{problem}/tests/stress.rs"), stress.replace("WAIT", &hold_up));
    let run = Started::of(scratch.recipe(&["stress", problem, "--runs", "1", "--seed", "1"]));
    run.until("shrinking");
    run.kill();
    scratch.just(&format!("test {problem}")).fails().says("found-unshrunk-1").says("wrong answer");

    scratch.write(&format!("{problem}/tests/stress.rs"), stress.replace("WAIT", ""));
    scratch.just(&format!("stress {problem} --seed 2")).fails().says(found);
    let ran = scratch.just(&format!("test {problem}")).fails().says("2 wrong answer");
    ran.omits("unshrunk-2");
}

#[test]
fn an_input_that_is_being_shrunk_is_kept() {
    let scratch = sum("if a < 5 { a + b } else { 0 }");
    let stress = "judge::stress!(|it: &mut judge::Random, _| format!(\"{} 0\", it.range(0..1_000_000)), plain);
        fn plain(input: &mut common::Scanner, out: &mut common::Output) {
            WAIT
            let (a, b): (i64, i64) = input.read();
            out.line(a + b);
        }";
    stress_twice(&scratch, "sum", stress, "found-1.in");
    crate::bundling::doubler(&scratch, "if n < 5 { 2 * n } else { 0 }");
    let stress = "judge::stress!(|it: &mut judge::Random, _| (it.range(0..1_000_000),), plain);
        fn plain(n: i32) -> i32 { WAIT 2 * n }";
    stress_twice(&scratch, "doubler", stress, "found.txt");
}

#[test]
fn a_case_that_was_being_added_is_whole_or_not_there() {
    let scratch = sum("a + b");
    // What a kill leaves during the first write, after it, and after the second.
    for name in [".new-Xy12ab", ".new-mine-2.in", ".new-mine-1.in"] {
        scratch.write(&format!("testdata/sum/{name}"), "5 6\n");
    }
    scratch.write("testdata/sum/mine-1.out", "11\n");
    scratch.just("test sum").passes().says("2 of 2 accepted").omits("warning");

    scratch.write(".gitignore", include_str!("../../../../../.gitignore"));
    let git = |words: &[&str]| Ran::of(scratch.command("git").args(words), "").passes();
    git(&["init"]);
    git(&["check-ignore", "testdata/sum/.new-Xy12ab"]);
    scratch.just_with("case sum", "1 1\n---\n2").passes();
    assert_eq!(scratch.root.join("testdata/sum").read_dir().unwrap().count(), 6);
}
