//! Each judge's editions, flags and limits.

use crate::bundling::doubler;
use crate::listener::payload;
use crate::{printing, sum};
use end_to_end::{Ran, Scratch};
use serde_json::json;

#[test]
fn the_url_picks_the_judge_and_the_edition() {
    let scratch = Scratch::open();
    let mut payloads = ["At", "Odd", "Dmoj"].map(|name| payload(name, 1));
    payloads[0]["url"] = json!("https://atcoder.jp/contests/x/tasks/x_a");
    payloads[2]["url"] = json!("https://dmoj.ca/problem/1");
    scratch.just_with("new -", &json!(payloads).to_string()).passes();
    scratch.replace(
        "at/src/lib.rs",
        "todo!()",
        "if let Some(n) = Some(input.read::<u8>()) && n == 3 { out.list([6]) }",
    );
    scratch.just("test at").passes();
    scratch.just("bundle at").passes().says("of atcoder's").says("submit as Rust 2024");
    scratch.just("bundle at --judge codeforces").passes().says("submit as Rust 2024");
    scratch.just("bundle at --judge kattis").fails().says("does not compile in edition 2021");
    for (name, said) in [
        ("odd", "example.com is an unknown site"),
        ("dmoj", "unknown, and so assumed: dmoj's Rust version"),
    ] {
        scratch.replace(&format!("{name}/src/lib.rs"), "todo!()", "out.list([6]);");
        let ran = scratch.just(&format!("bundle {name}")).passes();
        assert!(ran.err.lines().last().unwrap().contains(said), "{}", ran.err);
    }
}

/// Gives `sum` an address at this host.
fn move_to(scratch: &Scratch, host: &str) {
    let manifest = scratch.read("sum/Cargo.toml");
    let own = manifest.split("[package.metadata.source]").next().unwrap();
    let source = format!("[package.metadata.source]\nurl = 'https://{host}/1'");
    scratch.write("sum/Cargo.toml", format!("{own}\n{source}\n"));
}

#[test]
fn each_site_has_its_own_size_and_edition() {
    let scratch = sum("{ let gen = a + b; gen }");
    for (host, size, advice) in [
        ("m1.codeforces.net", "codeforces's 64000", "Rust 2021\n"),
        ("yukicoder.me", "yukicoder's 64000", "Rust 2024;"),
        ("www.codechef.com", "codechef's 50000", "Rust 2024;"),
        ("qoj.ac", "qoj's 64000", "Rust 2021;"),
        ("dmoj.ca", "dmoj's 65536", "Rust 2021;"),
        ("example.com", "example.com's 50000", "Rust 2021 or 2024;"),
    ] {
        move_to(&scratch, host);
        let ran = scratch.just("bundle sum").passes().says(size);
        assert!(ran.err.contains(advice), "{}", ran.err);
        assert_eq!(ran.out.contains("r#gen"), advice.contains("2024"), "{host}");
    }
    scratch.write(
        "sum/src/lib.rs",
        printing("[a].iter().enumerate().filter(|(_, &x)| x > 0).count() + 2"),
    );
    scratch.just("bundle sum").fails().says("edition is unknown").says("in edition 2024");
}

#[test]
fn dmoj_compares_lines_and_counts_memory_that_is_never_touched() {
    let scratch = sum("\"10 2\"");
    scratch.write("testdata/sum/1.ans", "10\n\n2\n");
    scratch.just("bundle sum").passes();
    scratch.just("bundle sum --judge dmoj").fails().says("expected the end of the line");
    move_to(&scratch, "dmoj.ca");
    scratch.just("test sum").fails().says("only difference is in line breaks");
    scratch.write("sum/src/lib.rs", printing("7"));
    scratch.just("test sum").fails().says("unique-answer = false");
    scratch.write("sum/src/lib.rs", printing("std::thread::spawn(|| 7).join().unwrap()"));
    scratch.just("test sum").fails().says("sum/src/lib.rs:3: dmoj allows no threads");
    let holding = |count| format!("{{ std::hint::black_box(vec![0_i64; {count}]); \"10\\n2\" }}");
    scratch.write("sum/src/lib.rs", printing(&holding(30_000_000)));
    scratch.just("bundle sum").passes();
    scratch.write("sum/src/lib.rs", printing(&holding(35_000_000)));
    scratch.just("bundle sum --judge codeforces").passes();
    for command in ["test sum", "bundle sum"].iter().filter(|_| cfg!(target_os = "linux")) {
        scratch.just(command).fails().says("memory limit").says("never touched");
    }
}

