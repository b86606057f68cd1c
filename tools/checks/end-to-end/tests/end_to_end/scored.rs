//! Scored problems, and the flags for many cases.

use crate::{add_sum, printing, sum};
use end_to_end::Scratch;

#[test]
fn the_problem_in_the_manual_is_scored() {
    let (scratch, page) = (Scratch::open(), include_str!("../../../../../docs/scored.md"));
    scratch.just("new --class Halves --stdin").passes();
    scratch.set("halves", "score = 'lowest'");
    let programs = page.split("```rust\n").skip(1).filter_map(|rest| rest.split("```").next());
    for (file, code) in
        ["tests/cases.rs", "tests/stress.rs", "src/lib.rs"].into_iter().zip(programs)
    {
        scratch.write(&format!("halves/{file}"), code);
    }
    scratch.just("case halves --seeds 0..3").passes().says("added 3 cases");
    scratch.just("case halves --seeds 0..=3").passes().says("added 1 cases");
    scratch.just("case halves --seeds 0..3 --size 5").fails().says("seed-0.in holds another input");
    scratch.just("case halves --seeds 3..3").fails().says("such as 0..100");
    scratch.just("test halves").passes().says("4 of 4 accepted").says("the first");
    scratch.just("bundle halves").passes();
    scratch.replace("halves/src/lib.rs", "from_millis(100)", "from_millis(0)");
    scratch.just("test halves --quiet").passes().says("worse than").omits("seed-0");
    scratch.replace("halves/src/lib.rs", "vec![1; count]", "vec![2; count]");
    scratch.just("test halves").fails().says("4 wrong answer").omits("better than");
}

#[test]
fn every_kind_of_checker_gives_a_score() {
    let scratch = sum("5");
    let manifest = scratch.read("sum/Cargo.toml");
    let check = |protocol: &str, script: &str| {
        scratch.write("sum/Cargo.toml", &manifest);
        scratch.set("sum", &format!("score = 'highest'\nchecker = {{ command = ['sh', 'check.sh'], protocol = '{protocol}' }}"));
        scratch.write("sum/check.sh", script);
        scratch.just("test sum")
    };
    check("testlib", "echo points 2.5 good >&2; exit 7").passes().says("total 2.5, the first");
    check("kattis", "cat > \"$3score.txt\"; exit 42").passes().says("score 5, better than 2.5");
    check("kattis", "echo 4 > \"$3score.txt\"; exit 42").passes().says("total 4, worse than 5");
    check("kattis", "echo 0.5 > \"$3score_multiplier.txt\"; exit 42")
        .passes()
        .says("score 0.5, worse than 5 (10.00%)");
    check("kattis", "echo 9 > \"$3score.txt\"; exit 43").fails().says("wrong answer");
    check("kattis", "echo inf > \"$3score.txt\"; exit 42").fails().says("not a finite number");
    check("testlib", "exit 0").fails().says("judge error").says("no score was given");
    assert!(scratch.read("sum/best-scores.txt").lines().all(|line| line.starts_with("5 ")));
    scratch.write("sum/best-scores.txt", "\nfive");
    scratch.just("test sum").fails().says("best-scores.txt:2");

    scratch.write("sum/Cargo.toml", &manifest);
    scratch.write(
        "sum/tests/cases.rs",
        "judge::cases!(sum::solve, checker = |_: &str, _: &str, _: &str| 0.5);",
    );
    scratch.just("test sum").fails().says("a score was given; set `score");
}

#[test]
fn many_cases_need_not_scroll_the_verdict_away() {
    let scratch = sum("if a == 7 { 0 } else { a + b }");
    for (name, first) in [("x", 7), ("y", 7), ("z", 1)] {
        scratch.write(&format!("testdata/sum/{name}.in"), format!("{first} 0\n"));
        scratch.write(&format!("testdata/sum/{name}.out"), format!("{first}\n"));
    }
    scratch
        .just("test sum --quiet")
        .fails()
        .says("y.in")
        .says("2 of 4 accepted")
        .omits("  accepted");
    scratch.just("test sum --fail-fast").fails().says("x.in").says("2 not run").omits("y.in");
    add_sum(&scratch, "later", "a + b");
    scratch.just("test --fail-fast").fails().says("1 not run").omits("later");
    scratch.write("sum/src/lib.rs", printing("a + b"));
    scratch.just("test --quiet --fail-fast").passes().prints("all 2 problems pass\n");
}
