//! Solutions that are wrong on purpose, each of which must earn its verdict.

use end_to_end::{Ran, Scratch};

const MISBEHAVING: &str = r#"
use std::hint::black_box;
fn dive(depth: u64) -> u64 {
    if depth == 0 { 0 } else { black_box(dive(black_box(depth - 1))) + 1 }
}
pub fn solve(how: &str) -> Result<i64, String> {
    match how {
        "wrong" => return Ok(9007199254740992),
        "spin" => loop { black_box(0); },
        "sleep" => std::thread::sleep(std::time::Duration::from_secs(600)),
        "deep" => drop(dive(1_000_000)),
        "bottomless" => drop(dive(u64::MAX)),
        "overflow" => drop(black_box(i32::MAX) + 1),
        "hog" => { let mut all = Vec::new(); loop { all.push(black_box(vec![1_u8; 1 << 20])) } }
        "huge" => drop(black_box(vec![1_u8; 1 << 42])),
        "flood" => loop { println!("{}", "x".repeat(100_000)) },
        "flood-errors" => loop { eprintln!("{}", "x".repeat(100_000)) },
        "debug" => print!("just looking"),
        "bluff" => { println!("9007199254740993"); eprintln!("a clue"); return Ok(0) }
        "exit" => { println!("9007199254740993"); std::process::exit(0) }
        "todo" => todo!(),
        "feign" => { eprintln!("error: not yet implemented, has overflowed its stack"); std::process::exit(2) }
        "late" => { println!("{}9007199254740993", std::env::var("JUDGE_ANSWER_MARK").unwrap()); loop { black_box(0); } }
        "refuse" => return Err("too odd".into()),
        _ => {}
    }
    Ok(9007199254740993)
}
"#;

fn cases(names: &[&str]) -> String {
    names.iter().map(|name| format!("{name})\n\"{name}\"\nReturns: 9007199254740993\n")).collect()
}

fn misbehaving(names: &[&str]) -> Scratch {
    let scratch = Scratch::open();
    scratch.problem("naughty", MISBEHAVING);
    scratch.write("testdata/naughty/a.txt", cases(names));
    scratch
}

#[test]
fn an_answer_that_comes_too_late_is_not_taken_for_debugging() {
    let scratch = misbehaving(&["late"]);
    scratch.replace("naughty/Cargo.toml", "2000", "100");
    scratch.just("test naughty").fails().says("time limit").omits("println!").omits("\u{1}");
}

#[test]
fn each_fault_fails_only_its_own_case() {
    let scratch = misbehaving(&[
        "wrong",
        "overflow",
        "bottomless",
        "hog",
        "huge",
        "bluff",
        "exit",
        "todo",
        "refuse",
        "deep",
        "debug",
    ]);
    scratch.replace("naughty/Cargo.toml", "2000", "20000");
    scratch
        .just("test naughty")
        .fails()
        .says("a::wrong wrong answer")
        .says("case: testdata/naughty/a.txt:1 input: \"wrong\"")
        .says("<9007199254740993 >9007199254740992")
        .says("a::overflow crash")
        .says("naughty/src/lib.rs:13:28: attempt to add with overflow")
        .says("a::bottomless crash")
        .says("cause: stack overflow")
        .says("a::hog memory limit")
        .says("a::huge memory limit")
        .says("a::bluff wrong answer")
        .says("standard error: a clue")
        .says("a::exit crash")
        .says("a::todo not solved yet")
        .says("a::refuse input refused")
        .says("a::deep accepted")
        .says("a::debug accepted")
        .says("debug with eprintln!, not println!): just looking")
        .says("naughty: 2 of 11 accepted");

    scratch.write("feint.txt", cases(&["feign"]));
    scratch
        .just("test naughty --cases feint.txt")
        .fails()
        .says("1 crash")
        .says("cause: exit status: 2");

    scratch.write("floods.txt", cases(&["flood", "flood-errors"]));
    let flooded = scratch
        .just("test naughty --cases floods.txt")
        .fails()
        .says("0 of 2 accepted, 2 output limit");
    assert!(flooded.out.len() < 10_000);

    scratch.replace("naughty/Cargo.toml", "20000", "200");
    scratch.write("slow.txt", cases(&["spin", "sleep", "fine"]));
    scratch.just("test naughty --cases slow.txt").fails().says("1 of 3 accepted, 2 time limit");
}

