//! Solutions that are wrong on purpose, each of which must earn its verdict.

use scratch::{Ran, Scratch};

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
mod processes {
    use super::*;
    use std::os::unix::process::CommandExt;
    use std::process::Stdio;
    use std::time::Duration;

    fn eventually<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
        let mut tries = (0..6000).map(|_| std::thread::sleep(Duration::from_millis(20)));
        tries.find_map(|()| check()).unwrap_or_else(|| panic!("never saw {what}"))
    }

    /// The state and the parent of a process.
    fn status(pid: i32) -> Option<(char, i32)> {
        let stat = std::fs::read_to_string(format!("/proc/{pid}/stat")).ok()?;
        let mut fields = stat.rsplit_once(") ")?.1.split(' ');
        Some((fields.next()?.parse().ok()?, fields.next()?.parse().ok()?))
    }

    /// Starts `just test` on a solution that waits to be let go, and gives the solution's id.
    fn start(scratch: &Scratch) -> (std::process::Child, i32) {
        let code = r#"pub fn solve(_: i32) -> i32 {
            std::fs::write("pid", std::process::id().to_string()).unwrap();
            while !std::path::Path::new("go").exists() { std::thread::sleep(std::time::Duration::from_millis(5)) }
            0
        }"#;
        scratch.problem("waiter", code);
        scratch.write("testdata/waiter/a.txt", "0)\n0\nReturns: 0");
        scratch.replace("waiter/Cargo.toml", "2000", "600000");
        let just = scratch
            .recipe(&["test", "waiter"])
            .process_group(0)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn();
        let pid = || std::fs::read_to_string(scratch.root.join("waiter/pid")).ok()?.parse().ok();
        (just.unwrap(), eventually("the solution start", pid))
    }

    #[test]
    fn no_solution_outlives_an_interrupted_or_killed_judge() {
        for signal in [libc::SIGINT, libc::SIGKILL] {
            let scratch = Scratch::open();
            let (mut just, solution) = start(&scratch);
            // SAFETY: the group is the one that this test started.
            unsafe { libc::kill(-(just.id() as i32), signal) };
            assert!(!just.wait().unwrap().success());
            eventually("the solution end", || {
                status(solution).is_none_or(|(state, _)| state == 'Z').then_some(())
            });
        }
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
