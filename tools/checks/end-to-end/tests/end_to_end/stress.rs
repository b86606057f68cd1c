//! `just stress` on planted bugs.

use end_to_end::Scratch;
use pretty_assertions::assert_eq;

const GENERATE: &str =
    "fn generate(random: &mut judge::Random, size: usize) -> (Vec<i32>, Vec<i32>, Vec<i32>) {
    let mut three = |min, max: usize| random.vec(3..=3, |random| random.range(min..=max as i32));
    (three(0, size.min(5)), three(0, size.min(5)), three(1, (size * size).min(1000)))
}";

/// A sum, with `bug` in the solution and `flaw` in the reference.
fn planted(bug: &str, flaw: &str) -> Scratch {
    let scratch = Scratch::open();
    let solver = |name, fault| {
        format!("pub fn {name}(a: &[i32], b: &[i32], c: &[i32]) -> Result<i32, String> {{ {fault}; Ok([a, b, c].concat().iter().sum()) }}")
    };
    scratch.problem("sum", &solver("solve", bug));
    scratch.replace("sum/Cargo.toml", "2000", "300");
    scratch.write(
        "sum/tests/stress.rs",
        format!("judge::stress!(generate, plain); {GENERATE} {}", solver("plain", flaw)),
    );
    scratch.write("testdata/sum/examples.txt", "0)\n{0,0,0}\n{0,0,0}\n{1,1,1}\nReturns: 3");
    scratch
}

fn has_found(scratch: &Scratch) -> bool {
    scratch.root.join("testdata/sum/found.txt").exists()
}

#[test]
fn a_wrong_answer_is_shrunk_and_saved_once() {
    let scratch = planted("if a[0] >= 2 && b[1] >= 1 { return Ok(-1) }", "");
    scratch.cargo("test -p sum --test stress").fails().says("wrong answer");
    assert!(!has_found(&scratch));
    for seed in 0..8 {
        let ran = scratch
            .just(&format!("stress sum --seed {seed}"))
            .fails()
            .says(&format!("seed {seed}"));
        let ran = ran.says("input: {2, 0, 0} {0, 1, 0} {1, 1, 1} reference: 6 solution: -1");
        ran.says(if seed == 0 { "saved in testdata/sum/found.txt" } else { "already the case at" });
    }
    assert!(scratch
        .read("testdata/sum/found.txt")
        .ends_with("\n\n0)\n{2, 0, 0}\n{0, 1, 0}\n{1, 1, 1}\nReturns: 6\n"));
    scratch.just("test sum").fails().says("found::0 wrong answer");
    assert_eq!(scratch.just("stress sum --seed 5").out, scratch.just("stress sum --seed 5").out);

    scratch.replace("sum/src/lib.rs", "a[0] >= 2 && b[1] >= 1", "c[2] > 40");
    scratch.just("stress sum").fails().says("{0, 0, 0} {0, 0, 0} {1, 1, 41}");
    scratch.just("test sum").fails().says("found::0 accepted").says("found::1 wrong answer");
}

#[test]
fn an_overflow_and_a_hang_are_findings() {
    let scratch = planted("std::hint::black_box(c[1] * 10_000_000)", "");
    scratch
        .just("stress sum --seed 1")
        .fails()
        .says("crash input: {0, 0, 0} {0, 0, 0} {1, 215, 1}")
        .says("with overflow");
    scratch.replace(
        "sum/src/lib.rs",
        "std::hint::black_box(c[1] * 10_000_000)",
        "while std::hint::black_box(b[2] > 2) {}",
    );
    scratch
        .just("stress sum --seed 1")
        .fails()
        .says("time limit input: {0, 0, 0} {0, 0, 3} {1, 1, 1}");
    assert!(has_found(&scratch));
}

#[test]
fn the_fault_is_laid_on_the_right_party() {
    let scratch = planted("if a[1] > 9 { return Err(\"too many\".into()) }", "assert!(a[2] < 4)");
    let stress = || scratch.just("stress sum --seed 1 --runs 100");
    stress().fails().says("the reference's fault: crash input: {0, 0, 4}");
    scratch.replace(
        "sum/tests/stress.rs",
        "assert!(a[2] < 4)",
        "while std::hint::black_box(a[2] > 0) {}",
    );
    stress().fails().says("the reference's fault: time limit input: {0, 0, 1}");
    scratch.replace("sum/tests/stress.rs", ", plain", "");
    stress()
        .passes()
        .says("no reference")
        .says("no failure in 100 runs")
        .omits("warning: the generator")
        .omits("\x1b");
    scratch.replace("sum/tests/stress.rs", "size.min(5)", "size");
    stress()
        .fails()
        .says("the generator's fault: its input is refused input: {0, 10, 0}")
        .says("too many");
    scratch.replace("sum/src/lib.rs", "return Err(\"too many\".into())", "panic!()");
    stress().fails().says("crash input: {0, 10, 0}").says("not saved");
    scratch.replace(
        "sum/tests/stress.rs",
        "random.range(min..=max as i32)",
        "random.range(min..=min)",
    );
    stress().passes().says("the generator keeps giving the same input");
    scratch.replace("sum/tests/stress.rs", "min..=min", "min..min");
    stress().fails().says("the generator's fault: at size 1 it panicked at sum/tests/stress.rs:2");
    assert!(!has_found(&scratch));
}