#[test]
fn cases_are_named_tests_and_nothing_passes_silently() {
    let scratch = misbehaving(&["fine", "wrong"]);
    let test = |flags: &str| scratch.cargo(&format!("test -q -p naughty --test cases -- {flags}"));
    test("--list --format terse").prints("a::fine: test\na::wrong: test\n");
    test("--list --format terse --ignored").prints("");
    test("a::fine --exact --nocapture").passes().says("1 passed; 0 failed");
    test("--skip fine").fails().says("0 passed; 1 failed");
    test("--help").passes().says("--format json");
    let events = test("-Z unstable-options --format=json").fails().out;
    let events: Vec<serde_json::Value> = events.lines().map(|line| line.parse().unwrap()).collect();
    let words = Vec::from_iter(events.iter().map(|event| event["event"].as_str().unwrap()));
    assert_eq!(words, ["started", "started", "ok", "started", "failed", "failed"]);
    assert_eq!(events[4]["name"], "a::wrong");
    scratch.just("test naughty/ fine").passes().says("1 of 1 accepted");
    scratch
        .just("test naughty finer")
        .fails()
        .says("testdata/naughty: none of its 2 cases matches `finer`");
    scratch.just("test nuaghty").fails().says("did you mean `naughty`?");
    scratch.just("test naughty --cases nowhere").fails().says("nowhere: no cases");

    scratch.write("testdata/naughty/b.txt", "");
    test("--list").passes().says("b::load: test");
    scratch.just("test naughty fine").fails().says("testdata/naughty/b.txt:1: no cases");

    scratch.replace("naughty/Cargo.toml", "harness = false", "");
    test("--nocapture").fails().says("needs `harness = false`");
    scratch.just("test naughty").fails().says("gave no verdict");
}

#[test]
fn a_problem_that_does_not_compile_blocks_no_other() {
    let scratch = misbehaving(&["fine"]);
    scratch.problem("broken", "pub fn solve(");
    scratch.just("test naughty").passes();
    scratch
        .just("test")
        .fails()
        .says("naughty: 1 of 1 accepted")
        .says("1 of 2 problems fail: broken");
}

#[test]
fn a_program_takes_arguments_or_standard_input() {
    let scratch = Scratch::open();
    let code = r#"pub fn solve(a: usize, b: String, c: Vec<Vec<u64>>, d: &[String]) -> String { format!("{a}{b}{c:?}{}", d[0]) }"#;
    scratch.problem("echo", code);
    let run = |arguments: &[&str], input| {
        Ran::of(scratch.recipe(&["run", "echo"]).args(arguments), input)
    };
    let answer = "\"1 $x 'y' [[2], []]--z\"\n";
    run(&["1", "\" $x 'y' \"", "{{2}, {}}", "{\"--z\"}"], "").passes().prints(answer);
    run(&[], "1\r\n\" $x 'y' \"\r\n{{2},\r\n{}}\r\n{\"--z\"}").passes().prints(answer);
    let refused = run(&["-1"], "");
    assert_eq!(
        (refused.code, &*refused.err),
        (Some(2), "error: argument 1: expected usize, found `-1`\n")
    );
    run(&["1", "\"\"", "{}", "{}", "5"], "").fails().says("expected no argument 5");
}