#[test]
fn comments_give_way_before_any_line_is_squeezed() {
    let scratch = sum("a + b");
    let size = scratch.just("bundle sum --no-verify").out.replace('\n', "\r\n").len();
    scratch.replace("tools/judges.toml", "64_000", &(size - 1).to_string());
    let ran = scratch.just("bundle sum").passes().says("comments and blank lines are left out");
    ran.says("pub struct Scanner { source: Box<dyn Read>,").omits("compacted");
}

#[test]
fn a_missing_setting_is_explained_once() {
    let scratch = sum("0.5000001");
    for number in 1..=9 {
        scratch.write(&format!("testdata/sum/{number}.in"), "1 2");
        scratch.write(&format!("testdata/sum/{number}.ans"), "0.5");
    }
    let ran = scratch.just("test sum").fails().says("9 wrong answer").omits("unique-answer");
    assert_eq!(ran.out.matches("tolerance = 1e-6").count(), 1);
    assert!(ran.out.lines().count() < 20, "{}", ran.out);
    scratch.just("new a").fails().says("just new --class A --stdin");
}

#[test]
fn one_edition_is_enough_and_leftovers_are_named() {
    let scratch = Scratch::open();
    doubler(&scratch, "[n].iter().enumerate().filter(|(_, &x)| x > 0).count() as i32 * dbg!(4)");
    let ran = scratch.just("bundle doubler").passes().says("submit as Rust 2021");
    ran.says("warning: doubler/src/lib.rs:1: a `dbg!` is left");
    scratch.set("doubler", "judge = 'atcoder'");
    scratch.just("bundle doubler").fails().says("not fit for atcoder").says("edition 2024");
}

#[test]
fn the_judges_output_limit_counts_standard_error() {
    let scratch = sum("{ eprint!(\"{}\", \"x\".repeat(9 << 20)); a + b }");
    scratch.just("bundle sum").passes();
    scratch.just("bundle sum --judge kattis").fails().says("output limit").says("over 8 MB");
}

#[test]
fn a_pasted_main_gets_along_with_the_crates_own() {
    let scratch = sum("a + b");
    scratch.write(
        "sum/src/lib.rs",
        printing("crate::add(a, b)")
            + "fn add(a: i64, b: i64) -> i64 { a + b }\nfn main() { println!(\"4\") }",
    );
    scratch.just("bundle sum").passes();
    let whole = "use common::Scanner;\npub fn main() { println!(\"{}\", Scanner::new(std::io::stdin()).vec::<u8>(2).iter().sum::<u8>()) }";
    scratch.write_all(&format!("--- sum/src/lib.rs\n{whole}\n--- sum/src/main.rs\nfn main() {{ sum::main() }}\n--- sum/tests/cases.rs\njudge::cases!(sum::main);"));
    scratch.just("test sum").passes();
    scratch.just("bundle sum").passes();
}

#[cfg(target_os = "linux")]
#[test]
fn the_stack_is_deep_everywhere_and_costs_no_heap_where_it_is_already() {
    let dive = "fn dive(depth: i64) -> i64 { if depth == 0 { 0 } else { std::hint::black_box(dive(depth - 1)) + 1 } }";
    let scratch = sum("");
    scratch.write("sum/src/lib.rs", printing("std::hint::black_box(vec![0_u8; (a << 20) as usize]).len() as i64 / (1 << 20) + dive(b)") + dive);
    let program = scratch.compile(&scratch.just("bundle sum").passes().out, "2021");
    for (limits, input, output) in [
        ("ulimit -s unlimited; ulimit -v 524288", "480 0", "480\n"),
        ("ulimit -s 8192", "0 1000000", "1000000\n"),
    ] {
        let script = format!("{limits}; exec \"$0\"");
        Ran::of(scratch.command("sh").args(["-c", &script]).arg(&program), input)
            .passes()
            .prints(output);
    }
}