#[test]
fn a_problem_on_standard_input_is_stressed_with_its_checker() {
    let scratch = Scratch::open();
    let solver = |name, answer| {
        format!(
            "pub fn {name}(input: &mut common::Scanner, out: &mut common::Output) {{
            let n = input.read(); let all: Vec<i64> = input.vec(n); out.list([{answer}]);
        }}"
        )
    };
    // The reference prints the negated maximum, which only the checker accepts.
    scratch.problem("most", &solver("solve", "all.iter().take(3).max().unwrap()"));
    scratch.write("most/tests/cases.rs", "judge::cases!(most::solve, checker = |_: &str, a: &str, b: &str| a.replace('-', \"\") == b);");
    let generate = r#"fn generate(random: &mut judge::Random, size: usize) -> String {
        let all = random.vec(1..=size, |random| random.range(0..100).to_string());
        format!("{}\n{}", all.len(), all.join(" "))
    }"#;
    let plain = solver("plain", "-all.iter().max().unwrap()");
    scratch.write(
        "most/tests/stress.rs",
        format!("judge::stress!(generate, plain); {generate} {plain}"),
    );
    scratch.just("stress most --seed 3").fails().says("saved in testdata/most/found-1.in");
    scratch.just("stress most --seed 4").fails().says("already");
    assert_eq!(
        [scratch.read("testdata/most/found-1.in"), scratch.read("testdata/most/found-1.out")],
        ["4\n0 0 0 1\n", "-1\n"]
    );
}

#[test]
fn a_checker_alone_finds_a_bug_and_no_answer_is_invented() {
    let scratch = Scratch::open();
    scratch.problem("half", "pub fn solve(n: i32) -> i32 { if n == 12 { 5 } else { n } }");
    scratch.write_all(
        "--- half/tests/cases.rs
judge::cases!(half::solve, checker = |n: i32, _: i32, factor: i32| n % factor == 0);
--- half/tests/stress.rs
judge::stress!(|random: &mut judge::Random, size: usize| (random.range(1..=size as i32),));
--- testdata/half/examples.txt
0)
6
Returns: 2",
    );
    scratch
        .just("stress half --seed 1")
        .fails()
        .says("the checker judges alone")
        .says("input: 12")
        .says("saved in");
    assert!(scratch.read("testdata/half/found.txt").ends_with("0)\n12\nReturns: by-checker\n"));
    scratch.just("test half").fails().says("found::0 wrong answer");
    scratch.replace("half/src/lib.rs", "5", "6");
    scratch.just("test half").passes().says("2 of 2 accepted");

    // The checker now divides by zero.
    scratch.replace("half/src/lib.rs", "n == 12 { 6 }", "n == 9 { 0 }");
    scratch.just("stress half --seed 1").fails().says("judge error").omits("saved in");
    assert!(!scratch.read("testdata/half/found.txt").contains("1)"));
}

#[test]
fn what_a_case_file_cannot_hold_is_not_saved_and_a_generator_may_hang() {
    let scratch = Scratch::open();
    scratch.problem("length", "pub fn solve(text: &str) -> usize { text.trim().len() }");
    let stress = r#"judge::stress!(generate, |text: String| text.len());
        fn generate(random: &mut judge::Random, size: usize) -> (String,) { (random.string(0..=size, "a\r"),) }"#;
    scratch.write("length/tests/stress.rs", stress);
    scratch
        .just("stress length --seed 1")
        .fails()
        .says("wrong answer")
        .says("not saved: a case file cannot hold");
    assert!(!scratch.has("testdata/length"));

    scratch.replace("length/Cargo.toml", "2000", "300");
    scratch.replace(
        "length/tests/stress.rs",
        "{ (random",
        "{ while std::hint::black_box(size) > 1 {} (random",
    );
    scratch.replace("length/src/lib.rs", ".trim()", "");
    scratch.just("stress length").fails().says("the generator's fault: at size 2 it hangs");
}

#[test]
fn the_slowest_input_is_shown_only_if_it_is_slow() {
    let wait = "let start = std::time::Instant::now(); while start.elapsed().as_millis() < 0 {}";
    let scratch = planted(wait, "");
    // A busy machine must not make a quick run look slow.
    scratch.replace("sum/Cargo.toml", "300", "8000");
    scratch.just("stress sum --runs 4").passes().omits("slowest input");
    scratch.replace("sum/src/lib.rs", "< 0", "< 800");
    scratch.just("stress sum --runs 2").passes().says("slowest input");
}