#[test]
fn a_checker_replaces_the_comparison() {
    let scratch = Scratch::open();
    scratch.problem("factor", "pub fn solve(n: i32) -> Vec<i32> { vec![n / 2] }");
    scratch.write("testdata/factor/a.txt", "even)\n12\nReturns: {3}\nodd)\n9\nReturns: {3}");
    let check = "fn check(n: i32, _: &[i32], given: &[i32]) -> Result<(), String> {
        if n % given[0] == 0 { Ok(()) } else { Err(format!(\"{n} is no multiple\")) }
    }";
    scratch.write(
        "factor/tests/cases.rs",
        format!("judge::cases!(factor::solve, checker = check); {check}"),
    );
    scratch
        .just("test factor")
        .fails()
        .says("a::even accepted")
        .says("rejects it: 9 is no multiple");
    scratch.replace("factor/tests/cases.rs", "_: &[i32], ", "");
    scratch.just("test factor").fails().says(
        "must take the input, the expected answer and the given one: (i32, Vec<i32>, Vec<i32>)",
    );
}

#[test]
fn a_large_case_neither_blocks_nor_floods_nor_skews_the_memory() {
    let scratch = Scratch::open();
    let code = r#"pub fn solve(input: &mut common::Scanner, out: &mut common::Output) {
        for _ in 0..input.read::<usize>() { writeln!(out, "{}", input.read::<u64>()); }
    }"#;
    scratch.problem("cat", code);
    scratch.replace("cat/Cargo.toml", "256", "16");
    scratch.replace("cat/Cargo.toml", "2000", "20000");
    let lines = "123456789\n".repeat(5_000_000);
    scratch.write("testdata/cat/big.in", format!("5000001\n{lines}7\n"));
    scratch.write("testdata/cat/big.out", format!("{lines}8\n"));
    scratch.write_all("--- testdata/cat/token.in\n2\n5\nfive\n--- testdata/cat/token.out\n5\n--- testdata/cat/short.in\n2 5\n--- testdata/cat/short.out\n5");
    let ran = scratch
        .just("test cat")
        .fails()
        .says("big wrong answer")
        .says("output line 5000001: expected `8`, found `7`");
    let ran = ran.says("input line 3: expected u64, found `five` (read at cat/src/lib.rs:2:");
    assert!(ran.says("expected u64, found the end of the input").out.len() < 3000);
}

#[cfg(target_os = "linux")]
pub mod processes {
    use super::*;
    use end_to_end::{eventually, Started};

    /// Whether a process has ended.
    pub fn is_gone(pid: &str) -> bool {
        let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).unwrap_or_default();
        stat.rsplit_once(") ").is_none_or(|(_, fields)| fields.starts_with('Z'))
    }

    #[test]
    fn no_solution_outlives_an_interrupted_or_killed_judge() {
        for end in [drop, Started::kill] {
            let scratch = Scratch::open();
            let code = r#"pub fn solve(_: i32) -> i32 {
                std::fs::write("pid", std::process::id().to_string()).unwrap();
                loop { std::thread::park() }
            }"#;
            scratch.problem("waiter", code);
            scratch.write("testdata/waiter/a.txt", "0)\n0\nReturns: 0");
            scratch.replace("waiter/Cargo.toml", "2000", "600000");
            let just = Started::of(scratch.recipe(&["test", "waiter"]));
            let pid = || {
                std::fs::read_to_string(scratch.root.join("waiter/pid"))
                    .ok()
                    .filter(|pid| !pid.is_empty())
            };
            let solution = eventually("the solution start", pid);
            end(just);
            eventually("the solution end", || is_gone(&solution).then_some(()));
        }
    }

    #[test]
    fn sleep_is_counted_in_full_while_the_judge_is_held_up() {
        let scratch = Scratch::open();
        // It stops the judge for most of its sleep, as a busy machine may.
        let code = r#"pub fn solve(_: i32) -> i32 {
            let judge = std::os::unix::process::parent_id();
            let script = format!("sleep 0.1; kill -STOP {judge}; sleep 0.8; kill -CONT {judge}; sleep 0.3");
            std::process::Command::new("sh").args(["-c", &script]).status().unwrap();
            0
        }"#;
        scratch.problem("sleeper", code);
        scratch.replace("sleeper/Cargo.toml", "2000", "900");
        scratch.write("testdata/sleeper/a.txt", "0)\n0\nReturns: 0");
        scratch.just("test sleeper").fails().says("1 time limit");
    }

    #[test]
    fn waiting_for_a_core_is_not_counted() {
        let scratch = Scratch::open();
        let code = r#"pub fn solve(_: i32) -> i32 {
            let cpu = || std::fs::read_to_string("/proc/self/stat").unwrap().split(' ').skip(13).take(2).map(|n| n.parse::<u32>().unwrap()).sum::<u32>();
            while cpu() < 10 {}
            0
        }"#;
        scratch.problem("busy", code);
        scratch.replace("busy/Cargo.toml", "2000", "300");
        // Each needs 100 ms of a core that it shares with nine others.
        let count = 10 * std::thread::available_parallelism().unwrap().get();
        scratch.write(
            "testdata/busy/a.txt",
            String::from_iter((0..count).map(|n| format!("{n})\n0\nReturns: 0\n"))),
        );
        scratch.cargo(&format!("test -p busy --test cases -- --test-threads {count}")).passes();
    }
}