#[test]
fn an_atcoder_problem_has_the_usual_crates() {
    let (scratch, mut problem) = (Scratch::open(), payload("At", 1));
    problem["url"] = json!("https://atcoder.jp/contests/x/tasks/x_a");
    scratch.just_with("new -", &problem.to_string()).passes();
    scratch.write_all(
        "--- at/src/lib.rs
use common::prelude::*;
use {proconio::{fastout, input, marker::*}, rand::Rng, rustc_hash::FxHashSet, superslice::Ext};
#[fastout] pub fn main() {
    input! { last: Usize1, numbers: [i64; last + 1] }
    let zero = rand::rng().random_range(0..1) + numbers.lower_bound(&0) + FxHashSet::<u8>::default().len();
    println!(\"{}\", num::integer::lcm(numbers[1], numbers[2]) + gcd(zero as i64, 0));
}
--- at/src/main.rs
fn main() { at::main() }
--- at/tests/cases.rs
judge::cases!(at::main);",
    );
    scratch.just("test at").passes().omits("warning");
    scratch.just("bundle at").passes().omits("Parts of");
}

const PASTED_MAIN: &str = "--- sum/src/main.rs
fn main() { sum::main() }
--- sum/tests/cases.rs
judge::cases!(sum::main);";

/// Runs a program that may start no thread, as DMOJ does.
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
const WITHOUT_THREADS: &str = r#"
use std::os::unix::process::CommandExt;
#[repr(C)] struct Step(u16, u8, u8, u32);
#[repr(C)] struct Filter(u16, *const Step);
extern "C" { fn prctl(option: i32, ...) -> i32; }
fn main() {
    let (load, if_equal, answer, clone, clone3, allow, refuse) = (0x20, 0x15, 6, 56, 435, 0x7fff_0000, 0x5_0001);
    let steps = [Step(load, 0, 0, 0), Step(if_equal, 2, 0, clone), Step(if_equal, 1, 0, clone3), Step(answer, 0, 0, allow), Step(answer, 0, 0, refuse)];
    let (no_new_privileges, set_filter) = (38, 22);
    assert!(unsafe { prctl(no_new_privileges, 1_u64, 0_u64, 0_u64, 0_u64) == 0 && prctl(set_filter, 2_u64, &Filter(5, steps.as_ptr())) == 0 });
    panic!("{}", std::process::Command::new(std::env::args().nth(1).unwrap()).exec());
}"#;

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
#[test]
fn where_no_thread_may_start_the_heap_is_whole() {
    let allocation = "std::hint::black_box(vec![0_u8; 60 << 20]).len() / (20 << 20)";
    let (scratch, launcher) = (sum(allocation), "target/without-threads");
    std::fs::copy(scratch.compile(WITHOUT_THREADS, "2021"), scratch.root.join(launcher)).unwrap();
    let check = || {
        let program =
            scratch.compile(&scratch.just("bundle sum --judge dmoj").passes().out, "2021");
        let script = format!("ulimit -d 65536; exec {launcher} \"$0\"");
        Ran::of(scratch.command("sh").args(["-c", &script]).arg(program), "1 2").prints("3\n");
    };
    check();
    scratch
        .write("sum/src/lib.rs", format!("pub fn main() {{ println!(\"{{}}\", {allocation}) }}"));
    scratch.write_all(PASTED_MAIN);
    check();
}

#[cfg(target_os = "linux")]
#[test]
fn a_pasted_program_gets_as_much_stack_as_the_system_allows() {
    let scratch = sum("");
    scratch.write_all(PASTED_MAIN);
    let code = r#"pub fn main() {
        let limits = std::fs::read_to_string("/proc/self/limits").unwrap();
        let stack = limits.split_once("Max stack size").unwrap().1.split_whitespace().next();
        println!("{}", if stack == Some("67108864") { 3 } else { 0 });
    }"#;
    scratch.write("sum/src/lib.rs", code);
    // These are the limits of macOS.
    let script = "ulimit -S -s 8192; ulimit -H -s 65536; just test sum";
    Ran::of(scratch.command("sh").args(["-c", script]), "").passes();
}
